// Seeded positions with long open lines, under rules of every size. Most telling under sanitizers.
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "inarow/detail/lines.hpp"
#include "support/minimax.hpp"
#include "support/printing.hpp"

namespace {

using namespace inarow;

using CellKey = std::pair<std::int64_t, std::int64_t>;
using CellsByPlayer = std::map<std::int64_t, std::set<CellKey>>;
using Tally = std::map<std::string, int>;

Move move_at(const Game& game, Cell cell) { return {game.turn(), cell.row, cell.col}; }
std::int64_t player_after(const Game& game) { return game.turn() % game.rules().players + 1; }

// Where each player would win, if it were their turn. Such a cell is next to one of their marks,
// except with a win length of 1, for which this finds nothing.
CellsByPlayer winning_cells(const Game& game) {
  CellsByPlayer found;
  for (const Move mark : game.history()) {
    const auto is_theirs = [&](Cell cell) { return game.owner(cell) == mark.player; };
    for (const Cell direction : detail::directions) {
      for (const int side : {-1, 1}) {
        const Cell cell = detail::step(mark.cell(), direction, side);
        if (on_board(game.rules(), cell) && !game.owner(cell) &&
            detail::run_through(cell, direction, is_theirs).length() >= game.rules().win_length)
          found[mark.player].insert({cell.row, cell.col});
      }
    }
  }
  return found;
}

// Some players mark the cells of a line, all but its gaps. The rest keep off those lines.
class Builder {
 public:
  Builder(const Rules& rules, Dice& dice) : game_(rules), dice_(dice) {}

  void plan(std::int64_t player, Cell start, Cell direction, std::int64_t span,
            const std::set<std::int64_t>& gaps) {
    for (std::int64_t i = 0; i < span; ++i) {
      const Cell cell = detail::step(start, direction, i);
      if (reserved_.insert({cell.row, cell.col}).second && !gaps.contains(i))
        plans_[player].push_back(cell);
    }
  }

  [[nodiscard]] std::int64_t rounds_planned() const {
    std::size_t rounds = 0;
    for (const auto& [player, cells] : plans_) rounds = std::max(rounds, cells.size());
    return static_cast<std::int64_t>(rounds);
  }

  /// Stops early rather than end the game.
  Game play(std::int64_t marks) {
    const Rules& rules = game_.rules();
    marks = std::min(marks, rules.rows * rules.cols - 1);
    for (int misses = 0; misses < 200 && std::cmp_less(game_.move_count(), marks);) {
      if (misses == 100) reserved_.clear();  // there is hardly any room beside the lines
      const Move move = move_at(game_, next_cell());
      misses = game_.check(move) == Status::continues ? 0 : misses + 1;
      if (misses == 0) game_.play(move);
    }
    return game_;
  }

 private:
  Cell next_cell() {
    if (const auto plan = plans_.find(game_.turn());
        plan != plans_.end() && !plan->second.empty()) {
      const Cell cell = plan->second.back();
      plan->second.pop_back();
      return cell;
    }
    const Cell from{dice_.below(game_.rules().rows), dice_.below(game_.rules().cols)};
    const Cell cell = game_.next_free_cell(from).value_or(from);
    return reserved_.contains({cell.row, cell.col}) ? Cell{-1, -1} : cell;
  }

