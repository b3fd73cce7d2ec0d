// The rules again, as plainly as they can be written: every move rescans the whole board.
#pragma once

#include <inarow/rules.hpp>
#include <map>
#include <utility>
#include <vector>

class NaiveReferee {
 public:
  explicit NaiveReferee(inarow::Rules rules) : rules_(rules) {}

  inarow::Status play(inarow::Move move) {
    using enum inarow::Status;
    if (ended) return game_over;
    if (move.player < 1 || move.player > rules_.players) return unknown_player;
    if (move.player != turn()) return out_of_turn;
    if (move.row < 0 || move.row >= rules_.rows || move.col < 0 || move.col >= rules_.cols)
      return off_board;
    if (owner(move.row, move.col) != 0) return cell_taken;
    marks_[{move.row, move.col}] = move.player;
    history.push_back(move);
    ended = any_line();
    return ended ? won : continues;
  }

  void undo() {
    if (history.empty()) return;
    marks_.erase({history.back().row, history.back().col});
    history.pop_back();
    ended = false;
  }

  [[nodiscard]] std::int64_t turn() const { return std::ssize(history) % rules_.players + 1; }

  [[nodiscard]] std::int64_t owner(std::int64_t row, std::int64_t col) const {
    const auto found = marks_.find({row, col});
    return found == marks_.end() ? 0 : found->second;
  }

  std::vector<inarow::Move> history;
  bool ended = false;

 private:
  [[nodiscard]] bool any_line() const {
    for (const auto& [player, row, col] : history) {
      for (const auto& [down, right] : {inarow::Cell{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
        int run = 1;
        while (owner(row + run * down, col + run * right) == player) ++run;
        if (run >= rules_.win_length) return true;
      }
    }
    return false;
  }

  inarow::Rules rules_;
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> marks_;
};
