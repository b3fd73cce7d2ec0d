// Reads open lines off a game, a few cells at a time and for as long as the budget lasts.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "inarow/detail/lines.hpp"
#include "inarow/game.hpp"
#include "meter.hpp"

namespace inarow::search {

/// Seats count from the player to move, who has seat 0. A line without marks belongs to `anyone`.
inline constexpr std::int64_t anyone = -1;

inline std::int64_t free_cells(const Game& game) {
  return game.rules().rows * game.rules().cols - static_cast<std::int64_t>(game.move_count());
}

class Survey {
 public:
  /// Lines that need more than `most_need` marks are passed over.
  Survey(const Game& game, std::size_t most_need, Meter& meter)
      : game_(game), most_need_(most_need), meter_(meter) {}

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] bool complete() const { return complete_; }

  /// After a no there is time for a few more looks, so that a move can still be found.
  bool may_go_on() {
    if (looks_ < patience) return true;
    looks_ = 0;
    return has_time();
  }

  /// The seat with a mark on the cell, or `anyone`.
  std::int64_t seat_at(Cell cell) {
    ++looks_;
    const auto player = game_.owner(cell);
    if (!player) return anyone;
    return *player - game_.turn() + (*player < game_.turn() ? game_.rules().players : 0);
  }

  /// Calls `visit(seat, gaps)` for each line through `cell` that has marks of one seat at most. The
  /// gaps are its free cells, as steps from `cell`. A seat's lines with the same gaps count as one.
  void for_each_line(Cell cell, Cell direction, auto visit) {
    const std::int64_t span = game_.rules().win_length - 1;
    const std::int64_t seat = seat_at(cell);
    gaps_.clear();
    const Side back = walk(cell, direction, -1, seat);
    std::reverse(gaps_.begin(), gaps_.end());
    if (seat == anyone) gaps_.push_back(0);
    const Side forth = walk(cell, direction, 1, seat);

    std::tuple<std::int64_t, std::size_t, std::size_t> last;
    std::size_t begin = 0;
    std::size_t end = 0;
    for (std::int64_t start = -back.reach; start <= 0 && start + span <= forth.reach; ++start) {
      while (begin < gaps_.size() && gaps_[begin] < start) ++begin;
      while (end < gaps_.size() && gaps_[end] <= start + span) ++end;
      const std::int64_t behind = -start >= back.first_mark ? back.seat : anyone;
      const std::int64_t ahead = start + span >= forth.first_mark ? forth.seat : anyone;
      const bool mixed = behind != ahead && behind != anyone && ahead != anyone;
      const std::tuple line(std::max(behind, ahead), begin, end);
      if (mixed || line == last || end - begin > most_need_) continue;
      last = line;
      visit(std::get<0>(line), std::span<const std::int64_t>(gaps_).subspan(begin, end - begin));
    }
  }

 private:
  static constexpr std::int64_t patience = 1 << 16;  // looks at cells between two at the clock

  bool has_time() {
    const bool has_time = meter_.has_time();
    complete_ = complete_ && has_time;
    return has_time;
  }

  // How far a line through a cell can reach to one side, and whose marks it meets there.
  struct Side {
    std::int64_t seat, first_mark, reach = 0;
  };

  Side walk(Cell from, Cell direction, std::int64_t sign, std::int64_t seat) {
    Side side{seat, seat == anyone ? limit : 0};
    for (std::size_t gaps = 0; side.reach + 1 < game_.rules().win_length; ++side.reach) {
      const Cell cell = detail::step(from, direction, sign * (side.reach + 1));
      if (!on_board(game_.rules(), cell)) break;
      if ((side.reach + 1) % patience == 0 && !has_time()) break;
      const std::int64_t owner = seat_at(cell);
      if (owner == anyone) {
        if (++gaps > most_need_) break;
        gaps_.push_back(sign * (side.reach + 1));
      } else if (side.seat == anyone) {
        side = {owner, side.reach + 1, side.reach};
      } else if (owner != side.seat) {
        break;
      }
    }
    return side;
  }

  const Game& game_;
  std::size_t most_need_;
  Meter& meter_;
  std::vector<std::int64_t> gaps_;
  std::int64_t looks_ = 0;
  bool complete_ = true;
};

}  // namespace inarow::search
