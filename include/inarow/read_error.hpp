// What a reader throws.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace inarow {

/// Both count from 1. Columns count characters.
struct Position {
  std::uint64_t line = 1, column = 1;
};

/// Malformed input. `what()` is "line:column: expected ...", and is safe to print.
class ReadError : public std::runtime_error {
 public:
  ReadError(Position position, const std::string& message);
  [[nodiscard]] Position position() const { return position_; }

 private:
  Position position_;
};

}  // namespace inarow
