// What `inarow play` does to the file that keeps its game.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <thread>

#include "support/process.hpp"

namespace {

constexpr auto pipes = Conversation::On::pipes;

std::string classic(const std::string& moves) {
  return R"({"n": 3, "k": 2, "moves": [)" + moves + "]}\n";
}

testing::AssertionResult has(const std::string& text, std::string_view part) {
  return testing::AssertionResult(text.find(part) != std::string::npos) << text;
}

class SavedGame : public ShellTest {
 protected:
  std::string files() { return run("LC_ALL=C ls -A -I .in -I .out -I .err").out; }

  // As another `inarow play` does while it saves. Closing the result unlocks.
  int lock(const std::string& name) {
    const int descriptor = open((folder / name).c_str(), O_RDWR | O_CLOEXEC);
    EXPECT_EQ(flock(descriptor, LOCK_EX), 0);
    return descriptor;
  }

  // A prefix for a command, which makes the given system calls go wrong. See system_faults.cpp.
  static std::string with_fault(const std::string& fault) {
    return "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD='" SYSTEM_FAULTS "' FAULT=" + fault +
           " ";
  }
};

TEST_F(SavedGame, OfTwoThatMoveAtOnceExactlyOneSucceeds) {
  for (int round = 0; round < 20; ++round) {
    write("g", classic(""));
    Conversation first(folder, "exec inarow play g", pipes);
    Conversation second(folder, "exec inarow play g", pipes);
    first.hear("to move");
    second.hear("to move");
    if (round % 2 == 1) std::filesystem::remove(folder / "g");  // both must create it
    first.say("0 0\nquit\n");
    second.say("1 1\nquit\n");
    const int status = first.wait();
    ASSERT_EQ(second.wait(), 1 - status);
    (status == 0 ? second : first).hear("another program has changed the file");
    EXPECT_EQ(read("g"), classic(status == 0 ? "[1, 0, 0]" : "[1, 1, 1]"));
    EXPECT_EQ(files(), "g\n");
  }
}

TEST_F(SavedGame, NoticesARenameWhileItWaitsForTheLock) {
  write("g", classic(""));
  Conversation game(folder, "exec inarow play g", pipes);
  game.hear("to move");
  const int held = lock("g");
  game.say("0 0\nquit\n");
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
  write("next", classic("[1, 1, 1]"));
  std::filesystem::rename(folder / "next", folder / "g");
  close(held);
  EXPECT_EQ(game.wait(), 1);
  EXPECT_EQ(read("g"), classic("[1, 1, 1]"));
}

TEST_F(SavedGame, GivesUpOnALockThatStaysHeldAndCatchesUpLater) {
  write("g", classic(""));
  const int held = lock("g");
  Conversation game(folder, "exec inarow play g", pipes);
  game.say("0 0\n");
  EXPECT_TRUE(has(game.hear("Player 2"), "g: cannot save: another program keeps the file locked"));
  EXPECT_EQ(read("g"), classic(""));
  close(held);
  game.say("1 1\nquit\n");
  EXPECT_EQ(game.wait(), 0);
  EXPECT_EQ(read("g"), classic("[1, 0, 0], [2, 1, 1]"));
}

TEST_F(SavedGame, KeepsTheOwnerGroupAndMode) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can give a file away";
  write("g", classic(""));
  EXPECT_EQ(run("chown 123:456 g; chmod 640 g; inarow play g", "0 0\n").status, 0);
  EXPECT_EQ(read("g"), classic("[1, 0, 0]"));
  EXPECT_EQ(run("stat -c '%u %g %a' g").out, "123 456 640\n");
  EXPECT_TRUE(has(run(with_fault("chown") + "inarow play g", "1 1\n").out,
                  "g could not keep its owner or group"));
  EXPECT_EQ(run("stat -c '%u %a' g").out, "0 600\n");
}

TEST_F(SavedGame, ReportsAFileSizeLimit) {
  write("g", classic(""));
  const std::string out = run("(ulimit -f 0; inarow play g; echo $?) 2>&1 | cat", "0 0\n").out;
  EXPECT_TRUE(has(out, "g: cannot save: File too large\n"));
  EXPECT_TRUE(out.ends_with("\n1\n")) << out;
  EXPECT_EQ(read("g"), classic(""));
  EXPECT_EQ(files(), "g\n");
}

