// All that checking a solution has found.
#pragma once

#include <inarow/record.hpp>
#include <optional>
#include <string>
#include <vector>

#include "runner.hpp"

namespace cli {

/// A game on which a solution fails.
struct Failure {
  std::vector<inarow::Record> earlier;  // to be played first, in the same process
  inarow::Record game;
  Trial trial;
  bool repeats = true;
};

struct Finding {
  std::string solution;  // safe to print, like `function`, `reason` and `notes`
  std::string function;  // empty for a command
  Verdict verdict = Verdict::passed;
  std::string reason;  // what the verdict and the failure leave unsaid
  std::vector<std::string> notes;

  std::size_t games = 0, games_passed = 0;
  std::string game_name;  // where it stopped
  std::optional<Failure> failure;
  Trial loading;

  // The most on any large game
  double seconds = 0;
  std::uint64_t peak_memory = 0;
};

}  // namespace cli
