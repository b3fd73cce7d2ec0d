// Takes one solution through the test set, to its verdict.
#pragma once

#include <check/test_set.hpp>
#include <optional>
#include <string>
#include <vector>

#include "finding.hpp"

namespace cli {

struct Examination {
  std::vector<inarow::check::Case> cases;
  Limits limits;
  std::optional<std::string> function;
  bool cuts_down;
};

/// Stops at the first failure. `finding` is kept up to date, for a line of progress and in case
/// this throws CannotRun or Interrupted.
void examine(const Host& host, Program program, const Examination& terms, Finding& finding);

}  // namespace cli
