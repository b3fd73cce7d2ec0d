// Lets searches take turns, on every core.
#pragma once

#include <functional>
#include <span>

#include "meter.hpp"
#include "question.hpp"

namespace inarow::search {

struct Task {
  /// Carries on after `stopped`.
  std::function<Answer(Meter&)> run;
  Side attackers;
  double share = 1;         // of the nodes of a turn
  bool takes_help = false;  // from several threads at once
};

/// By side: `yes` or `no` from any of its tasks, or `unprovable` once all have given up.
struct Answers {
  Answer mover, others;
};

/// Nobody knows which task will end first, so all take turns, in slices that grow. It ends at the
/// first `yes`, or when no side's answer is open.
Answers pursue(std::span<const Task> tasks, Meter& meter);

}  // namespace inarow::search
