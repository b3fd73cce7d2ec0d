// An arena in play: moves are made and taken back, and the state of each line follows them.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "arena.hpp"
#include "inarow/detail/hash.hpp"

namespace inarow::search {

/// Seats past `most_seats` have no lines here, and their turns go by without a mark.
class Position {
 public:
  /// A move that marks no cell of the arena.
  static constexpr std::size_t pass = Cells::capacity;

  explicit Position(const Arena& arena);

  void play(std::size_t move);
  void undo();

  [[nodiscard]] std::size_t seats() const { return seats_; }
  [[nodiscard]] std::size_t seat() const { return seat_; }
  [[nodiscard]] std::size_t seat_after(std::size_t seat) const {
    return seat + 1 == seats_ ? 0 : seat + 1;
  }
  [[nodiscard]] std::size_t ply() const { return turns_.size(); }
  /// The free cells of the whole board, as if each pass had taken one.
  [[nodiscard]] std::int64_t moves_left() const { return moves_left_; }
  [[nodiscard]] const Cells& free() const { return free_; }
  /// Those made since the arena was, by seat.
  [[nodiscard]] std::span<const Cells> marks() const { return marks_; }

  /// The cells on which the seat would finish a line.
  [[nodiscard]] Cells threats(std::size_t seat) const { return threats_[seat] & free_; }

  /// Counts the seat's lines through a free cell: 16 bits a direction, and in those 4 bits for each
  /// need from 1 up to 4. The seat `seats()` has the lines without marks. A count may overflow, so
  /// a tally can guide a search but prove nothing.
  [[nodiscard]] std::uint64_t tally(std::size_t seat, std::size_t cell) const {
    assert(seat <= seats_ && cell < Cells::capacity);
    return tallies_[seat * Cells::capacity + cell];
  }

  /// Calls `visit(line, need)` for the lines that the seat could finish with up to `most` marks.
  void for_each_line(std::size_t seat, int most, auto visit) const {
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const auto [owner, need] = states_[i];
      if (need <= most && (owner == seat || owner == seats_)) visit(arena_.lines[i], int{need});
    }
  }

  /// Of the marks and the ply.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }
  [[nodiscard]] std::uint64_t hash_after(std::size_t move) const {
    const std::uint64_t code = move == pass ? 1 : 2 + move * most_seats + seat_;
    return hash_ + detail::hash(detail::hash(code, detail::golden_ratio), detail::golden_ratio);
  }

 private:
  static constexpr std::uint16_t spoilt = 0xffff;

  struct State {
    std::uint16_t owner, need;
  };
  struct Change {
    std::uint32_t line;
    State before;
  };
  struct Turn {
    std::size_t move, changes;
    std::uint64_t hash;
    std::int64_t moves_left;
    Cells threats;
  };

  void set(std::size_t line, State state);
  void count(std::size_t line, std::size_t owner, std::uint64_t amount);

  const Arena& arena_;
  std::size_t seats_, seat_ = 0;
  std::int64_t moves_left_;
  std::uint64_t hash_ = 0;
  Cells free_;
  std::vector<Cells> marks_, threats_;
  std::vector<State> states_;
  std::vector<std::uint64_t> tallies_;
  std::array<std::vector<std::uint32_t>, Cells::capacity> lines_through_;
  std::vector<std::uint8_t> members_;        // the cells of all lines, one line after another
  std::vector<std::uint32_t> first_member_;  // by line
  std::vector<Change> changes_;
  std::vector<Turn> turns_;
};

}  // namespace inarow::search