  Game game_;
  Dice& dice_;
  std::map<std::int64_t, std::vector<Cell>> plans_;
  std::set<CellKey> reserved_;
};

// The sizes crowd around those at which the search changes its ways: 16 seats, 64 and 256 cells.
Rules any_rules(Dice& dice, std::int64_t most_marks) {
  // Rare by chance alone: whole rounds of very many players, and late seats with unlisted lines.
  if (most_marks > 200'000 && dice.one_in(2))
    return {dice.pick<std::int64_t>({1, 600, limit}), limit, dice.pick({65'537, 100'000}),
            dice.pick({2, 3, 4})};
  if (most_marks > 20'000 && dice.one_in(4))
    return {limit, limit, dice.pick({17, 18, 26}), dice.pick({257, 260, 300})};
  const auto players = dice.pick<std::int64_t>(
      {1, 2, 2, 2, 3, 3, 4, 9, 15, 16, 17, 18, 26, 40, 65, 257, 301, 1000, 65'537, 100'000});
  int length = dice.pick({1, 2, 3, 3, 4, 4, 5, 6, 8, 9, 10, 20, 64, 65, 256, 257, 260, 300, 1000});
  while (length > 2 && players * (length - 2) > most_marks && !dice.one_in(8)) length /= 2;
  const auto side = [&] {
    return dice.pick<std::int64_t>(
        {1, 2, 3, 5, 8, 9, 16, 17, 30, length, length + 2, 2 * length + 9, 65'537, limit, limit});
  };
  const std::int64_t rows = side();
  return {rows, dice.one_in(3) ? rows : side(), players, length};
}

// Against one edge, the other, or anywhere between.
std::int64_t any_start(Dice& dice, std::int64_t side, std::int64_t step, std::int64_t span) {
  const std::int64_t room = std::max<std::int64_t>(step == 0 ? side : side - span + 1, 1);
  return dice.pick<std::int64_t>({0, room - 1, dice.below(room), dice.below(room)}) +
         (step < 0 ? span - 1 : 0);
}

Game any_position(Dice& dice, std::int64_t most_marks) {
  const Rules rules = any_rules(dice, most_marks);
  const std::int64_t length = rules.win_length;
  Builder builder(rules, dice);
  for (std::int64_t lines = dice.below(5); lines > 0; --lines) {
    const Cell direction = detail::directions[static_cast<std::size_t>(
        rules.rows < length ? 0 : (rules.cols < length ? 1 : dice.below(4)))];
    const auto span = dice.pick<std::int64_t>({length, length + 2, 2 * length - 1});
    std::set<std::int64_t> gaps;
    if (span == length + 2) gaps = {0, span - 1};
    if (span == 2 * length - 1) gaps = {length - 1};
    if (span == 2 * length - 1 && dice.one_in(2)) gaps.insert(length);
    for (int more = dice.pick({0, 0, 1, 2, 3, 9}); more > 0 || gaps.empty(); --more)
      gaps.insert(dice.below(span));
    const auto seat = dice.pick<std::int64_t>({0, 0, 1, 1, 2, 15, 16, rules.players - 1});
    builder.plan(seat % rules.players + 1,
                 {any_start(dice, rules.rows, direction.row, span),
                  any_start(dice, rules.cols, direction.col, span)},
                 direction, span, gaps);
  }
  const std::int64_t planned = builder.rounds_planned() * rules.players;
  const std::int64_t nearly_full = rules.rows * rules.cols - dice.pick({2, 4, 6, 64, 65, 256, 257});
  const auto marks = dice.pick<std::int64_t>({planned, planned, planned + dice.below(rules.players),
                                              nearly_full < most_marks ? nearly_full : planned});
  // A lone mark opens a line for each cell of the win length, until they are too long to list.
  return builder.play(std::min(marks, length > 257 ? most_marks : most_marks * 8 / (length + 7)));
}

Budget any_budget(Dice& dice, std::uint64_t most_nodes) {
  return {.nodes = dice.pick<std::uint64_t>({1, 40, most_nodes / 10, most_nodes}),
          .memory = dice.pick<std::size_t>({0, 1000, 100'000, Budget{}.memory, SIZE_MAX})};
}

// After the move of a proved win, nobody else wins in the next round, and blocks undo no proof.
void expect_win_to_last(Game game, Cell first, const Budget& budget) {
  const std::int64_t mover = game.turn();
  if (game.play(move_at(game, first)) == Status::won) return;
  CellsByPlayer wins = winning_cells(game);
  std::set<CellKey>& threats = wins[mover];
  while (game.turn() != mover) {
    for (const auto& [row, col] : wins[game.turn()]) ASSERT_TRUE(game.owner({row, col}));
    ASSERT_FALSE(game.full());
    Cell reply = *game.free_cells().begin();
    if (!threats.empty()) {
      const auto [row, col] = threats.extract(threats.begin()).value();
      reply = {row, col};
    }
    ASSERT_EQ(game.play(move_at(game, reply)), Status::continues);
  }
  const Result result = solve(game, budget).result;
  ASSERT_TRUE(result == Result::win || result == Result::unknown) << result;
}

// What the rules alone say about a position.
struct Facts {
  explicit Facts(const Game& game) {
    CellsByPlayer wins = winning_cells(game);
    can_win = game.rules().win_length == 1 || !wins[game.turn()].empty();
    if (!can_win) threats = wins[player_after(game)];
  }

  bool can_win;
  std::set<CellKey> threats;  // the next player's, unless the mover wins first
};

void check_solver(Game game, const Facts& facts, const Budget& budget, Tally& tally) {
  const Rules& rules = game.rules();
  const Solution solution = solve(game, budget);
  const Cell cell = solution.move.value_or(Cell{-1, -1});
  const Status status = game.check(move_at(game, cell));
  ++tally[std::string(to_string(solution.result))];
  ASSERT_TRUE(accepted(status));
  ASSERT_LE(solution.nodes, budget.nodes);
  if (facts.can_win) {
    ++tally["win in one"];
    ASSERT_EQ(solution.result, Result::win);
    ASSERT_EQ(status, Status::won);
  } else if (facts.threats.size() > 1) {
    ++tally["double threat"];
    ASSERT_EQ(solution.result, solution.nodes < 2 ? Result::unknown : Result::loss);
  } else if (rules.players > 8) {
    ASSERT_NE(solution.result, Result::win) << "a move makes eight threats at most";
  }
  if (solution.result == Result::unknown) return;
  if (solution.result == Result::win) expect_win_to_last(game, cell, budget);
  // Minimax counts its scores down from 1000, and keeps a player in a byte.
  const std::int64_t cells = rules.rows * rules.cols;
  if (std::cmp_less_equal(cells, game.move_count() + 6) && cells < 1000 && rules.players < 256) {
    ++tally["checked by minimax"];
    Minimax minimax(game.turn());
    ASSERT_EQ(solution.result, Minimax::result_of(minimax.score(game)));
    ASSERT_EQ(solution.result, Minimax::result_of(minimax.score_after(game, cell)));
  }
}

void check_player(const Game& game, const Facts& facts, const Budget& budget, std::uint64_t seed) {
  for (const Level level : {Level::easy, Level::normal, Level::best}) {
    const Move move = choose_move(game, level, budget, seed).value_or(Move{});
    ASSERT_EQ(game.check(move), facts.can_win ? Status::won : Status::continues);
    if (level != Level::easy && !facts.threats.empty()) {
      ASSERT_TRUE(facts.threats.contains({move.row, move.col}));
    }
  }
}

void check(const Game& game, const Budget& budget, Tally& tally) {
  const Facts facts(game);
  check_solver(game, facts, budget, tally);
  check_player(game, facts, budget, game.move_count());
}

Tally sweep(std::uint64_t first_seed, std::uint64_t positions, std::int64_t most_marks,
            std::uint64_t most_nodes) {
  Tally tally;
  for (std::uint64_t seed = first_seed; seed < first_seed + positions; ++seed) {
    Dice dice(seed);
    const Game game = any_position(dice, most_marks);
    SCOPED_TRACE(testing::Message() << "seed " << seed << ": " << game);
    check(game, any_budget(dice, most_nodes), tally);
    if (testing::Test::HasFailure()) break;
  }
  return tally;
}

TEST(SearchSweep, HoldsUnderRulesOfEverySize) {
  Tally tally = sweep(0, 300, 1000, 500);
  for (const char* kind :
       {"win", "draw", "loss", "unknown", "win in one", "double threat", "checked by minimax"})
    EXPECT_GT(tally[kind], 2) << kind;
}

// Each repeat takes new seeds if the tests are shuffled. docs/proofs.md has the command.
TEST(SearchSweep, DISABLED_HoldsAtLength) {
  const auto seed = static_cast<std::uint64_t>(testing::UnitTest::GetInstance()->random_seed());
  Tally tally = sweep(seed * 1000, 200, 3000, 5000);
  for (const auto& [kind, count] : sweep(seed * 1000 + 200, 30, 30'000, 20'000))
    tally[kind] += count;
  for (const auto& [kind, count] : sweep(seed * 1000 + 230, 5, 300'000, 20'000))
    tally[kind] += count;
  for (const auto& [kind, count] : tally) std::cout << kind << ": " << count << '\n';
}

// The search goes on past the seats that it keeps lines for, if no later seat can finish one.
TEST(SearchSweep, GoesRoundMoreThan16Players) {
  Dice dice(13);
  // Their lines are too long in the first, and their moves too few in the second.
  for (const Rules& rules :
       {Rules{1'000'000'000, 1'000'000'000, 26, 260}, Rules{1, 2800, 20, 60}}) {
    const std::int64_t middle = rules.win_length / 2 + 20;
    Builder builder(rules, dice);
    builder.plan(1, {0, 0}, {0, 1}, 2 * middle + 2, {middle, middle + 1});
    const Game game = builder.play(builder.rounds_planned() * rules.players);
    SCOPED_TRACE(testing::Message() << game);
    Tally tally;
    check(game, {.nodes = 3000}, tally);
  }
}

// Each gap finishes 1,100 lines, which must not crowd the other out of the search.
TEST(SearchSweep, SeesBothGapsInVeryLongRuns) {
  Dice dice(14);
  Builder builder({limit, limit, 2, 1100}, dice);
  for (const std::int64_t row : {std::int64_t{0}, limit - 1})
    builder.plan(2, {row, 0}, {0, 1}, 2199, {1099});
  EXPECT_EQ(solve(builder.play(2 * builder.rounds_planned()), {.nodes = 100}).result, Result::loss);
}

}  // namespace
