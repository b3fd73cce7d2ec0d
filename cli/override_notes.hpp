// Says on standard error, once for each rule, that an option has replaced a file's.
#pragma once

#include <fmt/format.h>

#include <set>
#include <string>
#include <string_view>

#include "output.hpp"

namespace cli {

class OverrideNotes {
 public:
  void add(std::string_view rule, std::string_view was, std::string_view is) {
    if (!told_.emplace(rule).second) return;
    print_error(
        fmt::format("inarow: an option sets {} to {}, where the input has {}\n", rule, is, was));
  }

 private:
  std::set<std::string> told_;
};

}  // namespace cli
