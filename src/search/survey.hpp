// Finds the lines that players have begun and could still finish, at a cost that follows the marks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "inarow/game.hpp"

namespace inarow::search {

/// A cell as seen along one of `detail::directions`: which parallel lane, and how far along it.
struct Stop {
  std::int64_t lane, position;
};

Stop stop_of(Cell cell, std::size_t direction);
Cell cell_at(Stop stop, std::size_t direction);

/// `win_length` cells in a row that hold marks of one player only.
struct OpenLine {
  std::size_t direction;
  Stop start;
  std::int64_t seat;  // its player's distance in the cycle from the player to move
  std::int64_t need;  // free cells
};

/// No line that needs more is ever listed. It is the size of the widest arena.
inline constexpr std::int64_t greatest_need = 256;

class Survey {
 public:
  explicit Survey(const Game& game);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] std::int64_t free_cells() const;

  /// Lines that need more than this are too many to list.
  [[nodiscard]] std::int64_t most_need() const {
    return game_.move_count() > 10'000 && free_cells() > greatest_need ? 8 : greatest_need;
  }

  /// Visits them by direction, then by lane. Of a lane's lines that need the same cells for the
  /// same seat it visits one, so that their number does not grow with the win length.
  void for_each_line(const std::function<void(const OpenLine&)>& visit) const;

 private:
  struct LaneMark {
    std::uint64_t order;  // the lane, then the position
    std::int64_t seat;
  };

  void scan_lane(std::size_t direction, const LaneMark* begin, const LaneMark* end,
                 const std::function<void(const OpenLine&)>& visit) const;

  const Game& game_;
  std::array<std::vector<LaneMark>, 4> marks_;  // sorted along each direction
};

/// Whether the board has room for a line at all.
inline bool has_lines(const Rules& rules) {
  return rules.win_length <= rules.rows || rules.win_length <= rules.cols;
}

}  // namespace inarow::search
