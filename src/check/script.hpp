// Writes a game attempt by attempt, while the engine says what each would do.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "dice.hpp"
#include "inarow/game.hpp"
#include "inarow/record.hpp"

namespace inarow::check {

/// Across, down, and the two diagonals.
inline constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

constexpr Cell moved(Cell cell, Cell step, std::int64_t times = 1) {
  return {cell.row + times * step.row, cell.col + times * step.col};
}

constexpr Cell transposed(Cell cell) { return {cell.col, cell.row}; }

/// A *quiet* mark is one that is accepted and makes no line.
class Script {
 public:
  Script(std::int64_t n, std::int64_t k, Dice& dice);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] std::size_t size() const { return moves_.size(); }
  /// Without any attempts past the problem's limit.
  [[nodiscard]] Record finish();

  /// Keeps quiet marks off these cells, and from making another line with them.
  void plan_win(std::int64_t player, std::vector<Cell> cells);

  // Marks, by the player in turn

  void play(Cell cell) { attempt({game_.turn(), cell.row, cell.col}); }
  [[nodiscard]] bool is_quiet(Cell cell) const;
  /// The cell if it is quiet, or else any that is. The board must be roomy.
  void mark(Cell cell);
  void mark_anywhere() { mark(any_cell()); }
  /// Marks a quiet cell close to `centre`, after some refusals. False if it finds none.
  bool mark_near(Cell centre);

  // Attempts that leave no mark

  /// One for any reason, at or about this cell.
  void refuse(Cell cell);
  /// Often none, sometimes a streak.
  void refuse_some(Cell cell);
  void attempt_if_refused(Move move);
  /// Those that would make a line with a recent mark, were they allowed.
  void tempt();
  /// Attempts after the win, many of them otherwise legal.
  void play_on(std::size_t count);

  Cell any_cell();

 private:
  void attempt(Move move);
  Cell cell_near(Cell centre, std::int64_t reach);
  Cell taken_cell();
  Cell off_board_cell(Cell cell);
  std::int64_t wrong_player();
  [[nodiscard]] bool is_planned(Cell cell) const;
  [[nodiscard]] bool joins_plan(Cell cell) const;

  std::int64_t n_, k_;
  Dice& dice_;
  Game game_;
  std::vector<Move> moves_;
  std::int64_t winner_ = 0;
  std::vector<Cell> planned_;
};

}  // namespace inarow::check