TEST_F(SavedGame, ReportsAFolderThatFailsToSync) {
  write("g", classic(""));
  const Outcome outcome = run(with_fault("folder") + "inarow play g", "0 0\n1 1\n");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.err, "g: cannot save: Input/output error\n"));
  EXPECT_EQ(read("g"), classic("[1, 0, 0], [2, 1, 1]"));
}

TEST_F(SavedGame, NeedsNeitherHardLinksNorLocksNorAShortName) {
  const std::string name(255, 'g');
  EXPECT_EQ(run(with_fault("link,lock") + "inarow play --save " + name, "0 0\n").status, 0);
  EXPECT_EQ(read(name), classic("[1, 0, 0]"));
  EXPECT_EQ(files(), name + "\n");
}

TEST_F(SavedGame, RemovesAbandonedDraftsAndNothingElse) {
  write("g", classic(""));
  for (int kill = 0; kill < 3; ++kill)
    EXPECT_EQ(run(with_fault("kill") + "inarow play g", "0 0\n").status, 128 + SIGKILL);
  EXPECT_EQ(read("g"), classic(""));
  const std::string left = files();
  const std::string draft = left.substr(0, left.find('\n'));
  ASSERT_EQ(left, draft + "\ng\n");

  const int in_use = lock(draft);
  run("inarow play g", "0 0\n");
  EXPECT_EQ(files(), left);
  close(in_use);

  for (const char* own : {".inarow-draft-00000000-00000000", ".inarow-draft-mine", "g.backup"})
    write(own, classic(""));
  run("inarow play g", "1 1\n");
  EXPECT_EQ(files(), ".inarow-draft-00000000-00000000\n.inarow-draft-mine\ng\ng.backup\n");
}

TEST_F(SavedGame, AClosedOutputHidesNoFailedSave) {
  write("g", classic(""));
  Conversation game(folder, "mkfifo out; exec inarow play g >out", pipes);
  run("until [ -p out ]; do sleep 0.01; done; grep -q 'to move:' out");
  write("g", "something new");
  game.say("0 0\n");
  EXPECT_EQ(game.wait(), 1);
}

TEST_F(SavedGame, LookingBackChangesNothing) {
  const std::string text = R"({"n":3, "k":2, "moves":[[1,0,0], [2,1,1], [1,2,2]]})";
  write("g", text);
  for (const char* typed : {"undo\nquit\n", "undo\nundo\nundo\n", "undo\nundo\n1 1\n"}) {
    for (const std::string command : {"inarow play g", "inarow play g --save g"}) {
      const Outcome outcome = run(command, typed);
      EXPECT_EQ(outcome.status, 0);
      EXPECT_TRUE(has(outcome.out, "g still holds what was undone"));
      EXPECT_EQ(read("g"), text);
    }
  }
  run("inarow play g", "undo\n2 2\n0 1\nundo\nquit\n");
  EXPECT_EQ(read("g"), classic("[1, 0, 0], [2, 1, 1], [1, 2, 2], [2, 0, 1]"));
  EXPECT_EQ(files(), "g\n");
}

