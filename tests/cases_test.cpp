// The case files, through the library and through the command.
#include <gtest/gtest.h>
#include <simdjson.h>

#include <inarow/inarow.hpp>
#include <sstream>

#include "support/process.hpp"

namespace inarow {
namespace {

using Texts = std::vector<std::string>;

std::vector<Texts> expected_in(const std::string& lines) {
  std::vector<Texts> games;
  simdjson::ondemand::parser parser;
  std::istringstream stream(lines);
  for (std::string line; std::getline(stream, line);) {
    const simdjson::padded_string padded(line);
    auto game = parser.iterate(padded);
    games.emplace_back();
    for (const std::string_view status : game["expected"]) games.back().emplace_back(status);
  }
  return games;
}

class Cases : public ShellTest, public testing::WithParamInterface<const char*> {
 protected:
  std::string lines = read_file(std::string(SOURCE_FOLDER "/tests/cases/") + GetParam() + ".jsonl");
  std::vector<Texts> expected = expected_in(lines);
};

TEST_P(Cases, ThroughTheLibrary) {
  const auto games = read_games(lines);
  ASSERT_GE(games.size(), 5);
  ASSERT_EQ(games.size(), expected.size());
  for (std::size_t i = 0; i < games.size(); ++i) {
    const auto& [rules, moves] = games[i];
    Texts texts;
    for (const Status status : judge(rules, moves))
      texts.push_back(status_text(status, moves[texts.size()].player));
    EXPECT_EQ(texts, expected[i]) << "line " << i + 1;
    if (rules.rows != rules.cols) continue;
    EXPECT_EQ(process_moves(rules.rows, rules.players, moves), expected[i]) << "line " << i + 1;
  }
}

TEST_P(Cases, ThroughTheCommand) {
  std::string output;
  for (const Texts& game : expected) {
    for (const std::string& status : game) output += status + "\n";
    output += "\n";
  }
  const Outcome outcome = run("inarow judge", lines);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out + "\n", output);
}

INSTANTIATE_TEST_SUITE_P(Files, Cases, testing::Values("examples", "faults"),
                         [](const auto& test) { return std::string(test.param); });

}  // namespace
}  // namespace inarow
