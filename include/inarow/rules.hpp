// The vocabulary of a game: its rules, cells, moves and their statuses.
#pragma once

#include <cstddef>
#include <cstdint>

namespace inarow {

/// The upper limit of every rule, and of the marks in one game.
inline constexpr std::int64_t limit = 2'000'000'000;

struct Rules {
  std::int64_t rows = 3, cols = 3, players = 2, win_length = 3;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Rows and columns count from 0.
struct Cell {
  std::int64_t row, col;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// An attempt: any three numbers. Players count from 1.
struct Move {
  std::int64_t player, row, col;

  [[nodiscard]] constexpr Cell cell() const { return {row, col}; }
  friend bool operator==(const Move&, const Move&) = default;
};

/// An unbroken run of marks. `first` is its top end, or its left end if it lies across.
struct Line {
  Cell first, last;

  friend bool operator==(const Line&, const Line&) = default;
};

struct Win {
  std::int64_t player;
  Line line;

  friend bool operator==(const Win&, const Win&) = default;
};

enum class Status : std::uint8_t {
  continues,
  won,
  game_over,
  unknown_player,
  out_of_turn,
  off_board,
  cell_taken,
};

inline constexpr std::size_t status_count = static_cast<std::size_t>(Status::cell_taken) + 1;

/// Whether a move with this status leaves a mark.
[[nodiscard]] constexpr bool accepted(Status status) { return status <= Status::won; }

[[nodiscard]] constexpr bool is_player(const Rules& rules, std::int64_t player) {
  // One unsigned comparison tests both ends of the range.
  return static_cast<std::uint64_t>(player) - 1 < static_cast<std::uint64_t>(rules.players);
}

[[nodiscard]] constexpr bool on_board(const Rules& rules, Cell cell) {
  // As unsigned numbers, negative coordinates are too large as well.
  return static_cast<std::uint64_t>(cell.row) < static_cast<std::uint64_t>(rules.rows) &&
         static_cast<std::uint64_t>(cell.col) < static_cast<std::uint64_t>(rules.cols);
}

/// Throws std::invalid_argument, naming the first field out of range.
void validate(const Rules& rules);

}  // namespace inarow
