// The command around the test set. What the set catches is tested by planting faults.
#include <gtest/gtest.h>
#include <simdjson.h>

#include <csignal>

#include "support/process.hpp"

namespace {

using Parts = std::initializer_list<std::string_view>;

constexpr const char* python_game = R"(
class Game:
    def __init__(self, n, k):
        self.n, self.k, self.owners, self.over = n, k, {}, False

    def three(self, player, row, col):
        return any(
            all(self.owners.get((row + i * a, col + i * b)) == player for i in range(j, j + 3))
            for a, b in ((0, 1), (1, 0), (1, 1), (1, -1))
            if (row + a, col + b) in self.owners or (row - a, col - b) in self.owners
            for j in (-2, -1, 0))

    def move(self, player, row, col):
        if self.over:
            return "Game Over"
        if (player != len(self.owners) % self.k + 1 or (row, col) in self.owners
                or not (0 <= row < self.n and 0 <= col < self.n)):
            return "Invalid move"
        self.owners[row, col] = player
        self.over = self.three(player, row, col)
        return f"{player} won" if self.over else "Continue"

def solve(n, k, moves):
    game = Game(n, k)
    return [game.move(*move) for move in moves]
)";

class CheckCommand : public ShellTest {
 protected:
  void SetUp() override {
    ShellTest::SetUp();
    write("right.py", python_game);
  }

  std::string expect(int status, const std::string& arguments, Parts parts) {
    const Outcome outcome = run("TMPDIR=. inarow check " + arguments);
    EXPECT_EQ(outcome.status, status) << arguments << '\n' << outcome.out << outcome.err;
    for (const std::string_view part : parts)
      EXPECT_NE(outcome.out.find(part), std::string::npos) << part << " is not in\n" << outcome.out;
    return outcome.out;
  }

  void expect_failure(const std::string& file, const std::string& source, Parts parts) {
    write(file, source);
    expect(1, "--time 1 --memory 300 " + file, parts);
  }

  // A Python function that runs `statement`, and then is right.
  void expect_failure_of(const std::string& statement, Parts parts) {
    expect_failure("s.py",
                   "import os, time, right\nseen = []\ndef solve(n, k, moves):\n    " + statement +
                       "\n    return right.solve(n, k, moves)\n",
                   parts);
  }

