// Looks for disjoint pairs of cells such that every line holds a whole pair. A defender who answers
// each cell with its partner then blocks them all.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "cell_set.hpp"

namespace inarow::search {

// Lines that follow one another share a pair while they have two cells in common. That is greedy,
// so a pairing may be missed. Finding two cells for each such group is then a plain matching.
template <std::size_t Words>
class Pairing {
 public:
  using Set = CellSet<Words>;

  /// The cells of all pairs. Those in `spare` are taken last.
  std::optional<Set> find(const auto& lines, const Set& spare) {
    groups_.clear();
    for (const auto& line : lines) {
      if (!groups_.empty() && (groups_.back() & line.cells).has_several()) {
        groups_.back() &= line.cells;
      } else {
        groups_.push_back(line.cells);
      }
    }
    taken_ = {};
    spare_ = spare;
    missing_ = 0;
    Set seen;  // a group that found no cell leaves its dead ends marked for the next
    for (std::size_t i = 0; i < 2 * groups_.size(); ++i) {
      const Set dead_ends = seen;
      if (give_cell(i / 2, seen)) {
        seen = dead_ends;
      } else {
        ++missing_;
      }
    }
    return missing_ == 0 ? std::optional(taken_) : std::nullopt;
  }

  /// How many cells the last search was short of.
  [[nodiscard]] int missing() const { return missing_; }

 private:
  // Takes a free cell, or else one of a group that can make do with another.
  bool give_cell(std::size_t group, Set& seen) {
    if (const Set free = groups_[group] - taken_; !free.empty()) {
      const std::size_t cell = ((free - spare_).empty() ? free : free - spare_).first();
      taken_ |= Set::of(cell);
      holders_[cell] = group;
      return true;
    }
    Set rest = groups_[group] - seen;
    seen |= rest;
    for (; !rest.empty(); rest = rest - Set::of(rest.first())) {
      std::size_t& holder = holders_[rest.first()];
      if (holder == group || !give_cell(holder, seen)) continue;
      holder = group;
      return true;
    }
    return false;
  }

  std::vector<Set> groups_;  // the cells that its lines have in common
  std::array<std::size_t, Set::capacity> holders_{};
  Set taken_, spare_;
  int missing_ = 0;
};

}  // namespace inarow::search
