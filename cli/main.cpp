// The command line: options in, one subcommand run, an exit status out.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <inarow/number.hpp>
#include <map>
#include <sstream>

#include "check_options.hpp"
#include "commands.hpp"
#include "input_file.hpp"
#include "options.hpp"
#include "output.hpp"

namespace cli {
namespace {

// An ID is a number if it is written just as that number would be.
inarow::PlayerIds ids_named(const std::string& list) try {
  std::vector<inarow::PlayerId> ids;
  std::istringstream stream(list + ',');
  for (std::string name; std::getline(stream >> std::ws, name, ',');) {
    name.erase(name.find_last_not_of(' ') + 1);
    if (name.starts_with('"') && !name.ends_with('"'))
      throw std::invalid_argument("an ID with a comma must be given in a file");
    const auto number = inarow::whole_number(name);
    const bool plain = number && std::to_string(*number) == name &&
                       std::abs(*number) <= inarow::PlayerIds::largest;
    ids.push_back(plain ? inarow::PlayerId(*number) : name);
  }
  return inarow::PlayerIds(std::move(ids));
} catch (const std::invalid_argument& error) {
  throw CLI::ValidationError("--ids", error.what());
}

void add_rule_options(CLI::App& command, inarow::PartialRules& rules) {
  const auto add = [&](const char* names, const char* help,
                       const std::function<void(std::int64_t)>& store) {
    return add_number(command, names, help, 1, inarow::limit, store)->group("Rules");
  };
  auto* size = add("-n,--size", "Rows and columns of a square board",
                   [&](auto n) { rules.rows = rules.cols = n; });
  add("--rows", "Rows of the board", [&](auto rows) { rules.rows = rows; })->excludes(size);
  add("--cols", "Columns of the board", [&](auto cols) { rules.cols = cols; })->excludes(size);
  auto* players = add("-k,--players", "Number of players", [&](auto k) { rules.players = k; });
  const auto store_ids = [&](const std::string& list) { rules.ids = ids_named(as_typed(list)); };
  command
      .add_option_function<std::string>("--ids", store_ids,
                                        "The players' IDs in turn order, such as X,O")
      ->type_name("IDS")
      ->group("Rules")
      ->excludes(players);
  add("--win-length", "Marks in a row that win (default 3)",
      [&](auto length) { rules.win_length = length; });
}

void describe_judge(CLI::App& command, JudgeOptions& options) {
  const auto store_files = [&](const std::vector<std::string>& names) {
    options.files.clear();
    for (const std::string& name : names) options.files.push_back(as_typed(name));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "FILE", store_files, "JSON, the problem's notation or a table (default: standard input)")
      ->type_name("");
  add_choice(command, "-o,--output", "Form of the output (default lines)", options.format,
             {{"lines", Format::lines},
              {"python", Format::python},
              {"json", Format::json},
              {"summary", Format::summary}});
  command.add_flag("--explain", options.explain,
                   "Add the reason to each refusal, and the line to a win");
  add_rule_options(command, options.rules);
  command.footer(R"(Examples:
  echo '(5, 2, [[1, 0, 0], [2, 0, 0]])' | inarow judge --explain
  inarow judge -n 1e9 -k 3 moves.csv
  inarow judge --output summary games.jsonl)");
}

void add_budget_options(CLI::App& command, inarow::Budget& budget, const std::string& time_help) {
  const auto store_time = [&](double seconds) {
    if (!(seconds >= 0)) throw CLI::ValidationError("--time", "expected 0 or more seconds");
    budget.seconds = seconds;
  };
  command.add_option_function<double>("--time", store_time, time_help)->type_name("SECONDS");
  add_number(command, "--nodes", "Positions to search; alone, it makes the answer repeatable", 0,
             1'000'000'000'000'000'000, [&](auto nodes) { budget.nodes = nodes; });
  add_number(command, "--memory",
             fmt::format("MiB for the search's tables (default {})", budget.memory >> 20), 1,
             1'000'000, [&](auto mebibytes) {
               // More than a 32-bit program can address is no limit at all.
               budget.memory = std::min(static_cast<std::size_t>(mebibytes), SIZE_MAX >> 20) << 20;
             });
}

void describe_solve(CLI::App& command, SolveOptions& options) {
  add_file(command, "FILE",
           "A game in any format (default: standard input, or the rules' empty board)",
           options.file);
  add_choice(command, "-o,--output", "Form of the output (default text)", options.json,
             {{"text", false}, {"json", true}});
  add_budget_options(command, options.budget,
                     "Time to search (default 60, unless --nodes is given)");
  add_rule_options(command, options.rules);
  command.footer(R"(With three or more players, all the others are taken to play together.

Examples:
  inarow solve --rows 6 --cols 5 --win-length 4
  echo '(3, 2, [[1, 0, 0], [2, 0, 1]])' | inarow solve --output json)");
}

void describe_play(CLI::App& command, PlayOptions& options) {
  add_file(command, "FILE", "A game to resume", options.file);
  const auto store_seats = [&](const std::vector<std::string>& names) {
    for (const std::string& name : names) options.computer.push_back(as_typed(name));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--computer", store_seats, "The computer's seats, such as 2,3 or 2-9, or IDs")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name("SEATS");
  std::map<std::string, inarow::Level> levels;
  for (const char* name : {"easy", "normal", "best"}) levels[name] = inarow::level_named(name);
  add_choice(command, "--level", "The computer's strength (default best)", options.level, levels);
  add_file(command, "--save", "Keep the game in this file, after every move", options.save);
  add_budget_options(command, options.budget,
                     "The computer's time for a move (default 1, unless --nodes is given)");
  add_number(command, "--seed", "With --nodes, makes the computer's moves repeatable", 0,
             1'000'000'000'000'000'000, [&](auto seed) { options.seed = seed; });
  add_rule_options(command, options.rules);
  command.footer(R"(Examples:
  inarow play --computer 2
  inarow play -n 7 -k 3 --computer 2,3 --save game.json
  inarow play game.json --computer 2,3)");
}

int run(int argc, char** argv) {
  // With no options there is nothing to parse, and setting up a parser takes longer than a short
  // game.
  const std::span<char*> words(argv, static_cast<std::size_t>(argc));
  if (words.size() >= 2 && words[1] == std::string_view("judge") &&
      std::ranges::none_of(words.subspan(2), [](const char* word) { return *word == '-'; })) {
    JudgeOptions options;
    if (words.size() > 2) options.files.assign(words.begin() + 2, words.end());
    return run_judge(options);
  }

  CLI::App app("Tic-tac-toe for any number of players on a board of any size.", "inarow");
  app.set_version_flag("--version", "inarow " INAROW_VERSION);
  app.require_subcommand(0, 1);
  app.footer(R"(Examples:
  echo '(5, 2, [[1, 0, 0], [2, 1, 0]])' | inarow judge
  inarow solve -n 4 --win-length 4
  inarow play --computer 2
  inarow check solution.py
  inarow judge --help

Exit status: 0 done, 1 input or output failed, 2 wrong usage.)");
  // Only the subcommand that is named sets up its options, which takes longer than a short game.
  std::function<int()> chosen;
  const auto add = [&]<class Options>(const char* name, const char* summary,
                                      void (*describe)(CLI::App&, Options&),
                                      int (*run_it)(const Options&)) {
    CLI::App* const command = app.add_subcommand(name, summary);
    command->preparse_callback([=, &chosen](std::size_t /*arguments*/) {
      const auto options = std::make_shared<Options>();
      describe(*command, *options);
      chosen = [=] { return run_it(*options); };
    });
  };
  add("judge", "Give every attempted move its status", describe_judge, run_judge);
  add("solve", "Prove what the player to move can force", describe_solve, run_solve);
  add("play", "Play in the terminal", describe_play, run_play);
  add("check", "Check your own solution to the problem", describe_check, run_check);
  add("generate", "Write the test set for a judge", describe_generate, run_generate);

  try {
    app.parse(shielded_arguments(argc, argv));
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    Output output;
    output.write(text.str());
    output.flush();
    return 0;
  } catch (const CLI::ParseError& error) {
    throw UsageError(inarow::printable(without_shields(error.what())));
  }
  if (chosen) return chosen();
  print_error(app.help());
  return 2;
}

}  // namespace
}  // namespace cli

int main(int argc, char** argv) try {
  // A closed pipe is then a failed write, which ends the run quietly.
  std::signal(SIGPIPE, SIG_IGN);
  // So is a file-size limit, which is reported.
  std::signal(SIGXFSZ, SIG_IGN);
  return cli::run(argc, argv);
} catch (const cli::OutputClosed&) {
  return 0;
} catch (const cli::UsageError& error) {
  cli::print_error(fmt::format("inarow: {} (see --help)\n", error.what()));
  return 2;
} catch (const cli::FileError& error) {
  cli::print_error(fmt::format("{}\n", error.what()));
  return 1;
} catch (const std::bad_alloc&) {
  cli::print_error("inarow: out of memory\n");
  return 1;
} catch (const std::exception& error) {
  cli::print_error(fmt::format("inarow: {}\n", error.what()));
  return 1;
}