  // Every source here answers "Continue" to all but [1, 0, 0], so that it fails soon, and in a way
  // that shows it to have been called rightly.
  void expect_call(const std::string& file, const std::string& source, const std::string& name) {
    SCOPED_TRACE(source);
    write(file, source);
    const std::string report =
        expect(1, "-o json " + file, {R"("function": ")" + name + '"', R"(Yours is 'Continue!')"});
    EXPECT_EQ(report.find("load_error"), std::string::npos) << report;
  }

  bool any_alive() {
    return run("for p in $(cat pids); do kill -0 $p && exit; done; false").status == 0;
  }
};

TEST_F(CheckCommand, PassesARightFunctionAndKeepsItsPrintsApart) {
  write("s.py", R"(
import right
def solve(n, k, moves):
    print("Game Over")
    yield from right.solve(n, k, moves)
    moves.clear()
assert list(solve(3, 2, [[1, 0, 0]])) == ["Continue"]
print(solve(*eval(input())))
)");
  write("json.py", "raise SystemExit('not the standard one')");
  EXPECT_EQ(
      expect(0, "s.py", {"s.py (solve): passed all ", " s of CPU and ", " MiB"}).find("Game Over"),
      std::string::npos);
  EXPECT_FALSE(std::filesystem::exists(folder / "__pycache__"));
}

TEST_F(CheckCommand, PassesARightCommandWhateverItsLineEnds) {
  expect(0, R"(-- sh -c 'echo debug >&2; inarow judge | sed "s/$/ \r/"; echo')", {"passed all"});
}

TEST_F(CheckCommand, FindsTheSolutionInEveryShapeOfPython) {
  const std::string status = R"("Continue!" if (player, row, col) == (1, 0, 0) else "Continue")";
  const std::string list = "[" + status + " for player, row, col in moves]\n";
  const std::string game = "class Game:\n  def __init__(self, n, k): pass\n";
  expect_call("s.py",
              "def inside(n, row, col): return True\ndef spin(a, b, c):\n  while True: pass\n"
              "def f(a: int, b: int, moves: List[List[int]]): return " +
                  list + "def run(n, k, moves): print(f(n, k, moves))\nsys.exit(3)",
              "f");
  expect_call(
      "s.py",
      "n, k = map(int, sys.stdin.readline().split())\nf = lambda n, k, moves: " + list + "g = f",
      "g");
  expect_call("s.py",
              "def slow(n, k, moves): return ['Continue']\nclass Solution:\n  @staticmethod\n"
              "  def ticTacToe(n, k, moves): return tuple(" +
                  list +
                  ")\n"
                  "if __name__ == '__main__': raise ValueError",
              "Solution.ticTacToe");
  expect_call("s.py",
              game +
                  "  def wins(self, row, col, player): return False\n"
                  "  def put(self, row, col, player): return " +
                  status,
              "Game.put");
  expect_call("s.py",
              game + "  def step(self, move):\n    player, row, col = move\n    return " + status,
              "Game.step");
  expect_call("s.py", game + "  def run(self, moves): return " + list, "Game.run");
}

TEST_F(CheckCommand, FindsTheSolutionInEveryShapeOfJavaScript) {
  const std::string status = R"((player === 1 && row + col === 0 ? "Continue!" : "Continue"))";
  const std::string arrow = "(n, k, moves) => moves.map(([player, row, col]) => " + status + ");\n";
  expect_call("s.js",
              "#!/usr/bin/env node\nconst key = (n, r, c) => r * n + c;\nconst f = " + arrow +
                  "JSON.parse(require('fs').readFileSync(0, 'utf8'));",
              "f");
  expect_call("s.cjs", "'use strict';\nmodule.exports = " + arrow + "process.exit(1);", "default");
  expect_call("s.js", "exports.processMoves = async " + arrow + "const slow = " + arrow,
              "processMoves");
  expect_call("s.js", "import assert from 'assert';\nassert(1);\nexport default " + arrow,
              "default");
  expect_call("s.mjs", "const f = " + arrow + "await new Promise(() => {});", "f");
  expect_call("s.js", "class Solution { process_moves = " + arrow + "}", "Solution.process_moves");
  expect_call("s.js",
              "var Game = function (n, k) { this.n = n; };\n"
              "Game.prototype.move = function (row, col, player) { return " +
                  status + "; };",
              "Game.move");
  expect_call(
      "s.mjs",
      "class Game { constructor(n, k) {} play([player, row, col]) { return " + status + "; } }",
      "Game.play");
}

TEST_F(CheckCommand, AsksOnlyWhereTheChoiceIsOpen) {
  expect_failure("s.py", "def fast(n, k, moves): return 1\ndef slow(n, k, moves): return 2\n",
                 {"not run: the solution may be any of fast, slow. Name it with --function"});
  expect(1, "s.py --function slow", {"s.py (slow): wrong answer", "Your Output:     2\n"});
  expect(1, "s.py --function other", {R"(found no "other")", "There is: fast, slow"});
  expect_failure("s.js", "const add = (a, b) => a + b;", {"not run: found no function"});
}

TEST_F(CheckCommand, DoesNotPassOverABrokenFunctionForTheRightClassBelowIt) {
  std::string source = python_game;
  source.erase(source.rfind("return "), 7);
  expect_failure("s.py", source, {"s.py (solve): wrong answer", "Your Output:     None\n"});
  source.replace(source.find("solve(n, k, moves)"), 18, "check(n, k, m)");
  expect_failure("s.py", source, {"s.py (check): crashed", "NameError"});
}

TEST_F(CheckCommand, TellsAWrapperThatForgotItsReturnFromATestOrAPrint) {
  const std::string helper = "def simulate(n, k, moves): return ['Continue'] * len(moves)\n";
  expect_failure("s.py", helper + "def solve(n, k, moves): simulate(n, k, moves)\n",
                 {"s.py (solve): wrong answer", "Your Output:     None\n"});
  expect_failure("s.py",
                 helper +
                     "def run(n, k, moves): print(simulate(n, k, moves))\n"
                     "def run_test(n, k, moves): return simulate(n, k, moves)\n"
                     "def brute_force(n, k, moves): return simulate(n, k, moves)\n",
                 {"s.py (simulate): wrong answer"});
  expect_failure("s.py", "def solve(k, n, moves): return []\n", {"Its parameters begin k, n"});
}

TEST_F(CheckCommand, CutsDownAndExplainsAWrongAnswer) {
  std::string source = python_game;
  source.replace(source.find("0 <= col"), 8, "col");
  expect_failure("s.py", source,
                 {"Input: (1, 1, [[1, 0, -", "Expected Output: ['Invalid move']\n",
                  "Your Output:     ['Continue']\n", "the board has rows 0 to 0", "\n0  .\n"});
}

TEST_F(CheckCommand, WritesAGameThatStaysLongToAFile) {
  expect_failure_of(
      "if any(player is not player + 0 for player, _, _ in moves[256:] if player <= k): return []",
      {"Input: ./inarow-", "Expected Output: ['Continue', ", ", ...]\n"});
  EXPECT_EQ(run("inarow judge inarow-* | wc -l").out, "257\n");
}

TEST_F(CheckCommand, ShowsTheEarlierCallThatAFaultNeeds) {
  expect_failure_of("seen.append(n)\n    if n == 4 and 5 in seen: return None",
                    {"state kept between calls", "Earlier call: (5, ", "Input: (4, "});
  expect_failure_of("seen.append(n)\n    if n == 2 and 5 in seen: return None",
                    {"state kept between calls in game 005"});
  expect_failure_of("seen.append(n)\n    while len(seen) == 3: pass",
                    {"state kept between calls", "more than 1 s of CPU"});
}

TEST_F(CheckCommand, BlamesStateThatTheFilesOwnCallLeaves) {
  const Parts parts{"state kept between calls in game 001", "calls at the file's top level"};
  expect_failure("s.py",
                 "def f(n, k, moves, out=[]):\n  out += moves\n  return out\nprint(f(3, 2, [1]))",
                 parts);
  expect_failure("s.js",
                 "const out = [];\nconst f = (n, k, moves) => (out.push(...moves), out);\nconst "
                 "demo = f(3, 2, [1]);",
                 parts);
}

TEST_F(CheckCommand, SaysWhenAFaultDoesNotRepeat) {
  expect(1, "-- sh -c 'mkdir once && echo oops; inarow judge'",
         {"wrong answer", "does not fail on this game every time"});
}

TEST_F(CheckCommand, ShowsACrashWithItsMessageAndGame) {
  expect_failure_of("if moves: print('so far'); 1 / 0",
                    {"crashed in game 002", "Input: (1, 1, [[1, 0, 0]])", "line 4, in solve",
                     "ZeroDivisionError", "so far"});
  expect_failure_of("solve(n, k, moves)", {"crashed", "RecursionError"});
  expect_failure_of("sys.exit(0)", {"crashed", "SystemExit"});
  expect_failure_of("os._exit(0)", {"crashed", "exit status 0"});
  expect_failure("s.js", "function f(n, k, moves) { process.exit(0); }",
                 {"crashed", "process.exit(0)"});
  expect_failure("s.py", "def f(:", {"crashed while loading", "SyntaxError"});
  expect_failure("s.js", "\nfunction f(:", {"crashed while loading", "s.js:2", "SyntaxError"});
  expect(1, "-- sh -c 'inarow judge; echo why >&2; exit 3'", {"crashed", "exit status 3", "why\n"});
}

TEST_F(CheckCommand, GivesChildrenTheSignalsThatItIgnores) {
  for (const std::string name : {"PIPE", "XFSZ"})
    expect(1, "-- sh -c 'kill -" + name + " $$'", {"crashed in game 001", "ended by signal"});
}

TEST_F(CheckCommand, FailsTooFewLinesAndTooMany) {
  expect(1, "-- sh -c 'inarow judge | tail -n +2'", {"wrong answer", "Yours is missing."});
  expect(1, "-- sh -c 'inarow judge; echo Done'",
         {"wrong answer", "The first too many is 'Done'."});
}

TEST_F(CheckCommand, StopsWhatHangsFloodsOrEatsMemory) {
  expect_failure_of("while True: pass", {"too slow in game 001", "Input: (3, 2, [])"});
  expect_failure_of("time.sleep(1000)", {"hung in game 001"});
  expect_failure_of("while True: print('x' * 9999)", {"too much output in game 001"});
  expect_failure_of("board = [1] * n",
                    {"too much memory", "more than 300 MiB", "Input: (1000000000, "});
  expect_failure("s.js", "for (;;) console.log('x'.repeat(9999));",
                 {"too much output while loading"});
  expect_failure("s.py", "def f(n, k, moves): return itertools.repeat('Continue')",
                 {"wrong answer"});
  expect(1, "-- yes", {"too much output in game 001"});
  expect(1, "--time 0.2 -- sh -c '(while :; do :; done) & wait'", {"too slow in game 001"});
}

using SlowCheckCommand = CheckCommand;

TEST_F(SlowCheckCommand, FailsTimeThatGrowsFasterThanTheMovesOrWithThePlayers) {
  // The engine answers, so that the function's own time is little more than what it burns.
  const auto check = [&](const std::string& cost, std::string_view reason) {
    write("s.py", R"(import subprocess, time
def solve(n, k, moves):
    end = time.process_time() + )" +
                      cost + R"(
    statuses = subprocess.check_output(["inarow", "judge"], input=str((n, k, moves)), text=True)
    while time.process_time() < end: pass
    return statuses.splitlines()
)");
    expect(1, "s.py", {"too slow", reason});
  };
  check("2 * (len(moves) / 200_000) ** 2", "its time grows faster than the moves");
  check("2 * len(moves) / 200_000 * k / 100_000", "its work grows with the players");
}

