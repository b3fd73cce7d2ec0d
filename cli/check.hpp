// The subcommands on the test set, and what each is told. Each returns the exit status.
#pragma once

#include <check/test_set.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cli {

struct CheckOptions {
  std::vector<std::string> files, command;
  std::optional<std::string> function;
  double seconds = 10;
  std::uint64_t mebibytes = 2048;
  std::uint64_t seed = inarow::check::default_seed;
  bool json = false;
};

int run_check(const CheckOptions& options);

struct GenerateOptions {
  std::string folder;
  std::uint64_t seed = inarow::check::default_seed;
};

int run_generate(const GenerateOptions& options);

}  // namespace cli