TEST_F(SavedGame, KeepsTheOldGameOnceWhenItsMovesAreReplaced) {
  write("g.json", classic("[1, 0, 0], [2, 1, 1]"));
  write("g.old-1.json", "");
  const Outcome outcome = run("chmod 600 g.json; ln -s nowhere g.old-2.json; inarow play g.json",
                              "2 2\nundo\nundo\n0 1\nundo\nundo\n1 0\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(outcome.out, "The old game is kept in g.old-3.json.\n"));
  EXPECT_EQ(read("g.json"), classic("[1, 1, 0]"));
  EXPECT_EQ(read("g.old-1.json"), "");
  EXPECT_EQ(read("g.old-3.json"), classic("[1, 0, 0], [2, 1, 1], [1, 2, 2]"));
  EXPECT_EQ(run("stat -c %a g.old-3.json").out, "600\n");
  EXPECT_EQ(files(), "g.json\ng.old-1.json\ng.old-2.json\ng.old-3.json\n");
}

TEST_F(SavedGame, ReplacesNothingThatItCannotKeep) {
  const std::string name(255, 'g');  // leaves no room for the copy's suffix
  write(name, classic(""));
  EXPECT_EQ(run("inarow play " + name, "0 0\n").status, 0);
  EXPECT_EQ(run("inarow play " + name, "undo\n1 1\n").status, 1);
  EXPECT_EQ(read(name), classic("[1, 0, 0]"));
}

TEST_F(SavedGame, ReplacesItsOwnMovesWithoutACopy) {
  write("g", classic("[1, 0, 0]"));
  run("inarow play g", "1 1\n2 2\nundo\nundo\n0 1\nundo\n");
  EXPECT_EQ(read("g"), classic("[1, 0, 0], [2, 0, 1]"));
  EXPECT_EQ(files(), "g\n");
}

TEST_F(SavedGame, KeepsTheOldGameOnlyIfTheComputerRepliesDifferently) {
  const std::string command = "inarow play g --computer 2 --nodes 100000 --seed 1";
  const std::string best = classic("[1, 0, 0], [2, 1, 1]");  // the only reply that draws
  write("g", best);
  run(command, "undo\n0 0\nundo\n");
  EXPECT_EQ(read("g"), best);
  EXPECT_EQ(files(), "g\n");
  write("g", classic("[1, 0, 0], [2, 0, 1]"));
  run(command, "undo\n0 0\n");
  EXPECT_EQ(read("g"), best);
  EXPECT_EQ(read("g.old-1"), classic("[1, 0, 0], [2, 0, 1]"));
}

TEST_F(SavedGame, SaveTakesANameAsTypedAndLaterMovesGoThere) {
  const Outcome outcome =
      run("inarow play --save g", "0 0\n SAVE  My  Game (2), [b];.JSON \r\n1 1\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(outcome.out, "Every move is saved to My  Game (2), [b];.JSON.\n"));
  EXPECT_EQ(read("g"), classic("[1, 0, 0]"));
  EXPECT_EQ(read("My  Game (2), [b];.JSON"), classic("[1, 0, 0], [2, 1, 1]"));
}

TEST_F(SavedGame, SaveOverwritesNothingElseAndItsFailureCounts) {
  write("thesis", "my thesis");
  write("longer", classic("[1, 0, 0], [2, 1, 1]"));
  for (const std::string& name : std::vector<std::string>{"thesis", "longer", ".", "no/folder", "-",
                                                          "", std::string("a\0b", 3)}) {
    const Outcome outcome = run("inarow play", "0 0\nsave " + name + "\n1 1\n");
    EXPECT_EQ(outcome.status, 1) << name;
    EXPECT_NE(outcome.err, "") << name;
  }
  EXPECT_EQ(files(), "longer\nthesis\n");
  EXPECT_EQ(run("inarow play --save g", "save thesis\n0 0\n").status, 0);
  EXPECT_EQ(read("g"), classic("[1, 0, 0]"));
  EXPECT_EQ(read("thesis"), "my thesis");
  EXPECT_EQ(run("inarow play longer", "undo\nsave ./longer\nsave shorter\n").status, 0);
  EXPECT_EQ(read("longer"), classic("[1, 0, 0], [2, 1, 1]"));
  EXPECT_EQ(read("shorter"), classic("[1, 0, 0]"));
}

TEST_F(SavedGame, TheOneWhoIsToldCanKeepItsGameEvenAfterTheLastMove) {
  const std::string start = "[1, 0, 0], [2, 1, 0], [1, 0, 1], [2, 1, 1], ";
  for (const auto& [typed, move] : {std::pair{"2 0\n", "[1, 2, 0]"}, {"0 2\n", "[1, 0, 2]"}}) {
    write("g", classic(start.substr(0, start.size() - 2)));
    Conversation game(folder, "rm -f mine; exec inarow play g", pipes);
    game.hear("to move");
    run("inarow play g", "2 2\n");
    game.say(std::string(typed) + "save g\nsave mine\nquit\n");
    EXPECT_TRUE(has(game.hear("saved to mine"), "type \"save FILE\""));
    EXPECT_EQ(game.wait(), 0);
    EXPECT_EQ(read("g"), classic(start + "[1, 2, 2]"));
    EXPECT_EQ(read("mine"), classic(start + move));
  }
}

}  // namespace
