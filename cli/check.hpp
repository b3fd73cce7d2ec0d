// The subcommands on the test set, and their options. Each returns the exit status.
#pragma once

#include <check/test_set.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace cli {

struct CheckOptions {
  std::vector<std::string> files, command;
  std::optional<std::string> function;
  double seconds = 10;
  std::uint64_t mebibytes = 2048;
  std::uint64_t seed = inarow::check::default_seed;
  bool json = false;
};

void describe_check(CLI::App& command, CheckOptions& options);
int run_check(const CheckOptions& options);

struct GenerateOptions {
  std::string folder;
  std::uint64_t seed = inarow::check::default_seed;
};

void describe_generate(CLI::App& command, GenerateOptions& options);
int run_generate(const GenerateOptions& options);

}  // namespace cli
