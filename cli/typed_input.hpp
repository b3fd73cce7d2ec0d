// Lines from standard input. std::cin would take an error, or a pipe's pause, for the end.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <optional>
#include <string>
#include <system_error>

#include "descriptor.hpp"

namespace cli {

/// Without its line end or byte order mark. Nothing at the end. Throws std::system_error.
inline std::optional<std::string> read_typed_line() {
  std::string line;
  for (char letter = 0;; line += letter) {
    const ssize_t count = read_some(STDIN_FILENO, {&letter, 1});
    if (count < 0) throw std::system_error(errno, std::generic_category(), "cannot read the input");
    if (count == 0 && line.empty()) return std::nullopt;
    if (count == 0 || letter == '\n') break;
  }
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  return line;
}

}  // namespace cli
