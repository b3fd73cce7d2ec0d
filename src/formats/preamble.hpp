// What may stand above a table's moves: titles, rules, a count and a header.
#pragma once

#include <cstdint>
#include <optional>

#include "draft.hpp"
#include "header.hpp"

namespace inarow::formats {

struct Preamble {
  /// How many moves a line says there are.
  struct Count {
    std::int64_t moves;
    Position position;
  };

  Layout layout;
  std::optional<Count> count;
  /// The first row would be the line `n k m`, but for an option that differs from it.
  std::optional<Count> doubtful_count;
};

/// Leaves the rules in the draft, and the input at the first move. Returns nothing if it comes to a
/// line of JSON or the notation instead.
std::optional<Preamble> read_preamble(Draft& draft);

}  // namespace inarow::formats
