// Descriptors that close themselves, and that no program inherits by accident.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "../open_file.hpp"

namespace cli {

class OwnedDescriptor {
 public:
  OwnedDescriptor() = default;
  /// Moves it above the numbers that a solution's streams get. Throws std::system_error.
  explicit OwnedDescriptor(int descriptor) {
    require(descriptor >= 0);
    descriptor_ = fcntl(descriptor, F_DUPFD_CLOEXEC, 10);
    close(descriptor);
    require(descriptor_ >= 0);
  }
  OwnedDescriptor(OwnedDescriptor&& other) noexcept { *this = std::move(other); }
  OwnedDescriptor& operator=(OwnedDescriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~OwnedDescriptor() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  /// -1 if there is none, which `poll` passes over.
  [[nodiscard]] int get() const { return descriptor_; }

 private:
  int descriptor_ = -1;
};

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    require(pipe(ends.data()) == 0);
    reader = OwnedDescriptor(ends[0]);
    writer = OwnedDescriptor(ends[1]);
  }

  OwnedDescriptor reader, writer;
};

}  // namespace cli
