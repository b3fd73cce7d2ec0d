// Looks for disjoint pairs of cells such that every line holds a whole pair. A defender who answers
// each cell with its partner then blocks them all.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "arena.hpp"

namespace inarow::search {

/// Greedy, so it may miss a pairing. It gives up on more than 64 lines.
template <std::size_t Words>
bool can_be_paired(std::span<const typename Arena<Words>::PendingLine> lines) {
  using Cells = CellSet<Words>;
  if (lines.size() > 64) return false;
  std::array<std::uint64_t, Cells::capacity> lines_on{};
  std::uint64_t open = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].need < 2) return false;
    open |= std::uint64_t{1} << i;
    lines[i].cells.for_each([&](std::size_t cell) { lines_on[cell] |= std::uint64_t{1} << i; });
  }
  for (Cells used; open != 0;) {
    // The line with the fewest cells left chooses first.
    Cells choices;
    std::int64_t fewest = limit;
    CellSet<1>{{open}}.for_each([&](std::size_t line) {
      const Cells left = lines[line].cells - used;
      if (const std::int64_t size = left.size(); size < fewest) {
        fewest = size;
        choices = left;
      }
    });
    if (fewest < 2) return false;
    // It takes the pair that holds most lines, and takes a cell from the fewest others.
    int best_score = -1000;
    std::size_t best_first = 0;
    std::size_t best_second = 0;
    Cells later = choices;
    choices.for_each([&](std::size_t first) {
      later = later - Cells::of(first);
      later.for_each([&](std::size_t second) {
        const int score = std::popcount(lines_on[first] & lines_on[second] & open) -
                          std::popcount((lines_on[first] ^ lines_on[second]) & open);
        if (score > best_score) {
          best_score = score;
          best_first = first;
          best_second = second;
        }
      });
    });
    used |= Cells::of(best_first) | Cells::of(best_second);
    open &= ~(lines_on[best_first] & lines_on[best_second]);
  }
  return true;
}

}  // namespace inarow::search
