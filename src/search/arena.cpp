#include "arena.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace inarow::search {
namespace {

// The arena's cells by their lane along a direction, and then by their place in it.
using Lanes = std::map<std::pair<std::int64_t, std::int64_t>, std::size_t>;

Lanes lanes_of(const std::vector<Cell>& cells, Cell direction) {
  Lanes lanes;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto [row, col] = cells[i];
    lanes[{row * direction.col - col * direction.row, direction.row == 0 ? col : row}] = i;
  }
  return lanes;
}

// Adds the lines whose first cell in the arena is `first`.
void add_lines(Arena& arena, Survey& survey, std::size_t direction, const Lanes& lanes,
               Lanes::const_iterator first) {
  const auto steps_to = [&](Lanes::const_iterator other) {
    return other->first.first == first->first.first ? other->first.second - first->first.second
                                                    : limit;
  };
  const std::int64_t back = first == lanes.begin() ? limit : steps_to(std::prev(first));
  const auto add = [&](std::int64_t seat, std::span<const std::int64_t> gaps) {
    if (back < 0 && gaps.front() <= back) return;
    Cells cells;
    for (auto at = first; at != lanes.end() && steps_to(at) <= gaps.back(); ++at)
      cells |= Cells::of(at->second);
    const OpenLine line{cells, seat, static_cast<int>(gaps.size()), std::ssize(gaps) > cells.size(),
                        direction};
    // Of a seat's lines that differ only outside, the one that needs least stands for all.
    const auto kind = [](const OpenLine& of) { return std::tie(of.cells, of.seat, of.direction); };
    if (arena.lines.empty() || kind(arena.lines.back()) != kind(line)) {
      arena.lines.push_back(line);
    } else if (line.need < arena.lines.back().need) {
      arena.lines.back() = line;
    }
  };
  survey.for_each_line(arena.cells[first->second], detail::directions[direction], add);
}

}  // namespace

Arena::Arena(const Game& game, std::size_t size, Meter& meter, std::optional<Cell> centre)
    : players(game.rules().players),
      win_length(game.rules().win_length),
      moves_left(free_cells(game)),
      whole(std::cmp_less_equal(moves_left, size)) {
  assert(size <= Cells::capacity);
  Survey survey(game, whole ? size : most_need, meter);
  Focus chosen = focus(survey, size, centre);
  cells = std::move(chosen.cells);
  need_elsewhere = chosen.need_elsewhere;
  if (whole) need_elsewhere.fill(limit);
  const Rules& rules = game.rules();
  for (std::size_t i = 0; i < cells.size() && game.move_count() == 0; ++i) {
    const auto [row, col] = cells[i];
    if (2 * row >= rules.rows || 2 * col >= rules.cols || (rules.rows == rules.cols && row > col))
      mirror_images |= Cells::of(i);
  }
  bool has_time = true;
  for (std::size_t direction = 0; direction < detail::directions.size(); ++direction) {
    const Lanes lanes = lanes_of(cells, detail::directions[direction]);
    for (auto at = lanes.begin(); at != lanes.end() && has_time; ++at) {
      add_lines(*this, survey, direction, lanes, at);
      has_time = survey.may_go_on();
    }
  }
  complete = survey.complete();
}

}  // namespace inarow::search
