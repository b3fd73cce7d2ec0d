#include "script.hpp"

#include <algorithm>
#include <utility>

#include "test_set.hpp"

namespace inarow::check {

Script::Script(std::int64_t n, std::int64_t k, Dice& dice)
    : n_(n), k_(k), dice_(dice), game_({.rows = n, .cols = n, .players = k}) {}

Record Script::finish() {
  moves_.resize(std::min(moves_.size(), most_moves));
  return {game_.rules(), std::move(moves_)};
}

void Script::plan_win(std::int64_t player, std::vector<Cell> cells) {
  winner_ = player;
  planned_ = std::move(cells);
}

bool Script::is_quiet(Cell cell) const {
  return game_.check({game_.turn(), cell.row, cell.col}) == Status::continues &&
         !is_planned(cell) && (game_.turn() != winner_ || !joins_plan(cell));
}

void Script::mark(Cell cell) {
  while (!is_quiet(cell)) cell = any_cell();
  play(cell);
}

bool Script::mark_near(Cell centre) {
  for (std::int64_t tries = 0; tries < 200; ++tries) {
    const Cell cell = cell_near(centre, 2 + tries / 4);
    if (!is_quiet(cell)) continue;
    refuse_some(cell);
    play(cell);
    return true;
  }
  return false;
}

void Script::refuse(Cell cell) {
  for (const std::size_t before = size(); size() == before;) {
    const std::int64_t player = dice_.one_in(2) ? game_.turn() : wrong_player();
    const Cell target = dice_.pick<Cell>(
        {cell, cell, cell_near(cell, 2), taken_cell(), taken_cell(), off_board_cell(cell)});
    attempt_if_refused({player, target.row, target.col});
  }
  if (dice_.one_in(10)) attempt(moves_.back());
}

void Script::refuse_some(Cell cell) {
  if (!dice_.one_in(3)) return;
  do refuse(cell);
  while (dice_.one_in(2));
}

void Script::attempt_if_refused(Move move) {
  if (!accepted(game_.check(move))) attempt(move);
}

void Script::tempt() {
  const std::size_t marks = game_.move_count();
  // The marks of the player who has just moved, and of the one whose turn it is.
  for (const std::size_t age : {std::size_t{1}, static_cast<std::size_t>(k_)}) {
    if (age > marks) continue;
    const Move mark = game_.move(marks - age);
    for (const Cell step : steps) {
      for (const std::int64_t way : {-1, 1}) {
        if (game_.owner(moved(mark.cell(), step, way)) != mark.player) continue;
        const Cell end = moved(mark.cell(), step, dice_.pick({-way, 2 * way}));
        attempt_if_refused({mark.player, end.row, end.col});
      }
    }
  }
}

void Script::play_on(std::size_t count) {
  const Move win = moves_.back();
  for (std::int64_t turn = game_.turn(); count > 0; --count) {
    const Cell near = cell_near(win.cell(), 3);
    const Cell cell = dice_.pick<Cell>({near, near, near, taken_cell(), off_board_cell(near)});
    const std::int64_t player = dice_.pick({turn, turn, win.player, wrong_player()});
    attempt({player, cell.row, cell.col});
    if (player == turn) turn = turn % k_ + 1;
  }
}

Cell Script::any_cell() { return {dice_.below(n_), dice_.below(n_)}; }

void Script::attempt(Move move) {
  game_.play(move);
  moves_.push_back(move);
}

Cell Script::cell_near(Cell centre, std::int64_t reach) {
  const auto near = [&](std::int64_t middle) {
    return dice_.between(std::max<std::int64_t>(middle - reach, 0),
                         std::min(middle + reach, n_ - 1));
  };
  return {near(centre.row), near(centre.col)};
}

Cell Script::taken_cell() {
  const std::size_t marks = game_.move_count();
  if (marks == 0) return {0, 0};
  const std::size_t own = marks - std::min(marks, static_cast<std::size_t>(k_));
  return game_
      .move(dice_.pick<std::size_t>({0, marks - 1, own, dice_.index(marks), dice_.index(marks)}))
      .cell();
}

// Many of these become `cell` in a narrow type, as a negative index, or in a flat array.
Cell Script::off_board_cell(Cell cell) {
  const auto outside = [&](std::int64_t at) {
    const std::int64_t wrap = dice_.pick({n_, 1 << 8, 1 << 16, 1 << 30});
    return dice_.pick({-1, -1, n_, n_, -2, n_ + 1, -at, at - wrap, at + wrap, INT32_MAX, INT32_MIN,
                       INT32_MIN + at});
  };
  const Cell both{outside(cell.row), outside(cell.col)};
  const std::int64_t way = dice_.pick({-1, 1});
  return dice_.pick<Cell>({{both.row, cell.col},
                           {both.row, cell.col},
                           {cell.row, both.col},
                           {cell.row, both.col},
                           both,
                           moved(cell, {1, -n_}, way)});
}

// Likewise, many of these become the player in turn.
std::int64_t Script::wrong_player() {
  const std::int64_t turn = game_.turn();
  const std::int64_t next = turn % k_ + 1;
  const std::int64_t previous = turn == 1 ? k_ : turn - 1;
  const std::int64_t wrap = dice_.pick({k_, k_, 1 << 8, 1 << 16});
  return dice_.pick({next, next, previous, previous, dice_.between(1, k_), 0, -1, k_ + 1, -turn,
                     turn + wrap, turn - wrap, turn * 10, INT32_MAX, INT32_MIN});
}

bool Script::is_planned(Cell cell) const {
  return std::ranges::find(planned_, cell) != planned_.end();
}

// A second line through the winning mark would hide that a solution misses the first.
bool Script::joins_plan(Cell cell) const {
  for (const Cell step : steps) {
    const auto own = [&](std::int64_t times) {
      const Cell other = moved(cell, step, times);
      return is_planned(other) || game_.owner(other) == winner_;
    };
    if ((own(-1) && (own(-2) || own(1))) || (own(1) && own(2))) return true;
  }
  return false;
}

}  // namespace inarow::check
