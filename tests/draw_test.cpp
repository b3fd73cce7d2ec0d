#include <gtest/gtest.h>

#include <inarow/inarow.hpp>

namespace {

using namespace inarow;

Game played(const Rules& rules, std::initializer_list<Cell> cells) {
  Game game(rules);
  for (const Cell cell : cells) game.play({game.turn(), cell.row, cell.col});
  return game;
}

TEST(Draw, ShowsTheLastMoveAndASuggestion) {
  EXPECT_EQ(draw_board(played({}, {{0, 0}, {1, 1}}), {.suggestion = Cell{2, 2}}),
            "   0  1  2\n"
            "0  X  .  .\n"
            "1  . [O] .\n"
            "2  .  . (?)\n");
}

TEST(Draw, ShowsTheWinningLineAndNothingElseInLineWithIt) {
  EXPECT_EQ(draw_board(played({4, 4, 2, 2}, {{0, 3}, {2, 1}, {3, 0}, {3, 3}, {1, 2}})),
            "   0  1  2  3\n"
            "0  .  .  . *X*\n"
            "1  .  . *X* .\n"
            "2  .  O  .  .\n"
            "3  X  .  .  O\n");
}

TEST(Draw, ShowsAWindowOnAHugeBoard) {
  const Game game = played({limit, limit, 3}, {{limit - 2, limit - 2}, {limit - 1, limit - 1}});
  EXPECT_EQ(draw_board(game, {.rows = 2, .width = 24}),
            "Rows 1999999998 to 1999999999,\ncolumns 1999999997 to 1999999999\n"
            "           997 998 999\n"
            "1999999998   .   1   .\n"
            "1999999999   .   .  [2]\n");
  EXPECT_EQ(draw_board(game, {.centre = Cell{-5, INT64_MIN}, .rows = 1, .width = 0}),
            "Rows 0 to 0,\ncolumns 0 to 0\n    0\n0   .\n");
}

}  // namespace
