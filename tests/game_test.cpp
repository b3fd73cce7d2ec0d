#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <inarow/inarow.hpp>
#include <limits>
#include <map>
#include <ranges>
#include <set>

namespace inarow {
namespace {

static_assert(std::ranges::forward_range<FreeCells>);

Game played(Rules rules, std::initializer_list<Cell> cells) {
  Game game(rules);
  for (const Cell cell : cells) EXPECT_TRUE(accepted(game.play({game.turn(), cell.row, cell.col})));
  return game;
}

std::string complaint(Rules rules) try {
  return std::to_string(Game(rules).turn());
} catch (const std::invalid_argument& error) {
  return error.what();
}

TEST(Game, BadRulesNameTheFieldAndItsRange) {
  EXPECT_EQ(complaint({.rows = 0}), "rows must be from 1 to 2000000000");
  EXPECT_EQ(complaint({.cols = limit + 1}), "cols must be from 1 to 2000000000");
  EXPECT_EQ(complaint({.players = -1}), "players must be from 1 to 2000000000");
  EXPECT_EQ(complaint({.win_length = 0}), "win_length must be from 1 to 2000000000");
  EXPECT_EQ(complaint({limit, limit, limit, limit}), "1");
  EXPECT_EQ(complaint({.win_length = (1LL << 32) + 3}), "win_length must be from 1 to 2000000000");
}

TEST(Game, TheFirstRuleThatAppliesIsTheAnswer) {
  for (const std::int64_t side : {std::int64_t{3}, limit}) {
    const Game game = played({side, side, 3}, {{0, 0}});
    constexpr std::int64_t least = std::numeric_limits<std::int64_t>::min();
    EXPECT_EQ(game.check({least, least, least}), Status::unknown_player);
    EXPECT_EQ(game.check({4, 0, 0}), Status::unknown_player);
    EXPECT_EQ(game.check({3, -1, 0}), Status::out_of_turn);
    EXPECT_EQ(game.check({2, 0, side}), Status::off_board);
    EXPECT_EQ(game.check({2, 0, 0}), Status::cell_taken);
    EXPECT_EQ(game.check({2, side - 1, side - 1}), Status::continues);
  }
}

TEST(Game, TheLineIsTheWholeRunAndAcrossComesFirst) {
  for (const std::int64_t side : {9, 99}) {
    const Game cross = played({side, side, 1}, {{1, 2}, {3, 2}, {2, 0}, {2, 1}, {2, 3}, {2, 2}});
    EXPECT_EQ(cross.win(), (Win{1, {{2, 0}, {2, 3}}}));
    EXPECT_EQ(played({side, side, 1}, {{2, 0}, {0, 2}, {1, 1}}).win(), (Win{1, {{0, 2}, {2, 0}}}));
    EXPECT_EQ(played({side, side, 2, 1}, {{4, 5}}).win(), (Win{1, {{4, 5}, {4, 5}}}));
  }
}

TEST(Game, ALineAsLongAsTheSideWinsAndALongerOneCannot) {
  for (const int side : {31, 32, 33, 300}) {
    for (const int extra : {0, 1}) {
      Game game({side, side, 1, side + extra});
      for (int i = 0; i < side; ++i) game.play({1, i, side - 1 - i});
      EXPECT_EQ(game.won(), extra == 0);
      EXPECT_EQ(game.move_count(), side);
    }
  }
}

// Walking along the run at each move would take hours, and so end in the test's timeout.
TEST(Game, AMoveIsQuickAtAnyWinLengthAlsoWhenItJoinsTwoRuns) {
  constexpr std::int64_t length = 1'000'001;
  Game game({limit, limit, 1, length + 1});
  for (std::int64_t i = 0; i < length; ++i) {
    if (i != length / 2) game.play({1, i, length - i});
  }
  for (int i = 0; i < 100'000; ++i) {
    game.undo();
    ASSERT_EQ(game.play({1, length - 1, 1}), Status::continues);
    ASSERT_EQ(game.play({1, length / 2, length - length / 2}), Status::continues);
    ASSERT_EQ(game.check({1, length, 0}), Status::won);
    game.undo();
    ASSERT_EQ(game.check({1, length, 0}), Status::continues);
  }
}

TEST(Game, FreeCellsAreLazyAndInOrder) {
  const Game huge = played({limit, limit, 2}, {{0, 0}, {0, 2}});
  auto cell = huge.free_cells().begin();
  EXPECT_EQ(*cell++, (Cell{0, 1}));
  EXPECT_EQ(*cell, (Cell{0, 3}));
  const Game small = played({2, 2, 2}, {{0, 1}, {1, 1}});
  EXPECT_TRUE(std::ranges::equal(small.free_cells(), std::array{Cell{0, 0}, Cell{1, 0}}));
  EXPECT_FALSE(small.full());
  const Game full = played({1, 2, 2}, {{0, 1}, {0, 0}});
  EXPECT_TRUE(full.full());
  EXPECT_EQ(std::ranges::distance(full.free_cells()), 0);
}

TEST(Game, MisuseThrows) {
  Game game({});
  const std::array<Move, 1> moves{};
  EXPECT_THROW(game.play(moves, {}), std::invalid_argument);
  EXPECT_THROW((void)game.move(0), std::out_of_range);
  EXPECT_THROW(Game({limit, limit}).reserve(limit + 1), std::length_error);
}

struct Census {
  std::set<std::array<std::int64_t, 9>> positions;
  std::map<std::int64_t, int> games_by_winner;
  std::map<std::size_t, int> games_by_length;

  void explore(Game& game) {
    std::array<std::int64_t, 9> owners{};
    for (const Move move : game.history())
      owners[static_cast<std::size_t>(move.row * 3 + move.col)] = move.player;
    positions.insert(owners);
    if (game.over()) {
      ++games_by_winner[game.win().value_or(Win{}).player];
      ++games_by_length[game.move_count()];
      return;
    }
    for (const Cell cell : game.free_cells()) {
      game.play({game.turn(), cell.row, cell.col});
      explore(game);
      game.undo();
    }
  }
};

TEST(Game, ThePublishedCountsOfThreeByThree) {
  Game game({});
  Census census;
  census.explore(game);
  EXPECT_EQ(census.positions.size(), 5'478);
  EXPECT_EQ(census.games_by_winner,
            (std::map<std::int64_t, int>{{0, 46'080}, {1, 131'184}, {2, 77'904}}));
  EXPECT_EQ(
      census.games_by_length,
      (std::map<std::size_t, int>{{5, 1'440}, {6, 5'328}, {7, 47'952}, {8, 72'576}, {9, 127'872}}));
}

TEST(Text, EveryStatusHasItsReason) {
  Game game({4, 5, 2});
  const auto reason = [&](Move move) { return explain(game, move, game.play(move)); };
  EXPECT_EQ(reason({1, 0, 0}), "");
  EXPECT_EQ(reason({2, 0, 0}), "cell (0, 0) is taken by player 1");
  EXPECT_EQ(reason({1, 1, 1}), "it is player 2's turn");
  EXPECT_EQ(reason({3, 1, 1}), "players are numbered 1 to 2");
  EXPECT_EQ(reason({2, 4, 0}), "the board has rows 0 to 3 and columns 0 to 4");
  for (const Move move : {Move{2, 3, 0}, {1, 0, 1}, {2, 3, 1}}) game.play(move);
  EXPECT_EQ(reason({1, 0, 2}), "line from (0, 0) to (0, 2)");
  EXPECT_EQ(reason({2, 3, 2}), "player 1 has already won");
}

}  // namespace
}  // namespace inarow
