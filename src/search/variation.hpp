// Writes out the moves that follow from a proof, without a copy of the game.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "attack.hpp"
#include "inarow/detail/lines.hpp"

namespace inarow::search {

class Variation {
 public:
  Variation(const Game& game, Meter& meter) : game_(game), meter_(meter), turn_(game.turn()) {}

  /// Returns false if no more moves may follow: the game is over, or the budget is.
  bool add(Cell cell) {
    const auto is_own = [&](Cell other) {
      const auto mark = marks_.find(detail::key_of(other));
      return (mark != marks_.end() ? mark->second : game_.owner(other)) == turn_;
    };
    bool won = false;
    for (const Cell direction : detail::directions) {
      const std::int64_t length = game_.rules().win_length;
      won = won || detail::run_through(cell, direction, is_own, length).length() >= length;
    }
    marks_[detail::key_of(cell)] = turn_;
    moves.push_back({turn_, cell.row, cell.col});
    turn_ = turn_ % game_.rules().players + 1;
    const std::size_t most_moves = std::min<std::size_t>(meter_.memory() / 256, 1'000'000);
    return !won && std::ssize(moves) < free_cells(game_) &&
           (moves.size() % 1024 != 0 || (moves.size() < most_moves && meter_.has_time()));
  }

  /// Allies who pass, or have no seat in the search, take the first cells that it does not use.
  void follow(const Proof& proof, std::span<const Cell> cells) {
    const std::vector<std::size_t> line(proof.moves.rend() - proof.length, proof.moves.rend());
    std::unordered_set<std::uint64_t> reserved;
    std::vector<Cell> last_resort;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool is_played = std::find(line.begin(), line.end(), i) != line.end() ||
                             marks_.contains(detail::key_of(cells[i]));
      if (is_played || proof.zone.used.has(i)) reserved.insert(detail::key_of(cells[i]));
      if (!is_played && proof.zone.used.has(i)) last_resort.push_back(cells[i]);
    }
    auto next = game_.free_cells().begin();
    const auto idle = [&] {
      while (next != FreeCells::end() && reserved.contains(detail::key_of(*next))) ++next;
      if (next != FreeCells::end()) return add(*next++);
      const Cell cell = last_resort.back();
      last_resort.pop_back();
      return add(cell);
    };
    for (const std::size_t move : line) {
      while (std::ssize(moves) % game_.rules().players >= most_seats) {
        if (!idle()) return;
      }
      if (!(move == Position::pass ? idle() : add(cells[move]))) return;
    }
  }

  std::vector<Move> moves;

 private:
  const Game& game_;
  Meter& meter_;
  std::int64_t turn_;
  std::unordered_map<std::uint64_t, std::int64_t> marks_;
};

}  // namespace inarow::search
