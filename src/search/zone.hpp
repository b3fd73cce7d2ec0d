// The cells on which a proof of a win depends.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "arena.hpp"

namespace inarow::search {

// A proof still stands if the defenders have more marks, so long as none is in ring 0, at most one
// in ring 1, and at most two in ring 2. Each ring includes those before it. Ring 0 has the cells
// that the attackers play. A defender's line that needs m marks is in ring m - 2, so that it never
// comes to need only one.
struct Zone {
  static constexpr int ring_count = 3;

  void add_attack(std::size_t cell) {
    used |= Cells::of(cell);
    for (Cells& ring : rings) ring |= Cells::of(cell);
  }

  void add_counter_line(const OpenLine& line, int need) {
    if (line.sticks_out) add_counter_line_elsewhere(need);
    for (int i = std::max(need - 2, 0); i < bounded; ++i)
      rings[static_cast<std::size_t>(i)] |= line.cells;
  }

  void add_counter_line_elsewhere(std::int64_t need) {
    bounded = static_cast<int>(std::min<std::int64_t>(bounded, need - 2));
  }

  /// Adds the zone of a later proof, which has to put up with `spent` more marks than this one.
  void merge(const Zone& later, int spent) {
    used |= later.used;
    bounded = std::min(bounded, later.bounded - spent);
    for (std::size_t i = 0; std::cmp_less(i, bounded); ++i)
      rings[i] |= later.rings[i + static_cast<std::size_t>(spent)];
  }

  Cells used;  // by the attackers
  std::array<Cells, ring_count> rings;
  int bounded = ring_count;  // this ring and all later ones are the whole board
};

}  // namespace inarow::search
