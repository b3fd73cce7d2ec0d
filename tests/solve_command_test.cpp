#include <gtest/gtest.h>

#include <csignal>

#include "support/process.hpp"

namespace {

class SolveCommand : public ShellTest {
 protected:
  void expect_start(const std::string& command, std::string_view input, const std::string& start) {
    const Outcome outcome = run(command, input);
    EXPECT_EQ(outcome.status, 0) << command << outcome.err;
    EXPECT_EQ(outcome.out.substr(0, start.size()), start) << command;
  }
};

TEST_F(SolveCommand, TakesRulesAloneOrAGameInAnyFormat) {
  expect_start("inarow solve -n 3 -o json", "", R"({"result": "draw", "move": [)");
  expect_start("inarow solve -n 1e9 -o json", "", R"({"result": "win", "move": [)");
  const std::string win = R"({"result": "win", "move": [0, 2], "nodes": )";
  expect_start("inarow solve -o json", "(3, 2, [[1,0,0],[2,1,0],[1,0,1],[2,1,1]])", win);
  expect_start("inarow solve -o json", R"({"n":3,"k":2,"moves":[[1,0,0],[2,1,0],[1,0,1],[2,1,1]]})",
               win);
  expect_start("inarow solve -n 3 -k 2 -o json", "1 0 0\n2 1 0\n1 0 1\n2 1 1\n", win);
}

TEST_F(SolveCommand, SaysWhatTheResultAloneWouldNot) {
  EXPECT_NE(run("inarow solve -n 4 -k 3").out.find("all the other players together"),
            std::string::npos);
  const Outcome finished =
      run("inarow solve -o json --win-length 1", "(3, 2, [[2,0,0],[1,0,0],[2,1,1]])");
  EXPECT_EQ(finished.out,
            "{\"result\": \"loss\", \"move\": null, \"nodes\": 0, \"variation\": []}\n");
  EXPECT_EQ(finished.err,
            "2 moves were refused and left out (first, move 1: it is player 1's turn).\n"
            "The game is over: 1 won.\n");
  EXPECT_EQ(run("inarow solve", "(1, 2, [[1,0,0]])").out,
            "   0\n0 [X]\n\nThe game is over: the board is full.\n");
}

TEST_F(SolveCommand, GivesAVariationThatJudgeReplays) {
  const auto last_status = [&](const std::string& rules, const std::string& cut) {
    return run("inarow solve " + rules + cut + " | inarow judge " + rules + " | tail -n 1").out;
  };
  const std::string from_text = " | sed -n 's/^Variation: //p'";
  EXPECT_EQ(last_status("-n 1e9 -k 2 --win-length 4", from_text), "1 won\n");
  EXPECT_EQ(last_status("-n 4 --ids X,O", from_text), "X won\n");
  EXPECT_EQ(last_status("-n 1000 -k 5000", R"( -o json | sed 's/.*"variation": //; s/}$//')"),
            "2 won\n");
  EXPECT_NE(run("inarow solve -n 1000 -k 5000").out.find("That is 256 of its"), std::string::npos);
}

TEST_F(SolveCommand, GivesUnknownWhenTheBudgetEnds) {
  for (const std::string budget : {"--nodes 1e3", "--time 0.05 --memory 1"}) {
    expect_start("inarow solve -n 15 --win-length 5 -o json " + budget, "",
                 R"({"result": "unknown", "move": [)");
  }
}

TEST_F(SolveCommand, ShowsProgressAndStopsAtCtrlC) {
  Conversation solver(folder, "exec inarow solve -n 15 --win-length 5", Conversation::On::terminal);
  solver.hear("nodes; Ctrl-C stops");
  solver.signal(SIGINT);
  solver.hear("Result: unknown for player 1 (X)");
  solver.hear("Interrupted");
  EXPECT_EQ(solver.wait(), 0);
}

TEST_F(SolveCommand, RefusesBadInputAndUsage) {
  EXPECT_EQ(run("inarow solve").status, 1);
  EXPECT_EQ(run("inarow solve", "(3, 2, []) (4, 2, [])").err,
            "<stdin>: expected one game, found 2\n");
  for (const std::string option :
       {"--time -1", "--time nan", "--time soon", "--nodes 0.5", "--memory 0"}) {
    EXPECT_EQ(run("inarow solve -n 3 " + option).status, 2) << option;
  }
}

}  // namespace
