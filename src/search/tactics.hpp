// What can be seen without a search: wins in one, blocks that cannot wait, and promising cells.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "arena.hpp"

namespace inarow::search {

/// A position on the first 64 cells of an arena, cheap to copy and to play forward.
struct PlayoutState {
  std::uint64_t free = 0;
  std::size_t seat = 0;
  std::array<std::uint64_t, most_seats> marks{};    // those played since the arena was made
  std::array<std::uint64_t, most_seats> threats{};  // cells that finish a line, if still free
};

/// Sets of cells are single words here.
class Tactics {
 public:
  using Scores = std::array<float, 64>;

  explicit Tactics(const Arena& arena);

  [[nodiscard]] const PlayoutState& start() const { return start_; }
  [[nodiscard]] std::size_t seats() const { return seats_; }

  static std::uint64_t wins(const PlayoutState& position) {
    assert(position.seat < position.threats.size());
    return position.threats[position.seat] & position.free;
  }

  /// Threats by the next `rivals`, of which the player to move must block one, since those who move
  /// in between are too few to block them all.
  [[nodiscard]] std::uint64_t urgent_blocks(const PlayoutState& position,
                                            std::size_t rivals) const {
    assert(position.seat < seats_ && rivals < seats_);
    std::uint64_t threats = 0;
    std::size_t seat = position.seat;
    for (std::size_t blockers = 0; blockers < rivals; ++blockers) {
      seat = seat + 1 == seats_ ? 0 : seat + 1;
      threats |= position.threats[seat] & position.free;
      std::uint64_t unblocked = threats;
      for (std::size_t i = 0; i < blockers; ++i) unblocked &= unblocked - 1;
      if (unblocked != 0) return threats;
    }
    return 0;
  }

  /// The wins if there are any, or else the urgent blocks, or else every free cell.
  [[nodiscard]] std::uint64_t candidates(const PlayoutState& position, std::size_t rivals) const {
    if (wins(position) != 0) return wins(position);
    const std::uint64_t blocks = urgent_blocks(position, rivals);
    return blocks != 0 ? blocks : position.free;
  }

  void play(PlayoutState& position, std::size_t cell) const {
    assert(position.seat < seats_ && cell < 64 && (position.free >> cell & 1) != 0);
    const std::size_t seat = position.seat;
    position.free &= ~(std::uint64_t{1} << cell);
    const std::uint64_t marks = position.marks[seat] |= std::uint64_t{1} << cell;
    std::uint64_t threats = position.threats[seat];
    for (const std::uint64_t line : lines_through_[seat * 64 + cell]) {
      const std::uint64_t rest = line & ~marks;
      threats |= (rest & (rest - 1)) == 0 ? rest : 0;
    }
    position.threats[seat] = threats;
    position.seat = seat + 1 == seats_ ? 0 : seat + 1;
  }

  /// For each cell, how much it does for the mover's lines and against the others'.
  [[nodiscard]] Scores promise(const PlayoutState& position) const;

 private:
  struct SeatLine {
    std::uint64_t cells;
    std::size_t seat;
    std::int64_t outside;  // free cells that are not among the 64
  };

  void add(const SeatLine& line);

  std::vector<SeatLine> lines_;
  std::size_t seats_;
  PlayoutState start_;
  std::vector<std::vector<std::uint64_t>> lines_through_;  // by seat and cell
};

/// `Tactics::candidates` at the start, the most promising first.
std::vector<std::size_t> candidate_moves(const Arena& arena);

}  // namespace inarow::search
