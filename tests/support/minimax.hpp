// Plain minimax on `Game` itself, and seeded positions to try it on.
#pragma once

#include <algorithm>
#include <inarow/inarow.hpp>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "dice.hpp"

inline std::vector<inarow::Move> legal_moves(const inarow::Game& game) {
  std::vector<inarow::Move> moves;
  for (const inarow::Cell cell : game.free_cells())
    moves.push_back({game.turn(), cell.row, cell.col});
  return moves;
}

/// The players take these cells in turn.
inline inarow::Game played(const inarow::Rules& rules, const std::vector<inarow::Cell>& cells) {
  inarow::Game game(rules);
  for (const auto [row, col] : cells) {
    if (!accepted(game.play({game.turn(), row, col}))) throw std::logic_error("illegal move");
  }
  return game;
}

/// Up to `marks` random moves, none of which wins, in a square of this `side` from `corner`.
inline inarow::Game random_position(const inarow::Rules& rules, std::int64_t marks, Dice& dice,
                                    inarow::Cell corner = {}, std::int64_t side = inarow::limit) {
  inarow::Game game(rules);
  for (std::int64_t tries = 0; tries < 20 * marks && std::cmp_less(game.move_count(), marks);
       ++tries) {
    const inarow::Move move{game.turn(), corner.row + dice.below(std::min(side, rules.rows)),
                            corner.col + dice.below(std::min(side, rules.cols))};
    if (game.play(move) == inarow::Status::won) game.undo();
  }
  return game;
}

/// One player against all the others. A score is positive for a win, and further from 0 the sooner
/// the game ends.
class Minimax {
 public:
  explicit Minimax(std::int64_t player) : player_(player) {}

  int score(inarow::Game& game) {
    if (const auto win = game.win()) {
      return (win->player == player_ ? 1 : -1) * (1000 - static_cast<int>(game.move_count()));
    }
    if (game.full()) return 0;
    std::string board(static_cast<std::size_t>(game.rules().rows * game.rules().cols), 0);
    for (const auto& [player, row, col] : game.history()) {
      board[static_cast<std::size_t>(row * game.rules().cols + col)] = static_cast<char>(player);
    }
    if (const auto known = scores_.find(board); known != scores_.end()) return known->second;
    const int sign = game.turn() == player_ ? 1 : -1;
    int best = -1000;
    for (const inarow::Move move : legal_moves(game))
      best = std::max(best, sign * score_after(game, move.cell()));
    return scores_[board] = sign * best;
  }

  int score_after(inarow::Game& game, inarow::Cell cell) {
    if (!accepted(game.play({game.turn(), cell.row, cell.col})))
      throw std::logic_error("illegal move");
    const int result = score(game);
    game.undo();
    return result;
  }

  static inarow::Result result_of(int score) {
    return score > 0   ? inarow::Result::win
           : score < 0 ? inarow::Result::loss
                       : inarow::Result::draw;
  }

 private:
  std::int64_t player_;
  std::map<std::string, int> scores_;
};
