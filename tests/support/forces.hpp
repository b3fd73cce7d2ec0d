// Whether one side can force a line, by trying every move on a plain grid.
#pragma once

#include <inarow/game.hpp>
#include <string>
#include <unordered_map>

class Forces {
 public:
  /// The attackers are the player to move, or else all the others.
  Forces(const inarow::Game& game, bool mover_attacks)
      : rules_(game.rules()),
        mover_attacks_(mover_attacks),
        grid_(static_cast<std::size_t>(rules_.rows * rules_.cols), nobody) {
    for (const inarow::Move move : game.history())
      mark(move.cell(), (move.player - game.turn() + rules_.players) % rules_.players);
  }

  /// Out of turn. Seats count from the player to move.
  void mark(inarow::Cell cell, std::int64_t seat) {
    const auto at = static_cast<std::size_t>(cell.row * rules_.cols + cell.col);
    has_line_ = has_line_ || makes_line(at, static_cast<char>(seat));
    grid_[at] = static_cast<char>(seat);
  }

  [[nodiscard]] bool has_line() const { return has_line_; }

  bool within(std::size_t plies, char seat = 0) {
    if (plies == 0 || grid_.find(nobody) == std::string::npos) return false;
    const bool attacking = (seat == 0) == mover_attacks_;
    for (std::size_t at = 0; at < grid_.size(); ++at) {
      if (grid_[at] == nobody && makes_line(at, seat)) return attacking;
    }
    if (plies == 1) return false;
    if (const auto known = known_.find(grid_); known != known_.end()) return known->second;
    bool result = !attacking;
    for (std::size_t at = 0; at < grid_.size() && result != attacking; ++at) {
      if (grid_[at] != nobody) continue;
      grid_[at] = seat;
      result = within(plies - 1, static_cast<char>((seat + 1) % rules_.players));
      grid_[at] = nobody;
    }
    return known_[grid_] = result;
  }

 private:
  static constexpr char nobody = '.';

  [[nodiscard]] bool makes_line(std::size_t at, char seat) const {
    const inarow::Cell from{static_cast<std::int64_t>(at) / rules_.cols,
                            static_cast<std::int64_t>(at) % rules_.cols};
    const auto run = [&](std::int64_t down, std::int64_t right) {
      for (std::int64_t steps = 1;; ++steps) {
        const inarow::Cell cell{from.row + steps * down, from.col + steps * right};
        if (!on_board(rules_, cell) ||
            grid_[static_cast<std::size_t>(cell.row * rules_.cols + cell.col)] != seat)
          return steps - 1;
      }
    };
    for (const auto [down, right] : {inarow::Cell{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      if (run(down, right) + 1 + run(-down, -right) >= rules_.win_length) return true;
    }
    return false;
  }

  inarow::Rules rules_;
  bool mover_attacks_, has_line_ = false;
  std::string grid_;
  std::unordered_map<std::string, bool> known_;
};