TEST_F(SlowCheckCommand, FailsMemoryThatGrowsWithTheBoardWithinTheLimit) {
  write("s.py",
        "import right\ndef solve(n, k, moves):\n"
        "    rows = b'1' * (n // 8 if len(moves) == 1 else 0)\n"
        "    return right.solve(n, k, moves)\n");
  expect(1, "s.py", {"too much memory", "grows with the board", "Input: (1000000000, 2, [[1, "});
}

TEST_F(CheckCommand, OnlyNotesSlownessOnPreparedKeys) {
  write("s.sh",
        "#!/bin/sh\ncat > game\n[ $(sed -n '2{p;q}' game) != 42000 ] || while :; do :; done\nexec "
        "inarow judge game\n");
  run("chmod +x s.sh");
  expect(0, "s.sh", {"passed all", "Note: It is slow on game ", "std::unordered_map"});
}

constexpr const char* leaves_children =
    "sleep 1000 & echo $! >> pids; setsid sleep 1000 & echo $! $$ >> pids; ";

TEST_F(CheckCommand, StopsChildrenThatOutliveOrLeaveTheirParent) {
  write("s.sh", leaves_children + std::string("exit 1"));
  expect(1, "-- sh s.sh", {"crashed"});
  EXPECT_NE(read("pids"), "");
  EXPECT_FALSE(any_alive());
}

