// Games that end in a chosen line. A game has only one win, so each line needs its own.
#pragma once

#include <cstdint>
#include <vector>

#include "dice.hpp"
#include "inarow/record.hpp"

namespace inarow::check {

/// A line, as its last mark sees it.
struct Run {
  Cell step;
  std::int64_t before, after;  // marks on either side
};

struct WinPlan {
  std::int64_t n, k, winner;
  Cell last;
  std::vector<Run> runs;
  std::int64_t spare_rounds = 0;  // in which the winner marks other cells near the line
};

/// The other marks crowd around the line, among refusals. The board must have room for the plan.
Record won_game(const WinPlan& plan, Dice& dice);

/// Where the last mark lies if the run is pushed as far into `corner` as it fits.
Cell last_mark_in_corner(Run run, Cell corner, std::int64_t n);

}  // namespace inarow::check
