// A running solution: its streams, and its limits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "keeper.hpp"
#include "verdict.hpp"

namespace cli {

struct Limits {
  double seconds;  // of CPU
  double waiting;  // in seconds too. The wait for a core does not count
  std::uint64_t memory;

  [[nodiscard]] Limits with_seconds(double most) const {
    return {std::min(seconds, most), waiting, memory};
  }
};

/// What all processes of one check share.
struct Host {
  Keeper keeper;
  std::function<void()> on_wait = [] {};
};

struct Reply {
  std::string answer;
  std::string printed;               // the end of all else that it wrote
  Verdict breach = Verdict::passed;  // the limit for which it was stopped
  std::optional<Exit> exit;
};

class Process {
 public:
  enum class Talk : std::uint8_t {
    once,   // from standard input to standard output, until it ends
    lines,  // a line for a line, from descriptor 3 to 4. Standard input is empty
  };

  /// Throws CannotRun.
  Process(const Host& host, const std::vector<std::string>& command, Talk talk);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Only while it has not ended. Throws Interrupted.
  Reply ask(std::string_view question, const Limits& limits);

  /// Kills it and its children, unless it has ended.
  const Exit& stop();

 private:
  const Host& host_;
  Talk talk_;
  Pipe questions_, answers_, prints_;
  std::optional<Exit> exit_;
};

}  // namespace cli
