// A board as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "inarow/game.hpp"

namespace inarow {

struct View {
  /// Where a board is too large, the window lies around this cell. By default it is the suggestion,
  /// or else the last move, or else the middle.
  std::optional<Cell> centre = {};
  std::optional<Cell> suggestion = {};
  std::int64_t rows = 20;   // of the board, at most
  std::int64_t width = 80;  // characters, at most, unless one column needs more
  bool colour = false;      // by terminal escape codes
};

/// Rows of marks under their coordinates, with [X] for the last move, *X* for the winning line and
/// (?) for the suggestion.
[[nodiscard]] std::string draw_board(const Game& game, const View& view = {});

/// X and O for up to two players. With more, each player's number.
[[nodiscard]] std::string mark_of(const Rules& rules, std::int64_t player);

}  // namespace inarow
