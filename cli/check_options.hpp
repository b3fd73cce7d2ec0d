// The options of `inarow check` and `inarow generate`.
#pragma once

#include <fmt/format.h>

#include "check.hpp"
#include "options.hpp"

namespace cli {

inline void add_seed(CLI::App& command, std::uint64_t& seed) {
  add_number(command, "--seed", fmt::format("Another set of games (default {})", seed), 0,
             1'000'000'000'000'000'000,
             [&](auto number) { seed = static_cast<std::uint64_t>(number); });
}

inline void describe_check(CLI::App& command, CheckOptions& options) {
  const auto store_words = [&](const std::vector<std::string>& words) {
    for (const std::string& word : words)
      (follows_dashes(word) ? options.command : options.files).push_back(as_typed(word));
  };
  command
      .add_option_function<std::vector<std::string>>(
          "FILE", store_words, "Solutions in Python or JavaScript, or -- and then a COMMAND")
      ->type_name("");
  add_file(command, "--function", "The function or class to check, if that is not plain",
           options.function)
      ->type_name("NAME");
  const auto store_time = [&](double seconds) {
    if (!(seconds > 0)) throw CLI::ValidationError("--time", "expected more than 0 seconds");
    options.seconds = seconds;
  };
  command
      .add_option_function<double>("--time", store_time,
                                   fmt::format("CPU time for a game (default {})", options.seconds))
      ->type_name("SECONDS");
  add_number(command, "--memory", fmt::format("MiB for a solution (default {})", options.mebibytes),
             1, 1'000'000,
             [&](auto mebibytes) { options.mebibytes = static_cast<std::uint64_t>(mebibytes); });
  add_seed(command, options.seed);
  add_choice(command, "-o,--output", "Form of the output (default text)", options.json,
             {{"text", false}, {"json", true}});
  command.footer(
      R"(A FILE has a function of (n, k, moves), or a class made from (n, k) with a method for a move.
A COMMAND reads "n k", the number of moves and a move a line, and prints a status a line.
This is no sandbox: a solution can do whatever you can.

Examples:
  inarow check solution.py
  inarow check --output json submissions/*.js
  inarow check -- java Solution

Exit status: 0 all passed, 1 not all, 2 wrong usage.)");
}

inline void describe_generate(CLI::App& command, GenerateOptions& options) {
  const auto store_folder = [&](const std::string& name) { options.folder = as_typed(name); };
  command.add_option_function<std::string>("DIR", store_folder, "Gets data/sample and data/secret")
      ->type_name("")
      ->required();
  add_seed(command, options.seed);
  command.footer(R"(Examples:
  inarow generate tictactoe
  inarow generate exam --seed 2718)");
}

}  // namespace cli
