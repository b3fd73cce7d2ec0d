#include "survey.hpp"

#include <algorithm>
#include <cassert>

#include "inarow/detail/hash.hpp"
#include "inarow/detail/lines.hpp"

namespace inarow::search {

// Lanes across are rows. The others cross every row, and `limit` keeps their numbers positive.
Stop stop_of(Cell cell, std::size_t direction) {
  assert(direction < detail::directions.size());
  assert(cell.row >= 0 && cell.row < limit && cell.col >= 0 && cell.col < limit);
  if (direction == 0) return {cell.row, cell.col};
  const std::int64_t slant = detail::directions[direction].col;
  return {cell.col - slant * cell.row + (slant > 0 ? limit : 0), cell.row};
}

Cell cell_at(Stop stop, std::size_t direction) {
  assert(direction < detail::directions.size());
  if (direction == 0) return {stop.lane, stop.position};
  const std::int64_t slant = detail::directions[direction].col;
  return {stop.position, stop.lane + slant * stop.position - (slant > 0 ? limit : 0)};
}

Survey::Survey(const Game& game) : game_(game) {
  const std::int64_t players = game.rules().players;
  const std::vector<Move> history = game.history();
  for (std::size_t direction = 0; direction < marks_.size(); ++direction) {
    std::vector<LaneMark>& marks = marks_[direction];
    marks.reserve(history.size());
    for (const Move& move : history) {
      const auto [lane, position] = stop_of(move.cell(), direction);
      const std::int64_t seat = move.player - game.turn();
      marks.push_back({detail::key_of({lane, position}), seat < 0 ? seat + players : seat});
    }
    std::sort(marks.begin(), marks.end(),
              [](const LaneMark& left, const LaneMark& right) { return left.order < right.order; });
  }
}

std::int64_t Survey::free_cells() const {
  return game_.rules().rows * game_.rules().cols - static_cast<std::int64_t>(game_.move_count());
}

void Survey::for_each_line(const std::function<void(const OpenLine&)>& visit) const {
  for (std::size_t direction = 0; direction < marks_.size(); ++direction) {
    const LaneMark* const end = marks_[direction].data() + marks_[direction].size();
    for (const LaneMark* begin = marks_[direction].data(); begin != end;) {
      const LaneMark* const lane_end = std::find_if(
          begin, end, [&](const LaneMark& mark) { return mark.order >> 32 != begin->order >> 32; });
      scan_lane(direction, begin, lane_end, visit);
      begin = lane_end;
    }
  }
}

// Each line is met once, at its first mark.
void Survey::scan_lane(std::size_t direction, const LaneMark* begin, const LaneMark* end,
                       const std::function<void(const OpenLine&)>& visit) const {
  const Rules& rules = game_.rules();
  const std::int64_t length = rules.win_length;
  const std::int64_t fewest_marks = std::max<std::int64_t>(length - most_need(), 1);
  const std::int64_t lane = detail::cell_of(begin->order).row;
  const auto position = [](const LaneMark* mark) { return detail::cell_of(mark->order).col; };
  const LaneMark* beyond = begin;   // the first mark past the line
  const LaneMark* foreign = begin;  // the first mark of another player
  for (const LaneMark* first = begin; first != end; ++first) {
    while (foreign != end && foreign->seat == first->seat) ++foreign;
    if (foreign - first < fewest_marks) continue;
    const std::int64_t earliest = std::max(position(first + fewest_marks - 1) - length,
                                           first == begin ? -1 : position(first - 1)) +
                                  1;
    const std::int64_t latest =
        foreign == end ? position(first) : std::min(position(first), position(foreign) - length);
    for (std::int64_t start = earliest; start <= latest; ++start) {
      while (beyond != end && position(beyond) < start + length) ++beyond;
      // A step that leaves one of the player's marks and reaches another changes no free cell.
      if (first != begin && position(first - 1) == start - 1 && (first - 1)->seat == first->seat &&
          position(beyond - 1) == start + length - 1)
        continue;
      if (on_board(rules, cell_at({lane, start}, direction)) &&
          on_board(rules, cell_at({lane, start + length - 1}, direction))) {
        visit({direction, {lane, start}, first->seat, length - (beyond - first)});
      }
    }
  }
}

}  // namespace inarow::search
