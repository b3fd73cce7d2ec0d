// A game in progress.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "inarow/detail/dense_board.hpp"
#include "inarow/detail/sparse_board.hpp"
#include "inarow/free_cells.hpp"
#include "inarow/rules.hpp"

namespace inarow {

/// A copyable value. If an operation throws, the game is as it was. A game that was moved from may
/// only be assigned to or destroyed.
class Game {
 public:
  /// Throws std::invalid_argument, naming the field and its range.
  explicit Game(Rules rules);

  /// The status that `play` would give.
  [[nodiscard]] Status check(Move move) const;

  /// A refusal changes nothing.
  Status play(Move move);

  /// Plays the moves in order, faster than one by one, and writes a status for each.
  /// Throws std::invalid_argument if the two lengths differ.
  void play(std::span<const Move> moves, std::span<Status> statuses);

  /// Takes back the last mark, also a winning one. Returns nothing on an empty board.
  std::optional<Move> undo();

  /// Makes room for this many marks in all, to spare the steps of growth.
  void reserve(std::size_t marks);

  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// The next player in the cycle, even if the game has ended.
  [[nodiscard]] std::int64_t turn() const { return turn_; }

  /// Nothing for a cell that is free or off the board.
  [[nodiscard]] std::optional<std::int64_t> owner(Cell cell) const;

  /// The line is the whole run. Of two lines made at once it is the first in the order across,
  /// down, down to the right, down to the left.
  [[nodiscard]] std::optional<Win> win() const;

  [[nodiscard]] bool won() const { return won_; }
  [[nodiscard]] bool full() const;
  [[nodiscard]] bool over() const { return won() || full(); }

  /// The number of accepted moves.
  [[nodiscard]] std::size_t move_count() const;

  /// An accepted move, counted from 0. Throws std::out_of_range.
  [[nodiscard]] Move move(std::size_t index) const;

  [[nodiscard]] std::optional<Move> last_move() const;
  [[nodiscard]] std::vector<Move> history() const;

  /// A lazy range, row by row, that refers to this game.
  [[nodiscard]] FreeCells free_cells() const& { return FreeCells(*this); }
  void free_cells() const&& = delete;

  /// The first free cell at or after `from`, row by row.
  [[nodiscard]] std::optional<Cell> next_free_cell(Cell from) const;

  /// Games are equal if they have the same rules and history.
  friend bool operator==(const Game& left, const Game& right);

 private:
  using Board = std::variant<detail::DenseBoard, detail::SparseBoard>;

  Status verdict(const auto& board, const Move& move, const auto& site) const;
  Status attempt(auto& board, const Move& move, const auto& site);

  Board board_;  // first, so that an assignment that fails to allocate has changed nothing
  Rules rules_;
  std::int64_t turn_ = 1;
  bool won_ = false;
};

// The rules of the game: the first that applies is the answer.
inline Status Game::verdict(const auto& board, const Move& move, const auto& site) const {
  if (won_) return Status::game_over;
  if (move.player != turn_) {
    // One unsigned comparison tests both ends of the range.
    const bool known =
        static_cast<std::uint64_t>(move.player) - 1 < static_cast<std::uint64_t>(rules_.players);
    return known ? Status::out_of_turn : Status::unknown_player;
  }
  if (!on_board(rules_, move.cell())) return Status::off_board;
  if (board.taken(site)) return Status::cell_taken;
  return board.completes_line(site, move.player) ? Status::won : Status::continues;
}

inline Status Game::attempt(auto& board, const Move& move, const auto& site) {
  const Status status = verdict(board, move, site);
  if (accepted(status)) {
    board.place(site);
    turn_ = move.player == rules_.players ? 1 : move.player + 1;
    if (status == Status::won) won_ = true;
  }
  return status;
}

// Inline, because a call would cost as much as refusing a move does.
[[gnu::always_inline, gnu::flatten]] inline Status Game::play(Move move) {
  if (auto* const board = std::get_if<detail::DenseBoard>(&board_))
    return attempt(*board, move, move);
  auto& board = std::get<detail::SparseBoard>(board_);
  board.reserve(board.size() + 1);
  return attempt(board, move, board.locate(move));
}

/// The status of every attempt, from an empty board.
[[nodiscard]] std::vector<Status> judge(const Rules& rules, std::span<const Move> moves);

}  // namespace inarow
