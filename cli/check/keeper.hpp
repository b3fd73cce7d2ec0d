// A process that starts solutions, and clears up after them.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "pipe.hpp"

namespace cli {

struct Exit {
  int status = 0;      // as `wait` gives it
  double seconds = 0;  // of CPU, with all its children
  std::uint64_t peak_memory = 0;
};

/// Keeps one program at a time. When that ends, or this command does, even by SIGKILL, it kills all
/// that the program has started.
///
/// A program inherits the peak memory of whoever starts it, so make this before anything large.
/// Everything throws std::system_error.
class Keeper {
 public:
  /// What become the program's descriptors 0 to 4.
  using Streams = std::array<int, 5>;

  Keeper();
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper();

  /// Returns 0, or else the `errno`. After 0, `wait` must be called once.
  [[nodiscard]] int start(const std::vector<std::string>& command, const Streams& streams) const;
  void kill() const;
  [[nodiscard]] Exit wait() const;

  /// Readable once `wait` would return.
  [[nodiscard]] int descriptor() const { return socket_.get(); }
  /// The program and its children are all below this process.
  [[nodiscard]] pid_t pid() const { return pid_; }

 private:
  OwnedDescriptor socket_;
  pid_t pid_;
};

}  // namespace cli
