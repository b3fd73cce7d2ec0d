// What the processes below one are doing. Without Linux's /proc there seem to be none.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace cli {

std::vector<pid_t> descendants_of(pid_t root);

struct Usage {
  double seconds = 0;  // of CPU
  std::uint64_t memory = 0;
  bool working = false;  // a thread runs, or waits only for a core or a disk
};

Usage usage_below(pid_t root);

}  // namespace cli
