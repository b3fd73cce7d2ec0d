#include "inarow/free_cells.hpp"

#include <algorithm>
#include <cassert>

#include "inarow/game.hpp"

namespace inarow {

std::optional<Cell> Game::next_free_cell(Cell from) const {
  Cell cell = from.row < 0 ? Cell{0, 0} : Cell{from.row, std::max<std::int64_t>(from.col, 0)};
  for (; cell.row < rules_.rows; cell = {cell.row + 1, 0}) {
    for (; cell.col < rules_.cols; ++cell.col) {
      if (!owner(cell)) return cell;
    }
  }
  return std::nullopt;
}

FreeCells::Iterator::Iterator(const Game& game)
    : game_(&game), cell_(game.next_free_cell({0, 0})) {}

Cell FreeCells::Iterator::operator*() const {
  assert(cell_ && "the end is no cell");
  return cell_.value_or(Cell{});
}

FreeCells::Iterator& FreeCells::Iterator::operator++() {
  const Cell cell = **this;
  cell_ = game_->next_free_cell({cell.row, cell.col + 1});
  return *this;
}

}  // namespace inarow
