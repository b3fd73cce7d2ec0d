#include <gtest/gtest.h>

#include <set>

#include "support/minimax.hpp"
#include "support/printing.hpp"

namespace {

using namespace inarow;

// The referee must accept every move, and the last must end the game as the result says.
void expect_to_end_in(Game game, const Solution& solution) {
  const std::int64_t mover = game.turn();
  ASSERT_FALSE(solution.variation.empty()) << game;
  ASSERT_EQ(solution.move, solution.variation[0].cell());
  for (const Move move : solution.variation) ASSERT_TRUE(accepted(game.play(move))) << game;
  ASSERT_TRUE(game.over()) << game;
  const auto win = game.win();
  ASSERT_EQ(solution.result, !win                   ? Result::draw
                             : win->player == mover ? Result::win
                                                    : Result::loss)
      << game;
}

void expect_variation(const Game& game, Result result,
                      const Budget& budget = {.nodes = 3'000'000}) {
  const Solution solution = solve(game, budget);
  ASSERT_EQ(solution.result, result) << game;
  expect_to_end_in(game, solution);
}

void expect_exact(Game& game, Minimax& minimax, const Budget& budget = {}) {
  const Solution solution = solve(game, budget);
  ASSERT_EQ(solution.result, Minimax::result_of(minimax.score(game))) << game;
  ASSERT_EQ(solution.move.has_value(), !game.won() && !game.full()) << game;
  if (!solution.move) return;
  ASSERT_EQ(solution.result, Minimax::result_of(minimax.score_after(game, *solution.move))) << game;
  expect_to_end_in(game, solution);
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

TEST(Solver, SolvesTheProblemsOwnGameAtAnySize) {
  for (const std::int64_t side : {7, 12, 17, 1000, 1'000'000'000}) {
    for (const std::int64_t players : {3, 4, 8, 17, 100'000}) {
      if (side * side < 5 * players) continue;
      expect_variation(Game({side, side, players, 3}), Result::loss);
    }
  }
  expect_variation(Game({3, limit, 3, 3}), Result::loss);
}

TEST(Solver, WinsFourInARowOnAnyLargeBoard) {
  for (const std::int64_t side : {9, 15, 20, 1'000'000'000})
    expect_variation(Game({side, side, 2, 4}), Result::win);
}

TEST(Solver, DrawsFiveInARowOnSmallBoards) {
  for (const Rules& rules : {Rules{7, 6, 2, 5}, {7, 7, 2, 5}, {4, 7, 2, 4}, {4, 4, 3, 4}})
    expect_variation(Game(rules), Result::draw);
}

TEST(Solver, GivesTheSameResultOnEveryCore) {
  for (const auto& [rules, result] : {std::pair{Rules{7, 7, 2, 5}, Result::draw},
                                      {{4, 7, 2, 4}, Result::draw},
                                      {{16, 16, 8, 3}, Result::loss}})
    expect_variation(Game(rules), result, {.seconds = 600});
}

TEST(Solver, RepeatsItselfWithABudgetOfNodes) {
  const Game game({7, 7, 2, 5});
  const Solution first = solve(game, {.nodes = 1'000'000});
  const Solution second = solve(game, {.nodes = 1'000'000});
  EXPECT_EQ(first.nodes, second.nodes);
  EXPECT_EQ(first.variation, second.variation);
}

TEST(Solver, ProvesALongLineDrawnInAMegabyte) {
  expect_variation(Game({16, 16, 2, 14}), Result::draw, {.nodes = 100'000, .memory = 1 << 20});
}

TEST(Solver, AsksWhetherToGoOnBeforeItHasReadAllMarks) {
  Dice dice(15);
  const Game game = random_position({limit, limit, 2, 3}, 100'000, dice);
  const Solution solution = solve(game, {.keep_going = [](std::uint64_t) { return false; }});
  EXPECT_EQ(solution.result, Result::unknown);
  EXPECT_TRUE(solution.cut_short);
  EXPECT_EQ(solve(game).result, Result::win);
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
  EXPECT_EQ(solve(Game({447, 447, 100'000, 3})).result, Result::draw);
  EXPECT_EQ(solve(Game({448, 448, 100'000, 3})).result, Result::loss);
  EXPECT_EQ(solve(Game({1, 1, 2, 3})).result, Result::draw);
  EXPECT_EQ(solve(Game({1, 50, 2, 3}), {.nodes = 10'000}).result, Result::draw);
  EXPECT_FALSE(solve(Game({limit, limit, 2, limit}), {.nodes = 10'000}).cut_short);
  EXPECT_EQ(solve(Game({limit, limit, 2, limit}), {.nodes = 10'000}).result, Result::unknown);
}

}  // namespace
