// A game in progress, and the rules that judge a move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "inarow/detail/any_board.hpp"
#include "inarow/detail/board.hpp"
#include "inarow/detail/compiler.hpp"
#include "inarow/free_cells.hpp"
#include "inarow/rules.hpp"

namespace inarow {

/// A copyable value. If an operation throws, the game is as it was. A game that was moved from may
/// only be assigned to or destroyed.
class Game {
 public:
  /// Throws std::invalid_argument, naming the field and its range.
  explicit Game(Rules rules);

  // Moving

  /// A refusal changes nothing, and neither allocates nor throws.
  Status play(Move move);
  /// The same for many moves, faster. `later` is how many more will follow, if that is known.
  /// Throws std::invalid_argument unless there is a status for each move.
  void play(std::span<const Move> moves, std::span<Status> statuses, std::size_t later = 0);
  /// The status that `play` would give.
  [[nodiscard]] Status check(Move move) const;
  /// Takes back the last mark, also a winning one. Returns nothing on an empty board.
  std::optional<Move> undo();
  /// Makes room for this many marks in all, to spare the steps of growth.
  void reserve(std::size_t marks);

  // The state

  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// The next player in the cycle, even if the game has ended.
  [[nodiscard]] std::int64_t turn() const { return turn_; }
  [[nodiscard]] bool won() const { return won_; }
  [[nodiscard]] bool full() const;
  [[nodiscard]] bool over() const { return won() || full(); }
  /// The line is the whole run. Of two made at once, it is the first in `detail::directions`.
  [[nodiscard]] std::optional<Win> win() const;

  // The accepted moves

  [[nodiscard]] std::size_t move_count() const;
  /// Counted from 0. Throws std::out_of_range.
  [[nodiscard]] Move move(std::size_t index) const;
  [[nodiscard]] std::optional<Move> last_move() const;
  [[nodiscard]] std::vector<Move> history() const;

  // The cells

  /// Nothing for a cell that is free or off the board.
  [[nodiscard]] std::optional<std::int64_t> owner(Cell cell) const;
  /// The first free cell at or after `from`, row by row.
  [[nodiscard]] std::optional<Cell> next_free_cell(Cell from) const;
  [[nodiscard]] FreeCells free_cells() const& { return FreeCells(*this); }
  void free_cells() const&& = delete;

  /// Games are equal if they have the same rules and history.
  friend bool operator==(const Game& left, const Game& right);

 private:
  class Batch;

  template <detail::Board B>
  Status verdict(const B& board, const Move& move, const typename B::Site& site) const;
  template <detail::Board B>
  Status attempt(B& board, const Move& move, const typename B::Site& site);

  detail::AnyBoard board_;  // first, so that an assignment that fails has changed nothing
  Rules rules_;
  std::int64_t turn_ = 1;
  bool won_ = false;
};

// The rules of the game: the first that applies is the answer.
template <detail::Board B>
inline Status Game::verdict(const B& board, const Move& move, const typename B::Site& site) const {
  if (won_) return Status::game_over;
  if (move.player != turn_) {
    return is_player(rules_, move.player) ? Status::out_of_turn : Status::unknown_player;
  }
  if (!on_board(rules_, move.cell())) return Status::off_board;
  if (board.taken(site)) return Status::cell_taken;
  return board.completes_line(site) ? Status::won : Status::continues;
}

template <detail::Board B>
INAROW_ALWAYS_INLINE Status Game::attempt(B& board, const Move& move,
                                          const typename B::Site& site) {
  const Status status = verdict(board, move, site);
  if (accepted(status)) {
    board.place(site);
    turn_ = move.player == rules_.players ? 1 : move.player + 1;
    if (status == Status::won) won_ = true;
  }
  return status;
}

// Inline, because a call would cost as much as refusing a move does.
INAROW_FLATTEN INAROW_ALWAYS_INLINE Status Game::play(Move move) {
  return with_board(board_, [&](auto& board) {
    if (!board.has_room()) [[unlikely]] {
      if (accepted(check(move))) reserve(board.size() + 1);
    }
    return attempt(board, move, board.locate(move));
  });
}

/// The status of every attempt, from an empty board.
[[nodiscard]] std::vector<Status> judge(const Rules& rules, std::span<const Move> moves);

}  // namespace inarow
