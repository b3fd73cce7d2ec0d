// A guess at who is ahead in a game of two, and at which moves are worth a look.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "position.hpp"

namespace inarow::search {

/// A position whose free cells are valued by the lines that cross on them.
class Evaluation {
 public:
  explicit Evaluation(const Arena& arena);

  void play(std::size_t cell);
  void undo();

  /// Moves that are tried on it go unvalued, and must be taken back before any other call.
  [[nodiscard]] Position& position() { return position_; }
  [[nodiscard]] const Position& position() const { return position_; }

  /// For the player to move. 200 more multiplies the odds of a win by e.
  [[nodiscard]] int value() const;
  /// 32 more multiplies the odds that the free cell is the best move by e.
  [[nodiscard]] int promise(std::size_t cell) const;

  /// The cells on which the seat would make a threat.
  [[nodiscard]] const Cells& forcing(std::size_t seat) const { return views_.back()[seat].forcing; }
  /// The cells that share a line with this one.
  [[nodiscard]] const Cells& neighbours(std::size_t cell) const { return neighbours_[cell]; }

  /// How many lines through the free cell the seat could finish with `need` marks, for 1 to 4.
  [[nodiscard]] int lines(std::size_t seat, std::size_t cell, int need) const {
    constexpr std::uint64_t each_direction = 0x0001'0001'0001'0001;
    const std::uint64_t counts = tally(seat, cell) >> 4 * (need - 1) & 15 * each_direction;
    return static_cast<int>(counts * each_direction >> 48);
  }

 private:
  struct Tables;

  // The board as one seat sees it.
  struct View {
    std::array<std::uint16_t, Cells::capacity> crossings{};
    int if_moving = 0, if_waiting = 0;
    Cells forcing;
  };

  [[nodiscard]] std::uint64_t tally(std::size_t seat, std::size_t cell) const {
    return position_.tally(seat, cell) + position_.tally(position_.seats(), cell);
  }
  void revalue(const Cells& cells);
  void set(View& view, std::size_t cell, std::uint64_t tally) const;

  const Tables& tables_;
  Position position_;
  std::vector<Cells> neighbours_;
  std::vector<std::array<View, 2>> views_;  // by ply, since a copy is quicker than a reversal
};

}  // namespace inarow::search
