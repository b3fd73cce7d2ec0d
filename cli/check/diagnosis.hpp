// From a failure in the test set to the least that shows it.
#pragma once

#include "finding.hpp"

namespace cli {

/// Keeps the earlier games only if the failure needs them, and then as few as it can.
void isolate(Failure& failure, Runner& runner);

/// Cuts down the games of a wrong answer or a crash, for a few seconds at most.
void shorten(Failure& failure, Runner& runner);

/// Whether the failure comes of the calls that the file itself makes while it loads.
bool follows_own_calls(const Failure& failure, Runner& runner);

}  // namespace cli
