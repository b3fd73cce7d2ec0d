// Reads and writes that wait, also where another program has made the descriptor non-blocking.
#pragma once

#include <sys/types.h>

#include <span>
#include <string_view>

namespace cli {

/// Returns as soon as anything has arrived: the count, 0 at the end, or -1 with `errno` set.
ssize_t read_some(int descriptor, std::span<char> buffer);

/// Returns 0, or else the `errno`.
int write_all(int descriptor, std::string_view text);

}  // namespace cli
