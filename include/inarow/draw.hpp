// A board as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "inarow/game.hpp"
#include "inarow/player_ids.hpp"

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
[[nodiscard]] std::string draw_board(const Game& game, const View& view = {},
                                     const PlayerIds& ids = {});

/// The player's ID, printable, and without its middle if it is long. With no IDs, X and O for up to
/// two players, and with more each player's number.
[[nodiscard]] std::string mark_of(const Rules& rules, std::int64_t player,
                                  const PlayerIds& ids = {});

}  // namespace inarow
