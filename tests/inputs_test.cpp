// inputs.jsonl, through the library and the command. The packages' tests run the same file.
#include <gtest/gtest.h>
#include <simdjson.h>

#include <inarow/inarow.hpp>

#include "support/dice.hpp"
#include "support/printing.hpp"
#include "support/process.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace inarow {
namespace {

struct Case {
  std::string name, input, error;
  PartialRules options;
  std::vector<NamedRecord> games;
};

PlayerId id_in(simdjson::dom::element id) {
  return id.is_string() ? PlayerId(std::string(id.get_string().value())) : id.get_int64().value();
}

PartialRules rules_in(simdjson::simdjson_result<simdjson::dom::element> object) {
  const auto rule = [&](const char* name) {
    std::int64_t value = 0;
    return object[name].get(value) == simdjson::SUCCESS ? std::optional(value) : std::nullopt;
  };
  PartialRules rules{rule("rows"), rule("cols"), rule("players"), rule("win_length")};
  if (simdjson::dom::array list; object["players"].get(list) == simdjson::SUCCESS) {
    std::vector<PlayerId> ids;
    for (const simdjson::dom::element id : list) ids.push_back(id_in(id));
    rules.ids = PlayerIds(ids);
  }
  return rules;
}

std::vector<Case> cases() {
  std::vector<Case> all;
  simdjson::dom::parser parser;
  for (simdjson::dom::element line : parser.load_many(SOURCE_FOLDER "/tests/inputs.jsonl")) {
    const auto text = [&](const char* key) { return std::string(line[key].get_string().value()); };
    Case& one =
        all.emplace_back(Case{text("name"), text("input"), "", rules_in(line["options"]), {}});
    if (line["games"].error() != simdjson::SUCCESS) {
      one.error = text("error");
      continue;
    }
    for (const simdjson::dom::element game : line["games"]) {
      const PartialRules rules = rules_in(game["rules"]);
      NamedRecord& record = one.games.emplace_back(NamedRecord{{rules.complete(), {}}, rules.ids});
      for (const simdjson::dom::element move : game["moves"]) {
        const PlayerId id = id_in(move.at(0));
        std::int64_t seat = std::visit([&](const auto& any) { return rules.ids.seat_of(any); }, id);
        if (seat == 0 && !rules.ids.empty()) {
          record.strangers.push_back(id);
          seat = -std::ssize(record.strangers);
        }
        record.moves.push_back({seat, move.at(1), move.at(2)});
      }
    }
  }
  EXPECT_GT(all.size(), 80);
  return all;
}

using Inputs = ShellTest;

TEST_F(Inputs, ThroughTheLibrary) {
  for (const auto& [name, input, error, options, games] : cases()) {
    try {
      EXPECT_EQ(read_named_games(input, options), games) << name;
    } catch (const ReadError& fault) {
      EXPECT_EQ(fault.what(), error) << name;
    }
  }
}

TEST_F(Inputs, ThroughTheCommand) {
  for (const auto& [name, input, error, options, games] : cases()) {
    std::string command = "inarow judge --explain";
    for (const auto& [option, value] : {std::pair{" --rows ", options.rows},
                                        {" --cols ", options.cols},
                                        {" -k ", options.players},
                                        {" --win-length ", options.win_length}}) {
      if (value) command += option + std::to_string(*value);
    }
    for (std::int64_t seat = 1; seat <= options.ids.size(); ++seat)
      command += (seat == 1 ? " --ids '" : ",'") + options.ids.name_of(seat) + "'";
    std::string clean;
    for (const NamedRecord& game : games) clean += to_json(game);
    const Outcome outcome = run(command, input);
    EXPECT_EQ(outcome.status, error.empty() ? 0 : 1) << name;
    EXPECT_EQ(outcome.err, error.empty() ? "" : "<stdin>:" + error + "\n") << name;
    if (error.empty()) {
      EXPECT_EQ(outcome.out, run("inarow judge --explain", clean).out) << name;
    }
  }
}

// The fuzzer's checks, which abort, on seeded splices of the cases.
TEST_F(Inputs, SplicedAtRandom) {
  const std::vector<Case> all = cases();
  Dice dice(1);
  const auto any = [&] { return all[dice.bits() % all.size()].input; };
  for (int round = 0; round < 20'000; ++round) {
    std::string text = any();
    for (std::int64_t edits = 1 + dice.below(3); edits > 0; --edits) {
      const std::string other =
          dice.one_in(9) ? std::string(1, static_cast<char>(dice.bits())) : any();
      text.replace(dice.bits() % (text.size() + 1), dice.bits() % 4, other,
                   dice.bits() % other.size(), dice.pick({0U, 1U, 3U, 20U, 200U}));
    }
    ASSERT_EQ(
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()), 0);
  }
}

TEST_F(Inputs, GamesOfEarlierReleases) {
  const Record stored{{1'000'000'000, 2'000'000'000, 3, 4},
                      {{1, 0, 0}, {2, 999'999'999, 999'999'999}, {3, 5, 5}}};
  for (const std::string name : {"command.json", "javascript.json"}) {
    write(name, read_file(SOURCE_FOLDER "/tests/released/" + name));
    EXPECT_EQ(read_games(read(name)), std::vector{stored});
    EXPECT_EQ(run("inarow play " + name, "7 7\n").status, 0);
    Record longer = stored;
    longer.moves.push_back({1, 7, 7});
    EXPECT_EQ(read_games(read(name)), std::vector{longer});
  }
}

}  // namespace
}  // namespace inarow
