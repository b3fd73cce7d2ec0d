#include <gtest/gtest.h>

#include <csignal>

#include "support/process.hpp"

namespace {

class PlayCommand : public ShellTest {};

testing::AssertionResult has(const std::string& text, std::string_view part) {
  return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

std::string classic(const std::string& moves) {
  return R"({"n": 3, "k": 2, "moves": [)" + moves + "]}\n";
}

TEST_F(PlayCommand, PlaysToAWinOrAFullBoardThroughAPipe) {
  const Outcome win = run("inarow play",
                          "\xEF\xBB\xBF"
                          "0 0\r\n(1, 0)\n\n0,1\n 1\t1 \n0 2\n");
  EXPECT_EQ(win.status, 0);
  EXPECT_TRUE(win.out.ends_with("0 *X**X**X*\n1  O  O  .\n2  .  .  .\n\n1 won\n")) << win.out;
  EXPECT_FALSE(has(win.out, "\x1b"));
  EXPECT_TRUE(run("inarow play -n 1", "0 0").out.ends_with("the board is full.\n"));
}

TEST_F(PlayCommand, ExplainsRefusalsAndSlipsAndAsksAgain) {
  const std::string out =
      run("inarow play --save g",
          "undo\n1 1\n1 1\n3 0\n1 O\x1b\n2 0 0\nview 9 9\nHELP\nhint\nquit\n0 0\n")
          .out;
  for (const char* part :
       {"nothing to undo", "cell (1, 1) is taken by player 1",
        "Invalid move: the board has rows 0 to 2", "found \"1 O\\x1b\"", "found \"2 0 0\"",
        "off the board", "ask the computer", "(?)", "Hint: "}) {
    EXPECT_TRUE(has(out, part)) << part;
  }
  EXPECT_EQ(read("g"), classic("[1, 1, 1]"));
}

TEST_F(PlayCommand, ShowsAWindowOnAHugeBoard) {
  const std::string out = run("inarow play -n 1e9 -k 1e5", "999999999 999999999\nview 0 0\n").out;
  EXPECT_TRUE(has(out, "to 999999999\n"));
  EXPECT_TRUE(has(out, "[1]\n"));
  EXPECT_TRUE(has(out, "Rows 0 to 19, columns 0 to "));
}

TEST_F(PlayCommand, ComputersPlayOnAfterTheInputEndsAndUndoSkipsThem) {
  EXPECT_TRUE(run("inarow play --computer 1,2").out.ends_with("the board is full.\n"));
  const std::string command =
      "inarow play -n 9 -k 3 --win-length 5 --computer 2-3 --nodes 100 --seed 1 --save ";
  run(command + "once", "4 4\n8 8\n");
  run(command + "undone", "4 4\n0 0\nundo\n8 8\n");
  EXPECT_TRUE(has(read("once"), ", [3, "));
  EXPECT_EQ(read("undone"), read("once"));
  for (const std::string seats : {"3", "0", "2-1", "x", "1-"})
    EXPECT_EQ(run("inarow play --computer " + seats).status, 2) << seats;
}

TEST_F(PlayCommand, HasColourOnATerminalUnlessAskedNotTo) {
  for (const bool colour : {true, false}) {
    Conversation game(folder,
                      std::string(colour ? "" : "NO_COLOR=1 ") + "exec inarow play --computer 2",
                      Conversation::On::terminal);
    game.hear("Player 1 (X) to move: ");
    game.say("0 0\n");
    game.hear("Player 2 (O) plays 1 1.");
    EXPECT_EQ(bool{has(game.hear("to move: "), "\x1b[")}, colour);
    game.say("quit\n");
    EXPECT_EQ(game.wait(), 0);
  }
}

TEST_F(PlayCommand, AKillLosesNothingAndTheGameResumes) {
  Conversation game(folder, "exec inarow play --save g.json", Conversation::On::pipes);
  game.say("0 0\n");
  game.hear("Player 2 (O) to move");
  game.signal(SIGKILL);
  game.wait();
  EXPECT_EQ(read("g.json"), classic("[1, 0, 0]"));
  EXPECT_EQ(run("chmod 600 g.json; ln -s g.json link; inarow play link", "1 1\n").status, 0);
  EXPECT_EQ(run("inarow play g.json --save ./g.json", "2 2\n").status, 0);
  EXPECT_EQ(read("g.json"), classic("[1, 0, 0], [2, 1, 1], [1, 2, 2]"));
  EXPECT_EQ(run("ls; stat -c %a g.json; readlink link").out, "g.json\nlink\n600\ng.json\n");
}

TEST_F(PlayCommand, NeverOverwritesAnythingElse) {
  for (const std::string& text :
       {std::string("my thesis"), std::string("(3, 2, [])"), classic("[2, 0, 0]"),
        classic("") + classic(""),
        std::string(R"({"n": 3, "k": 2, "moves": [], "name": "mine"})")}) {
    write("f", text);
    EXPECT_EQ(run("inarow play --save f", "1 1\n").status, 1) << text;
    EXPECT_EQ(run("inarow play f --save f", "1 1\n").status, 1) << text;
    run("inarow play f", "1 1\n");
    EXPECT_EQ(read("f"), text);
  }
  write("f", classic("[1, 0, 0]"));
  EXPECT_TRUE(has(run("inarow play --save f").err, "not overwritten"));
  EXPECT_TRUE(has(run("inarow play f -n 5", "1 1\n").out, "stays as it is"));
  EXPECT_EQ(read("f"), classic("[1, 0, 0]"));
  EXPECT_EQ(run("inarow play --save .").status, 1);
  EXPECT_EQ(run("ln -s nowhere link; inarow play --save link").status, 1);
  EXPECT_TRUE(has(run("inarow play --save no/such/folder").err, "cannot save"));
}

TEST_F(PlayCommand, LeavesAFileThatWasChangedMeanwhile) {
  Conversation game(folder, "exec inarow play --save f", Conversation::On::pipes);
  game.hear("to move");
  write("f", "something new");
  game.say("0 0\nquit\n");
  game.hear("another program has changed the file");
  EXPECT_EQ(game.wait(), 1);
  EXPECT_EQ(read("f"), "something new");
}

}  // namespace
