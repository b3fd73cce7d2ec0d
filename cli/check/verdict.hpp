// What can be said of a solution, or of its answer to one game.
#pragma once

#include <cstdint>
#include <stdexcept>

namespace cli {

enum class Verdict : std::uint8_t {
  passed,
  wrong_answer,
  kept_state,
  crashed,
  too_slow,
  hung,
  too_much_output,
  too_much_memory,
  not_run,
  interrupted,
};

/// Why a solution cannot be checked. The message is safe to print.
class CannotRun : public std::runtime_error {
  using runtime_error::runtime_error;
};

}  // namespace cli
