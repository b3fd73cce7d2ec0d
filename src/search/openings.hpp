// Proves that the others win after every first move, on an empty board too large for one arena.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "attack.hpp"

namespace inarow::search {

// By symmetry, only the top left quarter matters. A proof for one first move there can be slid up
// or left until the attackers' cells touch the edge, since that only takes lines from the defender.
class Openings {
 public:
  Openings(const Game& game, std::size_t memory)
      : game_(game),
        memory_(memory),
        open_{{{0, 0}, {(game.rules().rows - 1) / 2, (game.rules().cols - 1) / 2}}} {}

  /// After `stopped`, another call carries on.
  Answer run(Meter& meter) {
    while (!open_.empty()) {
      if (!attack_) {
        arena_ = std::make_unique<Arena>(game_, Cells::capacity, meter, open_.back().last);
        if (!arena_->complete) return Answer::stopped;
        attack_ = std::make_unique<Attack>(*arena_, Side::others, memory_);
      }
      // An arena's first cell is its centre.
      if (const Answer answer = attack_->run(meter, 0); answer != Answer::yes) return answer;
      if (!middle) middle.emplace(arena_->cells, attack_->proof());
      cover(attack_->proof().zone.used);
      attack_.reset();
    }
    return Answer::yes;
  }

  /// The cells of the arena in the middle, and the proof after the first of them.
  std::optional<std::pair<std::vector<Cell>, Proof>> middle;

 private:
  struct Block {
    Cell first, last;
  };

  void cover(const Cells& used) {
    const Rules& rules = game_.rules();
    const auto [first, last] = open_.back();
    open_.pop_back();
    Cell slack{last.row - first.row, last.col - first.col};
    for (std::size_t i = 0; i < arena_->cells.size(); ++i) {
      const auto [row, col] = arena_->cells[i];
      if (used.has(i)) slack = {std::min(slack.row, row), std::min(slack.col, col)};
      // Sliding away from an edge in view would give the defender more lines.
      if (row + rules.win_length > rules.rows) slack.row = 0;
      if (col + rules.win_length > rules.cols) slack.col = 0;
    }
    const Cell corner{last.row - slack.row, last.col - slack.col};
    for (const Block rest : {Block{first, {corner.row - 1, last.col}},
                             Block{{corner.row, first.col}, {last.row, corner.col - 1}}}) {
      const bool is_mirror_image = rules.rows == rules.cols && rest.first.row > rest.last.col;
      if (rest.first.row <= rest.last.row && rest.first.col <= rest.last.col && !is_mirror_image)
        open_.push_back(rest);
    }
  }

  const Game& game_;
  std::size_t memory_;
  std::vector<Block> open_;
  std::unique_ptr<Arena> arena_;
  std::unique_ptr<Attack> attack_;
};

}  // namespace inarow::search
