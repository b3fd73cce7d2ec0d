#include <gtest/gtest.h>

#include <check/test_set.hpp>
#include <inarow/read.hpp>
#include <inarow/text.hpp>

#include "support/process.hpp"

namespace {

class GenerateCommand : public ShellTest {};

TEST_F(GenerateCommand, WritesTheSetOfItsSeedWithAnswers) {
  ASSERT_EQ(run("inarow generate new/set --seed 7").status, 0);
  const auto cases = inarow::check::test_set(7);
  for (const auto& next : cases) {
    const bool is_sample = next.role == inarow::check::Role::sample;
    const std::string stem =
        (is_sample ? "new/set/data/sample/" : "new/set/data/secret/") + next.name;
    const inarow::Record game = next.game();
    inarow::RecordCollector found;
    const std::string input = read(stem + ".in");
    inarow::read_games(inarow::source_of(input), {}, found);
    EXPECT_TRUE(std::move(found).without_ids() == std::vector{game}) << stem;
    std::string answer;
    for (const auto& status :
         inarow::process_moves(game.rules.rows, game.rules.players, game.moves))
      answer += status + '\n';
    EXPECT_TRUE(read(stem + ".ans") == answer) << stem;
  }
  EXPECT_EQ(run("find new -type f | wc -l").out, std::to_string(2 * cases.size()) + "\n");
  EXPECT_EQ(run("cat new/set/data/sample/005-*.in").out, "2 3\n4\n1 0 0\n2 2 1\n2 1 1\n3 0 1\n");
}

TEST_F(GenerateCommand, OverwritesNothing) {
  run("mkdir -p a/data/secret b c; echo mine > a/data/secret/1.in; touch b/data; ln -s gone "
      "c/data");
  for (const std::string name : {"a", "b", "c"}) {
    const Outcome outcome = run("inarow generate " + name);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.err, name + "/data: exists already, and is not overwritten\n");
  }
  EXPECT_EQ(run("find a b c -type f | sort; cat a/data/secret/*").out,
            "a/data/secret/1.in\nb/data\nmine\n");
  EXPECT_EQ(run("inarow generate").status, 2);
}

TEST_F(GenerateCommand, LeavesNothingIfItCannotWriteEverything) {
  const Outcome outcome = run("ulimit -f 1000; inarow generate set");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "set/data: cannot write: File too large\n");
  EXPECT_EQ(run("ls -A set").out, "");
}

}  // namespace
