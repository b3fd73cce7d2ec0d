// The subcommands, and what each is told. Each returns the exit status.
#pragma once

#include <cstdint>
#include <inarow/record.hpp>
#include <inarow/search.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace cli {

enum class Format : std::uint8_t { lines, python, json, summary };

struct JudgeOptions {
  inarow::PartialRules rules;
  std::vector<std::string> files{"-"};
  Format format = Format::lines;
  bool explain = false;
};

int run_judge(const JudgeOptions& options);

struct SolveOptions {
  inarow::PartialRules rules;
  std::optional<std::string> file;
  inarow::Budget budget;
  bool json = false;
};

int run_solve(const SolveOptions& options);

struct PlayOptions {
  inarow::PartialRules rules;
  std::optional<std::string> file, save;
  std::vector<std::string> computer;
  inarow::Level level = inarow::Level::best;
  inarow::Budget budget;
  std::optional<std::uint64_t> seed;
};

int run_play(const PlayOptions& options);

/// Options that do not fit together or do not fit the game: exit status 2.
class UsageError : public std::runtime_error {
  using runtime_error::runtime_error;
};

}  // namespace cli