TEST_F(CheckCommand, ShowsProgressAndClearsUpAtCtrlC) {
  write("s.sh", leaves_children + std::string("wait"));
  Conversation checker(folder, "exec inarow check --time 100 -- sh s.sh",
                       Conversation::On::terminal);
  checker.hear("Game 1 of ");
  checker.say("\x03");
  checker.hear("interrupted in game 001");
  EXPECT_EQ(checker.wait(), 128 + SIGINT);
  EXPECT_FALSE(any_alive());
}

TEST_F(CheckCommand, ClearsUpEvenWhenKilled) {
  write("s.sh", leaves_children + std::string("touch ready; wait"));
  // The pipe closes when the last of the command's processes has ended.
  run("{ inarow check --time 100 -- sh s.sh & until [ -e ready ]; do sleep 0.01; done; kill -9 $!; "
      "} | cat");
  EXPECT_NE(read("pids"), "");
  EXPECT_FALSE(any_alive());
}

TEST_F(CheckCommand, GivesATableForSeveralFiles) {
  write("none.py", "def f(n, k, moves): pass");
  write("s.cpp", "");
  expect(1, "none.py gone.js s.cpp",
         {"Solution  Verdict                       CPU    Memory  Detail\n"
          "none.py   wrong answer                                 game 001-example-no-moves\n"
          "gone.js   not run                                      No such file or directory\n"
          "s.cpp     not run  ",
          "inarow check -- COMMAND"});
  expect(1, "-- no-such-program", {"not run: cannot start no-such-program: No such file"});
}

TEST_F(CheckCommand, KeepsNamesAndOutputAsTextAlsoInJson) {
  write("\x1b[1m\"\xff.py",
        R"(def f(n, k, moves): print("\x1b[2J\udcff"); return ['\x07"\\\ud800', 7])");
  EXPECT_EQ(expect(1, "?[[]*.py", {"\\x1b[2J"}).find_first_of("\x1b\x07\xff"), std::string::npos);
  simdjson::dom::parser parser;
  const simdjson::dom::element report = parser.parse(expect(1, "-o json ?[[]*.py", {}));
  EXPECT_EQ(std::string_view(report["solution"]), R"(\x1b[1m"\xff.py)");
  EXPECT_EQ(std::string_view(report["verdict"]), "wrong answer");
  EXPECT_FALSE(static_cast<bool>(report["passed"]));
  EXPECT_EQ(simdjson::minify(report["input"]), R"({"n":3,"k":2,"moves":[]})");
  EXPECT_EQ(simdjson::minify(report["output"]), R"(["\\x07\"\\\\ud800",null])");
}

TEST_F(CheckCommand, FailsEvenIfNobodyReadsWhy) {
  EXPECT_EQ(run("exec 3> >(:); wait $!; inarow check -- false >&3").status, 1);
}

TEST_F(CheckCommand, RefusesWrongUsage) {
  for (const std::string arguments :
       {"", "--", "right.py -- cat", "--function f -- cat", "--time 0 right.py",
        "--time nan right.py", "--seed -1 right.py"})
    EXPECT_EQ(run("inarow check " + arguments).status, 2) << arguments;
}

}  // namespace
