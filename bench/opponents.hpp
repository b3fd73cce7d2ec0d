// Stock players for the computer player to meet. Each returns a cell for the player to move.
#pragma once

#include <array>
#include <chrono>
#include <cmath>
#include <inarow/game.hpp>
#include <utility>
#include <vector>

#include "../tests/support/dice.hpp"
#include "bitboard.hpp"

namespace bench {

struct BitGame {
  static constexpr std::size_t most_players = 4;

  explicit BitGame(const inarow::Game& game)
      : layout(game.rules()),
        players(static_cast<std::size_t>(game.rules().players)),
        free(layout.all()) {
    for (const inarow::Move move : game.history()) play(layout.bit(move.cell()));
  }

  void play(std::uint64_t bit) {
    free &= ~bit;
    marks[turn] |= bit;
    if (layout.has_line(marks[turn])) winner = turn;
    turn = turn + 1 == players ? 0 : turn + 1;
  }

  [[nodiscard]] bool over() const { return free == 0 || winner != most_players; }

  BitLayout layout;
  std::size_t players, turn = 0, winner = most_players;
  std::uint64_t free;
  std::array<std::uint64_t, most_players> marks{};
};

inline std::uint64_t any_bit(std::uint64_t bits, Dice& dice) {
  for (auto skip = (dice.bits() >> 32) * static_cast<unsigned>(std::popcount(bits)) >> 32; skip > 0;
       --skip)
    bits &= bits - 1;
  return bits & -bits;
}

inline inarow::Cell random_move(const inarow::Game& game, Dice& dice, double /*seconds*/) {
  const BitGame board(game);
  return board.layout.cell(any_bit(board.free, dice));
}

/// Wins if it can, or else blocks the threat that would come first, or else plays at random.
inline inarow::Cell win_or_block(const inarow::Game& game, Dice& dice, double /*seconds*/) {
  const BitGame board(game);
  for (std::size_t wait = 0; wait < board.players; ++wait) {
    for (std::uint64_t rest = board.free; rest != 0; rest &= rest - 1) {
      if (board.layout.has_line(board.marks[(board.turn + wait) % board.players] | (rest & -rest)))
        return board.layout.cell(rest & -rest);
    }
  }
  return board.layout.cell(any_bit(board.free, dice));
}

/// UCT with random playouts, each player for themselves. A draw is shared equally.
class PlainTree {
 public:
  explicit PlainTree(const inarow::Game& game) : start_(game), nodes_{{.untried = start_.free}} {}

  void grow(Dice& dice) {
    BitGame board = start_;
    path_.assign(1, 0);
    while (!board.over() && nodes_[path_.back()].untried == 0) {
      const double log_visits = std::log(nodes_[path_.back()].visits);
      path_.push_back(best_child(path_.back(), [&](const Node& child) {
        return child.reward / child.visits + std::sqrt(2 * log_visits / child.visits);
      }));
      board.play(nodes_[path_.back()].bit);
    }
    if (!board.over()) {
      Node& parent = nodes_[path_.back()];
      const std::uint64_t bit = any_bit(parent.untried, dice);
      parent.untried &= ~bit;
      board.play(bit);
      path_.push_back(nodes_.size());
      const std::size_t sibling = std::exchange(parent.child, nodes_.size());
      nodes_.push_back({.bit = bit, .untried = board.free, .sibling = sibling});
    }
    while (!board.over()) board.play(any_bit(board.free, dice));
    for (std::size_t depth = 0; depth < path_.size(); ++depth) {
      const std::size_t mover = (start_.turn + board.players + depth - 1) % board.players;
      Node& node = nodes_[path_[depth]];
      node.visits += 1;
      node.reward += board.winner == mover ? 1
                     : board.winner == BitGame::most_players
                         ? 1 / static_cast<double>(board.players)
                         : 0;
    }
  }

  [[nodiscard]] inarow::Cell most_visited() const {
    return start_.layout.cell(
        nodes_[best_child(0, [](const Node& child) { return child.visits; })].bit);
  }

 private:
  struct Node {
    std::uint64_t bit = 0, untried = 0;
    std::size_t child = 0, sibling = 0;
    double visits = 0, reward = 0;
  };

  [[nodiscard]] std::size_t best_child(std::size_t parent, auto value_of) const {
    std::size_t best = 0;
    double best_value = -1;
    for (std::size_t at = nodes_[parent].child; at != 0; at = nodes_[at].sibling) {
      if (const double value = value_of(nodes_[at]); value > best_value) {
        best = at;
        best_value = value;
      }
    }
    return best;
  }

  BitGame start_;
  std::vector<Node> nodes_;
  std::vector<std::size_t> path_;
};

inline inarow::Cell plain_tree_search(const inarow::Game& game, Dice& dice, double seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  PlainTree tree(game);
  do {
    for (int i = 0; i < 32; ++i) tree.grow(dice);
  } while (std::chrono::steady_clock::now() < deadline);
  return tree.most_visited();
}

}  // namespace bench
