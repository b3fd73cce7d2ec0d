// Tells whether the time for a move grows with the game.
#pragma once

#include <check/test_set.hpp>
#include <inarow/record.hpp>
#include <optional>
#include <span>
#include <string>

#include "runner.hpp"

namespace cli {

/// Caches and a busy machine make a right solution's moves dearer too. So only a large factor
/// counts, in a game that is slow in itself, and only if it shows three times running.
class Growth {
 public:
  /// `start_up` is the CPU time of a short game. `ordinary` are large ones with few players.
  Growth(Runner& runner, double start_up, std::span<const inarow::check::Case> ordinary);

  /// Given a large game and the time that it took, says what is wrong, if anything is.
  std::optional<std::string> fault_in(const inarow::Record& game, double seconds);

 private:
  double seconds_a_move(inarow::Record game, std::size_t moves);

  Runner& runner_;
  double start_up_;
  std::span<const inarow::check::Case> ordinary_;
};

}  // namespace cli
