#include <gtest/gtest.h>

#include <set>

#include "support/forces.hpp"
#include "support/minimax.hpp"
#include "support/printing.hpp"

namespace {

using namespace inarow;

Move choose(const Game& game, Level level, std::uint64_t nodes, std::uint64_t seed = 0) {
  return choose_move(game, level, {.nodes = nodes}, seed).value_or(Move{});
}

int count_losses(Game& game, std::int64_t computer) {
  if (const auto win = game.win()) return win->player == computer ? 0 : 1;
  int losses = 0;
  const bool computers_turn = game.turn() == computer && !game.full();
  for (const Move move :
       computers_turn ? std::vector{choose(game, Level::best, 100'000)} : legal_moves(game)) {
    EXPECT_TRUE(accepted(game.play(move)));
    losses += count_losses(game, computer);
    game.undo();
  }
  return losses;
}

TEST(Player, BestNeverLoses3x3) {
  Game game({});
  EXPECT_EQ(count_losses(game, 1), 0);
  EXPECT_EQ(count_losses(game, 2), 0);
}

TEST(Player, BestIsPerfectWinsSoonestAndLosesLatest) {
  Dice dice(8);
  int wins = 0;
  int losses = 0;
  for (int round = 0; round < 400; ++round) {
    const auto [rows, cols] = dice.pick<Cell>({{3, 3}, {3, 4}, {4, 4}});
    Game game = random_position({rows, cols, 2, dice.pick({3, 3, 4})},
                                rows * cols - 5 - dice.below(5), dice);
    Minimax minimax(game.turn());
    const int best = minimax.score(game);
    const int chosen = minimax.score_after(game, choose(game, Level::best, 100'000).cell());
    ASSERT_EQ(chosen, best) << game;
    wins += best > 0 ? 1 : 0;
    losses += best < 0 ? 1 : 0;
  }
  EXPECT_GT(std::min(wins, losses), 30);
}

// Marks crowd in the middle of the board, and none is a threat.
Game middle_game(const Rules& rules, Dice& dice) {
  for (;;) {
    Game game = random_position(rules, 2 * rules.win_length - 3 + dice.below(10), dice, {2, 2},
                                rules.rows - 4);
    if (!Forces(game, true).within(1) && !Forces(game, false).within(2)) return game;
  }
}

// How many plies the player to move needs for a line, up to `most`. More if that is not enough.
std::size_t plies_to_win(const Game& game, std::size_t most) {
  std::size_t plies = 1;
  while (plies <= most && !Forces(game, true).within(plies)) plies += 2;
  return plies;
}

Game after(Game game, Move move) {
  game.play(move);
  return game;
}

TEST(Player, NormalMakesAndStopsDoubleThreats) {
  Dice dice(12);
  int wins = 0;
  int stops = 0;
  for (int round = 0; round < 150; ++round) {
    const Game game = middle_game({10, 10, 2, dice.pick({4, 5})}, dice);
    const Game next = after(game, choose(game, Level::normal, 100'000, dice.bits()));
    if (plies_to_win(game, 3) == 3) {
      ASSERT_TRUE(Forces(next, false).within(2)) << game;
      ++wins;
    } else if (!Forces(game, false).within(4)) {
      ASSERT_GT(plies_to_win(next, 3), 3) << game;
      stops += plies_to_win(after(game, {game.turn(), 0, 0}), 3) == 3 ? 1 : 0;
    }
  }
  EXPECT_GT(std::min(wins, stops), 10);
}

TEST(Player, BestWinsSoonestOnALargeBoard) {
  Dice dice(13);
  int wins = 0;
  for (int round = 0; round < 200 && wins < 8; ++round) {
    const Game game = middle_game({9, 9, 2, 4}, dice);
    const std::size_t plies = plies_to_win(game, 5);
    if (plies > 5) continue;
    ASSERT_TRUE(Forces(after(game, choose(game, Level::best, 30'000)), false).within(plies - 1))
        << game;
    wins += plies == 5 ? 1 : 0;
  }
  EXPECT_EQ(wins, 8);
}

TEST(Player, BestMakesNoMoveThatAShortProofLosesWhileAnotherHolds) {
  Dice dice(14);
  const auto loses = [](const Game& game, Move move, std::uint64_t nodes) {
    return solve(after(game, move), {.nodes = nodes}).result == Result::win;
  };
  int escapes = 0;
  for (int round = 0; round < 200 && escapes < 10; ++round) {
    const Game game = middle_game({11, 11, 2, 5}, dice);
    if (!loses(game, {game.turn(), 0, 0}, 2000)) continue;
    if (!loses(game, choose(game, Level::best, 40'000, dice.bits()), 2000)) {
      ++escapes;
      continue;
    }
    for (const Move move : legal_moves(game)) ASSERT_TRUE(loses(game, move, 400'000)) << game;
  }
  EXPECT_EQ(escapes, 10);
}

// The cells on which a player would win, if it were their turn.
std::vector<Cell> winning_cells(const Game& game, std::int64_t player) {
  std::vector<Cell> cells;
  for (const Cell cell : game.free_cells()) {
    Game alone({game.rules().rows, game.rules().cols, 1, game.rules().win_length});
    for (const Move move : game.history()) {
      if (move.player == player) alone.play({1, move.row, move.col});
    }
    if (alone.check({1, cell.row, cell.col}) == Status::won) cells.push_back(cell);
  }
  return cells;
}

TEST(Player, TakesWinsAndMakesTheBlocksThatOnlyItCan) {
  Dice dice(9);
  int wins = 0;
  int blocks = 0;
  for (int round = 0; round < 400; ++round) {
    const std::int64_t side = dice.pick({4, 6, 9, 14});
    const Game game = random_position({side, side, dice.pick({2, 2, 3, 4, 20}), dice.pick({3, 4})},
                                      dice.below(side * side), dice);
    const std::vector<Cell> threats = winning_cells(game, game.turn() % game.rules().players + 1);
    for (const Level level : {Level::normal, Level::best}) {
      const Move move = choose(game, level, dice.pick({0U, 300U}), dice.bits());
      if (!winning_cells(game, game.turn()).empty()) {
        ASSERT_EQ(game.check(move), Status::won) << game;
        ++wins;
      } else if (!threats.empty()) {
        ASSERT_NE(std::find(threats.begin(), threats.end(), move.cell()), threats.end()) << game;
        ++blocks;
      }
    }
  }
  EXPECT_GT(std::min(wins, blocks), 50);
}

TEST(Player, PlaysLegallyAndRepeatablyUnderAnyRules) {
  Dice dice(10);
  for (int round = 0; round < 100; ++round) {
    const Rules rules{dice.pick<std::int64_t>({1, 2, 5, 40, limit}),
                      dice.pick<std::int64_t>({1, 3, 9, limit}),
                      dice.pick<std::int64_t>({1, 2, 2, 3, 16, 17, 100'000}),
                      dice.pick({1, 2, 3, 5, 70, 300, int{limit}})};
    Game game = random_position(
        rules, dice.below(30), dice,
        {std::max<std::int64_t>(rules.rows - 9, 0), std::max<std::int64_t>(rules.cols - 9, 0)}, 9);
    const Level level = dice.pick({Level::easy, Level::normal, Level::best});
    for (int turn = 0; turn < 4 && !game.won() && !game.full(); ++turn) {
      const Move move = choose(game, level, 500, 7);
      ASSERT_EQ(move, choose(game, level, 500, 7)) << game;
      ASSERT_TRUE(accepted(game.play(move))) << game;
    }
    EXPECT_EQ(choose_move(game, level, {.nodes = 1}).has_value(), !game.won() && !game.full());
  }
}

TEST(Player, FindsTheOneThreatAmong200000Marks) {
  Dice dice(11);
  for (const std::int64_t players : {2, 100'000}) {
    Game game({1'000'000'000, 1'000'000'000, players, 3});
    while (game.move_count() < 200'000) {
      const auto turn = static_cast<std::int64_t>(game.move_count()) / players;
      game.play(game.turn() == 2 && turn < 2
                    ? Move{2, 0, turn}
                    : Move{game.turn(), dice.below(1'000'000'000), dice.below(1'000'000'000)});
    }
    EXPECT_EQ(choose(game, Level::best, 1000), (Move{1, 0, 2}));
  }
}

TEST(Player, BestOpensInTheMiddleAndVariesItsAnswerWithTheSeed) {
  const Game empty({15, 15, 2, 5});
  EXPECT_EQ(choose(empty, Level::best, 5000), (Move{1, 7, 7}));
  std::set<std::int64_t> answers;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Move move = choose(after(empty, {1, 7, 7}), Level::best, 2000, seed);
    answers.insert(15 * move.row + move.col);
  }
  EXPECT_GT(answers.size(), 1U);
}

// The open three is old and far away, and the 300 closed ones are near the last move.
TEST(Player, SeesAnOpenThreeAmongManyClosedOnes) {
  for (const bool is_own : {true, false}) {
    std::vector<Cell> cells;
    for (std::int64_t i = 0; i < 3; ++i) {
      const Cell open{50, 50 + i};
      const Cell lone{5000, 100 * i};
      cells.insert(cells.end(), {is_own ? open : lone, is_own ? lone : open});
    }
    for (std::int64_t row = 10'000; row < 13'000; row += 10)
      cells.insert(cells.end(), {{row, 0}, {row, 1}, {row, 100}, {row, 2}, {row, 200}, {row, 3}});
    const Game game = played({limit, limit, 2, 5}, cells);
    for (const Level level : {Level::normal, Level::best}) {
      const Move move = choose(game, level, 20'000);
      EXPECT_TRUE(move.row == 50 && (move.col == 49 || move.col == 53)) << to_string(move.cell());
    }
  }
}

TEST(Player, CompletesAVeryLongLine) {
  Game game({limit, limit, 1, 400});
  for (int turn = 0; turn < 400; ++turn) game.play(choose(game, Level::normal, 100));
  EXPECT_TRUE(game.won());
}

}  // namespace
