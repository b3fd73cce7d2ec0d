#include "arena.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "focus.hpp"
#include "inarow/detail/lines.hpp"

namespace inarow::search {
namespace {

// The arena's cells in order along each direction, to find those of a line whatever its length.
template <std::size_t Words>
class CellFinder {
 public:
  explicit CellFinder(const std::vector<Cell>& cells) {
    for (std::size_t direction = 0; direction < stops_.size(); ++direction) {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        const Stop stop = stop_of(cells[i], direction);
        stops_[direction].emplace_back(stop.lane, stop.position, i);
      }
      std::sort(stops_[direction].begin(), stops_[direction].end());
    }
  }

  [[nodiscard]] CellSet<Words> on_line(std::size_t direction, Stop start,
                                       std::int64_t length) const {
    const auto& stops = stops_[direction];
    const Entry end{start.lane, start.position + length, 0};
    CellSet<Words> found;
    for (auto at =
             std::lower_bound(stops.begin(), stops.end(), Entry{start.lane, start.position, 0});
         at != stops.end() && *at < end; ++at) {
      found |= CellSet<Words>::of(std::get<2>(*at));
    }
    return found;
  }

 private:
  using Entry = std::tuple<std::int64_t, std::int64_t, std::size_t>;
  std::array<std::vector<Entry>, 4> stops_;
};

// Visits the starts of the lines without marks that pass through `cell`.
void for_each_empty_line(const Game& game, Cell cell, std::size_t direction, auto visit) {
  const std::int64_t length = game.rules().win_length;
  const auto is_free = [&](Cell other) {
    return on_board(game.rules(), other) && !game.owner(other);
  };
  const auto reach = detail::run_through(cell, detail::directions[direction], [&](Cell other) {
    return std::abs(other.row - cell.row) < length && std::abs(other.col - cell.col) < length &&
           is_free(other);
  });
  const Stop stop = stop_of(cell, direction);
  for (std::int64_t start = -reach.back; start + length - 1 <= reach.forth; ++start)
    visit(Stop{stop.lane, stop.position + start});
}

std::vector<std::vector<std::size_t>> symmetries_of(const Game& game,
                                                    const std::vector<Cell>& cells) {
  const Rules& rules = game.rules();
  std::vector<std::vector<std::size_t>> found;
  for (int kind = 1; kind < (rules.rows == rules.cols ? 8 : 4); ++kind) {
    const auto image = [&](Cell cell) {
      if ((kind & 1) != 0) cell.row = rules.rows - 1 - cell.row;
      if ((kind & 2) != 0) cell.col = rules.cols - 1 - cell.col;
      return (kind & 4) != 0 ? Cell{cell.col, cell.row} : cell;
    };
    bool holds = true;
    for (std::size_t i = 0; holds && i < game.move_count(); ++i)
      holds = game.owner(image(game.move(i).cell())) == game.move(i).player;
    std::vector<std::size_t> permutation;
    for (std::size_t i = 0; holds && i < cells.size(); ++i) {
      permutation.push_back(static_cast<std::size_t>(
          std::find(cells.begin(), cells.end(), image(cells[i])) - cells.begin()));
      holds = permutation.back() < cells.size();
    }
    if (holds) found.push_back(std::move(permutation));
  }
  return found;
}

}  // namespace

template <std::size_t Words>
Arena<Words>::Arena(const Survey& survey)
    : players(survey.game().rules().players),
      cells(focus(survey, Cells::capacity)),
      symmetries(symmetries_of(survey.game(), cells)),
      whole(survey.free_cells() == static_cast<std::int64_t>(cells.size())),
      horizon(no_horizon) {
  assert(!cells.empty());
  const Game& game = survey.game();
  const std::int64_t length = game.rules().win_length;
  const std::int64_t seats = std::min(players, most_seats);
  if (length > survey.most_need() && !whole) horizon = survey.most_need();

  const auto add = [&](std::int64_t seat, std::int64_t need, Cells inside) {
    if (need > survey.most_need() || need > moves_of(seat, survey.free_cells())) return;
    if (seat >= most_seats) {
      horizon = std::min(horizon, most_seats);
      return;
    }
    assert(need > 0 && need >= inside.size());
    // A cell lies on at most 512 lines with marks in each direction, and 256 empty ones a seat.
    assert(lines.size() <= 0xff'ffff);
    lines.push_back({inside, static_cast<std::uint16_t>(need),
                     static_cast<std::uint16_t>(need - inside.size()),
                     static_cast<std::uint32_t>(seat) & 0xff,
                     static_cast<std::uint32_t>(lines.size()) & 0xff'ffff});
  };

  // Unless the arena is the whole board, assume that an empty line lies outside it.
  std::vector<std::int64_t> outside_need(static_cast<std::size_t>(seats + 1),
                                         whole || !has_lines(game.rules()) ? limit : length);
  const CellFinder<Words> finder(cells);
  survey.for_each_line([&](const OpenLine& line) {
    const Cells inside = finder.on_line(line.direction, line.start, length);
    if (!inside.empty()) return add(line.seat, line.need, inside);
    std::int64_t& need = outside_need[static_cast<std::size_t>(std::min(line.seat, seats))];
    need = std::min(need, line.need);
  });
  // One seat past the last that is kept, so that `add` learns of any that are left out.
  const std::int64_t last_seat = std::min(players - 1, most_seats);
  for (std::int64_t seat = 0; seat <= last_seat; ++seat)
    add(seat, outside_need[static_cast<std::size_t>(seat)], {});
  for (std::size_t i = 0; i < cells.size() && length <= survey.most_need(); ++i) {
    for (std::size_t direction = 0; direction < detail::directions.size(); ++direction) {
      for_each_empty_line(game, cells[i], direction, [&](Stop start) {
        const Cells inside = finder.on_line(direction, start, length);
        for (std::int64_t seat = 0; seat <= last_seat && inside.first() == i; ++seat)
          add(seat, length, inside);
      });
    }
  }
}

template struct Arena<1>;
template struct Arena<4>;

}  // namespace inarow::search
