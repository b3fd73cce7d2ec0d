// The search's view of a position: some free cells, and every line that touches them.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "cell_set.hpp"
#include "survey.hpp"

namespace inarow::search {

/// Seats count from the player to move, who has seat 0. Later ones have no lines in an arena.
inline constexpr std::int64_t most_seats = 16;

template <std::size_t Words>
struct Arena {
  using Cells = CellSet<Words>;

  /// What one seat still needs for one line.
  struct PendingLine {
    Cells cells;
    std::uint16_t need;     // those cells, and the ones outside
    std::uint16_t outside;  // free cells beyond the arena
    std::uint32_t seat : 8;
    std::uint32_t id : 24;
  };

  /// The board must have a free cell.
  explicit Arena(const Survey& survey);

  /// How many of the `free` cells the seat gets, if it moves after `wait` others.
  [[nodiscard]] std::int64_t moves_of(std::int64_t wait, std::int64_t free) const {
    assert(wait >= 0 && free >= 0);
    return wait < free ? (free - wait - 1) / players + 1 : 0;
  }

  std::int64_t players;
  std::vector<Cell> cells;
  /// For each seat, one line with no cells stands for all that lie wholly outside.
  std::vector<PendingLine> lines;
  /// The board's symmetries that preserve the position, as permutations of the cells.
  std::vector<std::vector<std::size_t>> symmetries;
  /// There is no free cell outside.
  bool whole;
  /// No line that was left out can be finished within this many moves of the game.
  std::int64_t horizon;
};

inline constexpr std::int64_t no_horizon = limit * limit;

extern template struct Arena<1>;
extern template struct Arena<4>;

}  // namespace inarow::search
