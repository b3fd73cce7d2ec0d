// Chooses the cells that a search looks at.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "survey.hpp"

namespace inarow::search {

/// The marks of later seats are never read, so that a move among many players costs little.
inline constexpr std::int64_t most_seats = 16;

struct Focus {
  std::vector<Cell> cells;
  /// No line of the seat that avoids the cells needs fewer marks.
  std::array<std::int64_t, most_seats> need_elsewhere{};
};

/// Up to `count` free cells: first those of the lines nearest to completion, then the neighbourhood
/// of the best one, or of `centre`. The first 64 are always the most urgent.
Focus focus(Survey& survey, std::size_t count, std::optional<Cell> centre);

}  // namespace inarow::search
