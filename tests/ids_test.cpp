// Players by ID, in words and through the command.
#include <gtest/gtest.h>

#include <inarow/inarow.hpp>

#include "support/process.hpp"

namespace inarow {
namespace {

using Ids = ShellTest;

TEST_F(Ids, MapToSeatsAndBack) {
  const PlayerIds ids{"X", 17, "5"};
  EXPECT_EQ(ids.seat_of("X"), 1);
  EXPECT_EQ(ids.seat_of(17), 2);
  EXPECT_EQ(ids.seat_of("17") + ids.seat_of(5) + ids.seat_of("x") + ids.seat_of(1), 0);
  EXPECT_EQ(ids.seat_spelt("17"), 2);
  EXPECT_EQ(ids.id_of(3), PlayerId("5"));
  EXPECT_THROW((void)ids.id_of(4), std::out_of_range);
  EXPECT_EQ(PlayerIds().seat_of(7), 7);
  EXPECT_THROW(PlayerIds({"\xff"}), std::invalid_argument);
}

TEST_F(Ids, AreDrawnInLine) {
  const Game game = replay({1, 3, 3}, std::vector<Move>{{1, 0, 0}, {2, 0, 1}, {3, 0, 2}});
  EXPECT_EQ(draw_board(game, {}, {"\u274c", "a\n", "\u00e9"}),
            "       0      1      2\n0     \u274c  a\\x0a     [\u00e9]\n");
  EXPECT_EQ(mark_of({}, 1, {"player-0123456789-1"}), "player-..56789-1");
}

TEST_F(Ids, StayTextInEveryForm) {
  write(
      "g",
      R"({"n": 3, "win_length": 1, "players": ["a\"'\\\n\u001b"], "moves": [["a\"'\\\n\u001b", 0, 0]]})");
  EXPECT_EQ(run("inarow judge g").out, R"(a"'\\x0a\x1b won)"
                                       "\n");
  EXPECT_EQ(run("inarow judge g -o summary").out,
            R"(a"'\\x0a\x1b won on move 1 at (0, 0), 0 refused)"
            "\n");
  for (const std::string form : {"json", "python"})
    EXPECT_EQ(run("inarow judge g -o " + form).out, R"(["a\"'\\\u000a\u001b won"])"
                                                    "\n");
  for (const std::string command : {"solve", "play"}) {
    const std::string out = run("inarow " + command + " g").out;
    EXPECT_NE(out.find(R"(\x1b won)"), std::string::npos) << out;
    EXPECT_EQ(out.find('\x1b'), std::string::npos);
  }
}

TEST_F(Ids, AreSavedAndResumed) {
  const std::string out = run("inarow play --ids 'ann, 7' --computer 7 --save g", "0 0\n1 1\n").out;
  for (const char* part : {"Player ann to move", "Player 7 plays 1 1", "is taken by 7."})
    EXPECT_NE(out.find(part), std::string::npos) << out;
  run("inarow play g", "2 2\n");
  const std::string saved =
      R"({"n": 3, "players": ["ann", 7], "moves": [["ann", 0, 0], [7, 1, 1], ["ann", 2, 2]]})"
      "\n";
  EXPECT_EQ(read("g"), saved);
  const Outcome other = run("inarow play g --ids 7,ann", "0 1\n");
  EXPECT_EQ(other.err,
            "inarow: an option sets players to \"7,ann\", where the input has \"ann,7\"\n");
  EXPECT_EQ(read("g"), saved);
  for (const std::string options : {"--ids a,a", "--ids a,", R"(--ids '"a,b"')", "--ids ''",
                                    "--ids a,b -k 2", "--ids a,b --computer c"})
    EXPECT_EQ(run("inarow play " + options).status, 2) << options;
}

TEST_F(Ids, ANumberOfPlayersSaysThatItReplacesThem) {
  EXPECT_EQ(run("inarow judge -k 2", R"({"n": 3, "players": [17, 5], "moves": [[1, 0, 0]]})").err,
            "inarow: an option sets players to 2, where the input has a list\n");
}

TEST_F(Ids, AFullBoardIsTheReason) {
  EXPECT_EQ(run("inarow judge --explain -n 1 --ids X,O", "X 0 0\nX 0 0\nO 0 0\n").out,
            "Continue\nInvalid move: the board is full\nInvalid move: the board is full\n");
}

}  // namespace
}  // namespace inarow
