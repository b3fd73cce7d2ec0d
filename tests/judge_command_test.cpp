#include <gtest/gtest.h>

#include "support/process.hpp"

namespace {

using JudgeCommand = ShellTest;

constexpr const char* two_games =
    "(3, 1, [[1, 0, 0], [2, 0, 0], [1, 0, 1], [1, 0, 2], [1, 2, 2]])\n(3, 2, [[2, 0, 0]])";

TEST_F(JudgeCommand, WritesEveryForm) {
  EXPECT_EQ(run("inarow judge -", two_games).out,
            "Continue\nInvalid move\nContinue\n1 won\nGame Over\n\nInvalid move\n");
  EXPECT_EQ(run("inarow judge --output python", two_games).out,
            "['Continue', 'Invalid move', 'Continue', '1 won', 'Game Over']\n['Invalid move']\n");
  EXPECT_EQ(run("inarow judge --output json", "(3, 2, []) (1, 1, [[1, 0, 0], [1, 0, 0]])").out,
            "[]\n[\"Continue\", \"Invalid move\"]\n");
  EXPECT_EQ(run("inarow judge --output python --explain", "(3, 2, [[2, 0, 0]])").out,
            "[\"Invalid move: it is player 1's turn\"]\n");
}

TEST_F(JudgeCommand, SummarisesSeveralFilesAndGoesOnPastABadOne) {
  write("a", two_games);
  write("b", "1 2\n2 0 0\n1 0 0\n2 0 0\n");
  const Outcome outcome = run("inarow judge --output summary a missing . b");
  EXPECT_EQ(outcome.out,
            "a: 1 won on move 4 at (0, 2), 2 refused\na: unfinished, 1 refused\nb: draw on move 2 "
            "at (0, 0), 2 refused\n");
  EXPECT_EQ(outcome.err, "missing: No such file or directory\n.: Is a directory\n");
  EXPECT_EQ(outcome.status, 1);
}

TEST_F(JudgeCommand, OptionsOverrideTheGame) {
  EXPECT_EQ(run("inarow judge --rows 1e9 -k 1 --win-length 2",
                "(3, 2, [[1, 7, 0], [1, 8, 3], [1, 8, 0]])")
                .out,
            "Continue\nInvalid move\n1 won\n");
}

TEST_F(JudgeCommand, SaysOnceThatAnOptionOverridesARule) {
  write("a", two_games);
  EXPECT_EQ(run("inarow judge -n 4 -k 2 --win-length 4 a a").err,
            "inarow: an option sets n to 4, where the input has 3\n"
            "inarow: an option sets k to 2, where the input has 1\n");
  EXPECT_EQ(run("inarow judge -n 3 a").err, "");
  EXPECT_EQ(run("inarow solve --cols 4", "(3, 2, [])").err,
            "inarow: an option sets cols to 4, where the input has 3\n");
}

TEST_F(JudgeCommand, AFileHasTheNameThatWasTyped) {
  write("final", "(3, 2, [[2, 0, 0]])");
  for (const std::string name : {"[final]", "[a,b]", "[]", "++", "%%", "{}", "solve", "\x01x"}) {
    write(name, "(3, 2, [[1, 0, 0]])");
    EXPECT_EQ(run("inarow judge '" + name + "' final").out, "Continue\n\nInvalid move\n") << name;
    EXPECT_TRUE(run("inarow solve -o json '" + name + "'").out.starts_with(R"({"result": "draw")"));
    EXPECT_NE(run("inarow play '" + name + "'").out.find("[X]"), std::string::npos) << name;
  }
}

TEST_F(JudgeCommand, RowsAboveAFaultKeepTheirStatuses) {
  write("moves.csv", "1,0,0\n2,x,0\n");
  const Outcome outcome = run("inarow judge -n 3 -k 2 moves.csv");
  EXPECT_EQ(outcome.out, "Continue\n");
  EXPECT_EQ(outcome.err, "moves.csv:2:3: expected a whole number for the row, found \"x\"\n");
  EXPECT_EQ(outcome.status, 1);
}

// A pipe is always read in one piece.
TEST_F(JudgeCommand, ALargeFileGivesWhatAPipeGives) {
  const auto games = [](int count) {
    std::string lines;
    for (int i = 0; i < count; ++i) {
      lines += R"({"n": )" + std::to_string(1 + i % 7) +
               R"(, "k": 1, "moves": [[1, 0, 0], [1, 0, )" + std::to_string(i % 3) +
               "], [1, 0, 2]]}\n";
    }
    return lines;
  };
  const std::string half = games(20'000);
  for (const std::string& middle :
       {std::string(), std::string("{\"n\": 3}\n"), std::string("(3, 2, [])\n# win_length = 4\n"),
        R"({"n": 3, "k": 1, "moves": [], "a": [)" + std::string(600'000, ' ') + "\n{}]}\n"}) {
    write("f", std::string(half).append(middle).append(half));
    for (const std::string options : {"", "-o summary -k 2", "-o python --explain"}) {
      const Outcome whole = run("cat f | inarow judge " + options);
      const Outcome parts = run("inarow judge <f " + options);
      EXPECT_GT(whole.out.size(), 400'000);
      EXPECT_TRUE(parts.out == whole.out) << options << middle.substr(0, 40);
      EXPECT_EQ(parts.err, whole.err);
      EXPECT_EQ(parts.status, whole.status);
    }
  }
}

TEST_F(JudgeCommand, WrongUsageIsStatusTwo) {
  for (const std::string options : {"", "jduge", "judge --output xml", "judge -n 0",
                                    "judge -n 3 --rows 3", "judge --win-length 4294967299"}) {
    const Outcome outcome = run("inarow " + options, two_games);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_NE(outcome.err, "");
  }
  EXPECT_TRUE(run("inarow --version").out.starts_with("inarow 0."));
  EXPECT_NE(run("inarow judge --help").out.find("Examples:"), std::string::npos);
}

TEST_F(JudgeCommand, AnswersEachLineOfALiveTable) {
  Conversation referee(folder, "cat | inarow judge -n 9 -k 2 | cat", Conversation::On::pipes);
  for (const auto& [line, status] : {std::pair{"1 0 0\n", "Continue\n"},
                                     {"2,0,0\r", "Invalid move\n"},
                                     {"\n# note\n2 1 1\n\n1 ", "Continue\n"},
                                     {"2 2\n", "Continue\n"}}) {
    referee.say(line);
    EXPECT_EQ(referee.hear("\n"), status);
  }
}

TEST_F(JudgeCommand, AnswersEachLiveGame) {
  for (const char* game :
       {"{\"n\": 3, \"k\": 2, \"moves\": [[1, 0, 0]]}\n", "(3, 2, [[1, 0, 0]])\n"}) {
    Conversation referee(folder, "exec inarow judge --output json", Conversation::On::pipes);
    for (int i = 0; i < 2; ++i) {
      referee.say(game);
      EXPECT_EQ(referee.hear("\n"), "[\"Continue\"]\n");
    }
  }
}

TEST_F(JudgeCommand, SaysWhatItWaitsForOnATerminal) {
  Conversation terminal(folder, "exec inarow judge", Conversation::On::terminal);
  terminal.hear("Ctrl-D");
  terminal.say("3 2\n1 0 0\n");
  terminal.hear("Continue");
  terminal.say("\x04");
  EXPECT_EQ(terminal.wait(), 0);
}

TEST_F(JudgeCommand, ShowsProgressOfALongRunOnATerminal) {
  Conversation terminal(folder, "yes 1 0 0 | inarow judge -n 3 -k 2 --output summary",
                        Conversation::On::terminal);
  EXPECT_NE(terminal.hear(" MB").find("<stdin>: "), std::string::npos);
  terminal.say("\x03");
}

TEST_F(JudgeCommand, AClosedPipeIsQuietAndAFullDiskIsNot) {
  const Outcome closed =
      run("yes 1 0 0 | inarow judge -n 3 -k 2 | head -n 1; exit ${PIPESTATUS[1]}");
  EXPECT_EQ(closed.out + closed.err, "Continue\n");
  EXPECT_EQ(closed.status, 0);
  const Outcome full = run("inarow judge >/dev/full", two_games);
  EXPECT_EQ(full.err, "inarow: cannot write the output: No space left on device\n");
  EXPECT_EQ(full.status, 1);
}

TEST_F(JudgeCommand, LongInputNeedsLittleMemoryAndRunningOutIsAMessage) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizer reserves more than any cap";
#endif
  const std::string capped =
      " | (ulimit -v 50000; inarow judge -n 1e9 -k 2 --output summary) | tail -n 1";
  EXPECT_EQ(run("yes 1 0 0 | head -n 20000000" + capped).out, "unfinished, 19999999 refused\n");
  EXPECT_EQ(
      run(R"(yes '{"moves": [[1, 0, 0]], "a": {}, "note": "a line of some length to make many bytes"}' | head -n 1000000)" +
          capped)
          .out,
      "unfinished, 0 refused\n");
  EXPECT_EQ(run("seq 9000000 | awk '{print 2 - $1 % 2, $1, 0}'" + capped).err,
            "<stdin>: out of memory\n");
}

}  // namespace
