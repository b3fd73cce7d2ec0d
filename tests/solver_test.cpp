#include <gtest/gtest.h>

#include <set>

#include "support/minimax.hpp"
#include "support/printing.hpp"

namespace {

using namespace inarow;

void expect_exact(Game& game, Minimax& minimax, const Budget& budget = {}) {
  const Solution solution = solve(game, budget);
  ASSERT_EQ(solution.result, Minimax::result_of(minimax.score(game))) << game;
  ASSERT_EQ(solution.move.has_value(), !game.won() && !game.full()) << game;
  if (!solution.move) return;
  ASSERT_EQ(solution.result, Minimax::result_of(minimax.score_after(game, *solution.move))) << game;
}

std::size_t check_every_position(Game& game, std::vector<Minimax>& by_player,
                                 std::set<std::set<std::array<std::int64_t, 3>>>& seen) {
  std::set<std::array<std::int64_t, 3>> marks;
  for (const auto& [player, row, col] : game.history()) marks.insert({player, row, col});
  if (!seen.insert(marks).second || testing::Test::HasFailure()) return 0;
  expect_exact(game, by_player[static_cast<std::size_t>(game.turn() - 1)]);
  std::size_t count = 1;
  for (const Move move : legal_moves(game)) {
    if (!accepted(game.play(move))) continue;
    count += check_every_position(game, by_player, seen);
    game.undo();
  }
  return count;
}

TEST(Solver, AgreesWithMinimaxOnEvery3x3Position) {
  for (const std::int64_t players : {1, 2, 3}) {
    Game game({.players = players});
    std::vector by_player{Minimax(1), Minimax(2), Minimax(3)};
    std::set<std::set<std::array<std::int64_t, 3>>> seen;
    const std::size_t count = check_every_position(game, by_player, seen);
    if (players == 2) {
      EXPECT_EQ(count, 5478);
    }
  }
}

TEST(Solver, AgreesWithMinimaxOnSeededPositions) {
  Dice dice(4);
  std::map<Result, int> results;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    const auto [rows, cols] =
        dice.pick<Cell>({{3, 4}, {3, 4}, {4, 4}, {4, 4}, {5, 5}, {1, 12}, {2, 7}, {6, 6}});
    const Rules rules{rows, cols, dice.pick({2, 2, 3, 3, 4, 5}),
                      dice.pick({1, 2, 3, 3, 3, 3, 4, 4})};
    Game game =
        random_position(rules, rows * cols - 3 - dice.below(rules.players == 2 ? 7 : 6), dice);
    if (legal_moves(game).size() > 10) continue;
    Minimax minimax(game.turn());
    // With hardly any memory, nearly every position collides with another.
    expect_exact(game, minimax, {.memory = dice.one_in(3) ? 100'000 : Budget{}.memory});
    ++results[Minimax::result_of(minimax.score(game))];
  }
  for (const Result result : {Result::win, Result::draw, Result::loss})
    EXPECT_GT(results[result], 100);
}

TEST(Solver, FindsThePublishedValues) {
  for (const auto& [rules, result] : std::initializer_list<std::pair<Rules, Result>>{
           {{3, 3, 2, 3}, Result::draw},
           {{3, 4, 2, 3}, Result::win},
           {{4, 4, 2, 3}, Result::win},
           {{9, 9, 2, 3}, Result::win},
           {{3, limit, 2, 3}, Result::win},
           {{1'000'000'000, 1'000'000'000, 2, 3}, Result::win},
           {{4, 4, 2, 4}, Result::draw},
           {{5, 4, 2, 4}, Result::draw},
           {{5, 5, 2, 4}, Result::draw},
           {{6, 5, 2, 4}, Result::win}}) {
    EXPECT_EQ(solve(Game(rules), {.nodes = 10'000'000}).result, result) << Game(rules);
  }
}

// After the solver's move, every reply on the board must leave another win, until the line is made.
void expect_win_against_all(Game& game, int moves_left) {
  const Solution solution = solve(game, {.nodes = 200'000});
  ASSERT_EQ(solution.result, Result::win) << game;
  const Cell cell = solution.move.value_or(Cell{-1, -1});
  ASSERT_TRUE(accepted(game.play({game.turn(), cell.row, cell.col})));
  for (const Move reply : game.won() || moves_left == 1 ? std::vector<Move>{} : legal_moves(game)) {
    ASSERT_EQ(game.play(reply), Status::continues) << game;
    expect_win_against_all(game, moves_left - 1);
    game.undo();
  }
  game.undo();
}

TEST(Solver, WinsHoldAgainstDistantReplies) {
  Dice dice(5);
  int wins = 0;
  for (int round = 0; round < 12 && !HasFailure(); ++round) {
    Game game = random_position({18, 18, 2, dice.pick({3, 4})}, 2 + dice.below(30), dice);
    if (solve(game, {.nodes = 2000}).result != Result::win) continue;
    expect_win_against_all(game, 2);
    ++wins;
  }
  EXPECT_GT(wins, 3);
}

TEST(Solver, SeesThreatsFarFromTheLastMove) {
  constexpr std::int64_t distant = 999'999'990;
  Game game({1'000'000'000, 1'000'000'000, 2, 4});
  for (const Move move : {Move{1, 5, 5},
                          {2, distant, distant},
                          {1, 5, 6},
                          {2, distant, distant + 1},
                          {1, 900, 0},
                          {2, distant, distant + 2},
                          {1, 0, 900},
                          {2, 7, 7}}) {
    ASSERT_EQ(game.play(move), Status::continues);
  }
  EXPECT_EQ(solve(game).result, Result::loss);
}

TEST(Solver, SaysUnknownWhenTheBudgetEnds) {
  const Game game({15, 15, 2, 5});
  for (const Budget& budget :
       {Budget{.nodes = 5000}, Budget{.nodes = 0}, Budget{.seconds = 0.01},
        Budget{.keep_going = [](std::uint64_t nodes) { return nodes < 100; }}}) {
    const Solution solution = solve(game, budget);
    EXPECT_EQ(solution.result, Result::unknown);
    EXPECT_TRUE(on_board(game.rules(), solution.move.value_or(Cell{-1, -1})));
    EXPECT_TRUE(solution.cut_short);
    EXPECT_LE(solution.nodes, budget.nodes.value_or(10'000'000));
  }
  EXPECT_THROW((void)solve(game, {.seconds = -1}), std::invalid_argument);
}

TEST(Solver, TakesAnyRules) {
  EXPECT_EQ(solve(Game({limit, limit, limit, 1})).result, Result::win);
  EXPECT_EQ(solve(Game({limit, limit, 1, 1000})).result, Result::win);
  EXPECT_EQ(solve(Game({1000, 1000, 7, 1001})).result, Result::draw);
  EXPECT_EQ(solve(Game({1, 1, 2, 3})).result, Result::draw);
  EXPECT_EQ(solve(Game({1, 50, 2, 3}), {.nodes = 10'000}).result, Result::draw);
  EXPECT_FALSE(solve(Game({limit, limit, 2, limit}), {.nodes = 10'000}).cut_short);
  EXPECT_EQ(solve(Game({limit, limit, 2, limit}), {.nodes = 10'000}).result, Result::unknown);
}

}  // namespace
