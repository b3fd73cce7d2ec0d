// Referees made of stock parts, for comparison. They are compiled with the library's flags.
#pragma once

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cstdint>
#include <inarow/rules.hpp>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace bench {

using inarow::Move;
using inarow::Rules;
using inarow::Status;

inline std::uint64_t packed(std::int64_t row, std::int64_t col) {
  return (static_cast<std::uint64_t>(row) << 32) + static_cast<std::uint64_t>(col);
}

template <class Map>
class MapCells {
 public:
  explicit MapCells(const Rules& /*rules*/) {}
  void reserve(std::size_t marks) { map_.reserve(marks); }
  void erase(const Move& move) { map_.erase(packed(move.row, move.col)); }
  bool insert(const Move& move) {
    return map_.try_emplace(packed(move.row, move.col), static_cast<std::uint32_t>(move.player))
        .second;
  }
  [[nodiscard]] bool holds(std::int64_t player, std::int64_t row, std::int64_t col) const {
    const auto found = map_.find(packed(row, col));
    return found != map_.end() && found->second == player;
  }

 private:
  Map map_;
};

using TextbookCells = MapCells<std::unordered_map<std::uint64_t, std::uint32_t>>;
using FlatCells = MapCells<boost::unordered_flat_map<std::uint64_t, std::uint32_t>>;

/// A byte a cell, inside an empty border that spares the bounds checks.
class ArrayCells {
 public:
  explicit ArrayCells(const Rules& rules)
      : width_(rules.cols + 2), cells_(static_cast<std::size_t>((rules.rows + 2) * width_)) {}
  static void reserve(std::size_t /*marks*/) {}
  bool insert(const Move& move) {
    std::uint8_t& cell = cells_[index(move.row, move.col)];
    if (cell != 0) return false;
    cell = static_cast<std::uint8_t>(move.player);
    return true;
  }
  [[nodiscard]] bool holds(std::int64_t player, std::int64_t row, std::int64_t col) const {
    return cells_[index(row, col)] == player;
  }

 private:
  [[nodiscard]] std::size_t index(std::int64_t row, std::int64_t col) const {
    return static_cast<std::size_t>((row + 1) * width_ + col + 1);
  }

  std::int64_t width_;
  std::vector<std::uint8_t> cells_;
};

/// Walks outward from the move, and stops at the first foreign cell or the first line.
template <class Cells>
bool makes_line(const Cells& cells, const Move& move, std::int64_t win_length) {
  constexpr std::array<std::pair<int, int>, 4> steps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
  for (const auto& [down, right] : steps) {
    std::int64_t run = 1;
    for (const std::int64_t sign : {1, -1}) {
      std::int64_t row = move.row;
      std::int64_t col = move.col;
      while (run < win_length && cells.holds(move.player, row += sign * down, col += sign * right))
        ++run;
    }
    if (run >= win_length) return true;
  }
  return false;
}

/// With `FindsLines` false this is the floor: one insertion a move.
template <class Cells, bool FindsLines = true>
class Referee {
 public:
  explicit Referee(const Rules& rules) : rules_(rules), cells_(rules) {}
  void reserve(std::size_t marks) { cells_.reserve(marks); }

  Status play(const Move& move) {
    if (won_) return Status::game_over;
    if (move.player < 1 || move.player > rules_.players) return Status::unknown_player;
    if (move.player != turn_) return Status::out_of_turn;
    if (!inarow::on_board(rules_, move.cell())) return Status::off_board;
    if (!cells_.insert(move)) return Status::cell_taken;
    turn_ = turn_ == rules_.players ? 1 : turn_ + 1;
    won_ = FindsLines && makes_line(cells_, move, rules_.win_length);
    return won_ ? Status::won : Status::continues;
  }

 private:
  Rules rules_;
  Cells cells_;
  std::int64_t turn_ = 1;
  bool won_ = false;
};

using Textbook = Referee<TextbookCells>;
using Tuned = Referee<FlatCells>;
using Floor = Referee<FlatCells, false>;
using PlainArray = Referee<ArrayCells>;

/// With `Reserves` false the referee never learns how long the game is.
template <class AnyReferee, bool Reserves = true>
std::vector<Status> judge_with(const Rules& rules, std::span<const Move> moves) {
  AnyReferee referee(rules);
  if constexpr (Reserves) referee.reserve(moves.size());
  std::vector<Status> statuses(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) statuses[i] = referee.play(moves[i]);
  return statuses;
}

}  // namespace bench
