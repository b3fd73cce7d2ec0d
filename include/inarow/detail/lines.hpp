// The geometry of lines, shared by the boards, the game and the search.
#pragma once

#include <array>
#include <cstdint>

#include "inarow/rules.hpp"

namespace inarow::detail {

/// Across, down, down to the right, down to the left.
inline constexpr std::array<Cell, 4> directions{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

constexpr Cell step(Cell from, Cell direction, std::int64_t count) {
  return {from.row + count * direction.row, from.col + count * direction.col};
}

/// How far a run of marks reaches from a cell, that cell not counted.
struct Reach {
  std::int64_t back = 0, forth = 0;

  [[nodiscard]] constexpr std::int64_t length() const { return back + 1 + forth; }
};

/// The run through `cell` of the cells for which `holds` is true, cut short at `enough` cells.
template <class Holds>
constexpr Reach run_through(Cell cell, Cell direction, Holds holds, std::int64_t enough = limit) {
  Reach reach;
  while (reach.length() < enough && holds(step(cell, direction, -reach.back - 1))) ++reach.back;
  while (reach.length() < enough && holds(step(cell, direction, reach.forth + 1))) ++reach.forth;
  return reach;
}

}  // namespace inarow::detail
