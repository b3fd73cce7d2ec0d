// A solution as something that can be started.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace cli {

struct Program {
  enum class Kind : std::uint8_t {
    command,  // reads a game and prints its statuses
    adapter,  // calls a function in a file
  };

  Kind kind;
  std::vector<std::string> command;
};

/// Throws CannotRun.
Program program_for_file(const std::string& path);

}  // namespace cli
