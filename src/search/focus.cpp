#include "focus.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace inarow::search {
namespace {

// A point in half cells, since the middle of a board may lie between two.
struct Anchor {
  std::int64_t row, col;

  [[nodiscard]] std::pair<std::int64_t, std::int64_t> distance(Cell cell) const {
    const std::int64_t down = std::abs(2 * cell.row - row);
    const std::int64_t across = std::abs(2 * cell.col - col);
    return {std::max(down, across), down + across};
  }
};

std::vector<OpenLine> best_lines(const Survey& survey, Anchor anchor, std::size_t count) {
  const auto rank = [&](const OpenLine& line) {
    const Stop middle{line.start.lane, line.start.position + survey.game().rules().win_length / 2};
    // The next few players matter most, and of several threats, the one that comes first.
    return std::tuple(line.need, line.need == 1 ? line.seat : line.seat / 4,
                      anchor.distance(cell_at(middle, line.direction)), line.direction,
                      line.start.lane, line.start.position);
  };
  const auto better = [&](const OpenLine& left, const OpenLine& right) {
    return rank(left) < rank(right);
  };
  std::vector<OpenLine> heap;
  survey.for_each_line([&](const OpenLine& line) {
    if (heap.size() == count) {
      if (!better(line, heap.front())) return;
      std::pop_heap(heap.begin(), heap.end(), better);
      heap.pop_back();
    }
    heap.push_back(line);
    std::push_heap(heap.begin(), heap.end(), better);
  });
  std::sort_heap(heap.begin(), heap.end(), better);
  return heap;
}

// At least `count` free cells, the nearest first. The board must have that many.
std::vector<Cell> free_cells_near(const Game& game, Anchor anchor, std::size_t count) {
  std::vector<Cell> cells;
  for (std::int64_t radius = 4; cells.size() < count; radius *= 2) {
    cells.clear();
    const Cell first{std::max<std::int64_t>(anchor.row / 2 - radius, 0),
                     std::max<std::int64_t>(anchor.col / 2 - radius, 0)};
    const Cell last{std::min(anchor.row / 2 + radius, game.rules().rows - 1),
                    std::min(anchor.col / 2 + radius, game.rules().cols - 1)};
    for (std::int64_t row = first.row; row <= last.row; ++row) {
      for (std::int64_t col = first.col; col <= last.col; ++col) {
        if (!game.owner({row, col})) cells.push_back({row, col});
      }
    }
  }
  std::stable_sort(cells.begin(), cells.end(), [&](Cell left, Cell right) {
    return anchor.distance(left) < anchor.distance(right);
  });
  return cells;
}

}  // namespace

std::vector<Cell> focus(const Survey& survey, std::size_t count) {
  assert(count > 0);
  const Game& game = survey.game();
  Anchor anchor{game.rules().rows - 1, game.rules().cols - 1};
  if (survey.free_cells() <= static_cast<std::int64_t>(count)) {
    return free_cells_near(game, anchor, static_cast<std::size_t>(survey.free_cells()));
  }
  if (const auto last = game.last_move()) anchor = {2 * last->row, 2 * last->col};
  std::vector<Cell> cells;
  const auto add = [&](Cell cell) {
    if (cells.size() < count && !game.owner(cell) &&
        std::find(cells.begin(), cells.end(), cell) == cells.end())
      cells.push_back(cell);
  };
  for (const OpenLine& line : best_lines(survey, anchor, 4 * count)) {
    if (cells.size() >= count - count / 8) break;
    for (std::int64_t i = 0; i < game.rules().win_length; ++i)
      add(cell_at({line.start.lane, line.start.position + i}, line.direction));
  }
  if (!cells.empty()) anchor = {2 * cells[0].row, 2 * cells[0].col};
  for (const Cell cell : free_cells_near(game, anchor, count)) add(cell);
  return cells;
}

}  // namespace inarow::search
