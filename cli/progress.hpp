// A line on standard error that shows a long run to be alive.
#pragma once

#include <unistd.h>

#include <chrono>
#include <string>

#include "output.hpp"

namespace cli {

/// Silent unless standard error is a terminal and a second has passed.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { erase(); }

  /// Calls `describe` only when the line is due.
  void update(auto describe) {
    if (!enabled_ || Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds(200);
    print_error("\r\x1b[K" + describe());
    shown_ = true;
  }

  void erase() {
    if (shown_) print_error("\r\x1b[K");
    shown_ = false;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool enabled_ = isatty(STDERR_FILENO) != 0;
  bool shown_ = false;
  Clock::time_point due_ = Clock::now() + std::chrono::seconds(1);
};

}  // namespace cli
