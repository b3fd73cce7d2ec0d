// Looks for disjoint pairs of cells such that every line holds a whole pair. A defender who answers
// each cell with its partner then blocks them all.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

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
    std::size_t count = 0;
    for (const auto& line : lines) {
      if (count > 0 && (groups_[count - 1] & line.cells).has_several()) {
        groups_[count - 1] = groups_[count - 1] & line.cells;
      } else if (count == groups_.size()) {
        return std::nullopt;
      } else {
        groups_[count++] = line.cells;
      }
    }
    Set all;
    for (std::size_t i = 0; i < count; ++i) all |= groups_[i];
    if (all.size() < static_cast<std::int64_t>(2 * count)) return std::nullopt;
    taken_ = {};
    spare_ = spare;
    for (std::size_t i = 0; i < 2 * count; ++i) {
      if (Set seen; !give_cell(i / 2, seen)) return std::nullopt;
    }
    return taken_;
  }

 private:
  // Takes a free cell, or else one of a group that can make do with another.
  bool give_cell(std::size_t group, Set& seen) {
    if (const Set free = groups_[group] - taken_; !free.empty()) {
      const std::size_t cell = ((free - spare_).empty() ? free : free - spare_).first();
      taken_ |= Set::of(cell);
      holders_[cell] = static_cast<std::uint8_t>(group);
      return true;
    }
    Set rest = groups_[group] - seen;
    seen |= rest;
    for (; !rest.empty(); rest = rest - Set::of(rest.first())) {
      std::uint8_t& holder = holders_[rest.first()];
      if (holder == group || !give_cell(holder, seen)) continue;
      holder = static_cast<std::uint8_t>(group);
      return true;
    }
    return false;
  }

  std::array<Set, Set::capacity / 2> groups_;  // the cells that its lines have in common
  std::array<std::uint8_t, Set::capacity> holders_{};
  Set taken_, spare_;
};

}  // namespace inarow::search
