// Puts off Ctrl-C and its like until the command has cleared up.
#pragma once

#include <array>
#include <csignal>
#include <exception>

namespace cli {

class Interrupted : public std::exception {};

/// When it is destroyed, a signal that came meanwhile ends the command.
class Interruption {
 public:
  Interruption() {
    for (std::size_t i = 0; i < signals.size(); ++i) {
      before_[i] = std::signal(signals[i], [](int number) { caught = number; });
      if (before_[i] == SIG_IGN) std::signal(signals[i], SIG_IGN);  // as under nohup
    }
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() {
    for (std::size_t i = 0; i < signals.size(); ++i) std::signal(signals[i], before_[i]);
    if (caught != 0) std::raise(caught);
  }

  static void throw_if_any() {
    if (caught != 0) throw Interrupted();
  }

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};
  static inline volatile std::sig_atomic_t caught = 0;

  std::array<void (*)(int), signals.size()> before_{};
};

}  // namespace cli
