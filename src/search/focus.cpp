#include "focus.hpp"

#include <algorithm>
#include <cassert>
#include <compare>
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

// The `count` lines nearest to completion among those that the first seats have begun.
class BestLines {
 public:
  struct Rank {
    std::int64_t need;
    bool is_quiet;  // it needs two marks, and neither would be a fork
    std::int64_t wait, distance;
    std::uint64_t order;

    auto operator<=>(const Rank&) const = default;
  };
  struct Entry {
    Rank rank;
    std::int64_t seat;
    std::vector<Cell> gaps;

    bool operator<(const Entry& other) const { return rank < other.rank; }
  };

  BestLines(Survey& survey, Anchor anchor, std::size_t count, Focus& focus)
      : survey_(survey), anchor_(anchor), count_(count), focus_(focus) {
    // The newest marks first, in case the time runs out.
    const Game& game = survey.game();
    const std::int64_t players = game.rules().players;
    for (auto round = static_cast<std::int64_t>(game.move_count()) - players;
         round > -players && survey.may_go_on(); round -= players) {
      for (std::int64_t seat = 0; seat < std::min(players, most_seats); ++seat) {
        if (round + seat >= 0) scan(game.move(static_cast<std::size_t>(round + seat)).cell(), seat);
      }
    }
    std::sort_heap(lines.begin(), lines.end());
  }

  void leave_out(std::int64_t seat, std::int64_t need) {
    std::int64_t& least = focus_.need_elsewhere[static_cast<std::size_t>(seat)];
    least = std::min(least, need);
  }

  std::vector<Entry> lines;

 private:
  void scan(Cell mark, std::int64_t seat) {
    for (const Cell direction : detail::directions) {
      // A line that ends inside a run can slide on to the run's last mark, and gains no gap.
      if (survey_.seat_at(detail::step(mark, direction, 1)) == seat) continue;
      survey_.for_each_line(mark, direction, [&](std::int64_t, std::span<const std::int64_t> gaps) {
        // The next few players matter most, and of several threats, the one that comes first.
        const std::int64_t need = std::ssize(gaps);
        const bool is_race = need == 1 || (need == 2 && survey_.game().rules().players == 2);
        Entry entry{{need, false, is_race ? seat : seat / 4, anchor_.distance(mark).first, ++seen_},
                    seat,
                    {}};
        if (lines.size() == count_ && lines.front() < entry) return leave_out(seat, need);
        entry.gaps.reserve(gaps.size());
        for (const std::int64_t gap : gaps)
          entry.gaps.push_back(detail::step(mark, direction, gap));
        candidates_.push_back(std::move(entry));
      });
    }
    for (Entry& entry : candidates_) admit(std::move(entry));
    candidates_.clear();
  }

  void admit(Entry entry) {
    const auto forks = [&](Cell gap) { return is_fork(gap, entry.seat); };
    entry.rank.is_quiet =
        entry.gaps.size() == 2 && std::none_of(entry.gaps.begin(), entry.gaps.end(), forks);
    lines.push_back(std::move(entry));
    std::push_heap(lines.begin(), lines.end());
    if (lines.size() <= count_) return;
    std::pop_heap(lines.begin(), lines.end());
    leave_out(lines.back().seat, std::ssize(lines.back().gaps));
    lines.pop_back();
  }

  // Whether a mark there would make two threats.
  bool is_fork(Cell cell, std::int64_t seat) {
    int threats = 0;
    for (const Cell direction : detail::directions) {
      survey_.for_each_line(cell, direction,
                            [&](std::int64_t owner, std::span<const std::int64_t> gaps) {
                              threats += owner == seat && gaps.size() == 2 ? 1 : 0;
                            });
    }
    return threats > 1;
  }

  Survey& survey_;
  Anchor anchor_;
  std::size_t count_;
  Focus& focus_;
  std::vector<Entry> candidates_;  // until the survey is free for another look
  std::uint64_t seen_ = 0;
};

// Up to `count` free cells and at least one, the nearest first. The board must have that many.
std::vector<Cell> free_cells_near(Survey& survey, Anchor anchor, std::size_t count) {
  const Rules& rules = survey.game().rules();
  std::vector<Cell> cells;
  const auto add_block = [&](Cell first, Cell last) {
    const Cell begin{std::max<std::int64_t>(first.row, 0), std::max<std::int64_t>(first.col, 0)};
    const Cell end{std::min(last.row + 1, rules.rows), std::min(last.col + 1, rules.cols)};
    for (std::int64_t row = begin.row; row < end.row && begin.col < end.col; ++row) {
      for (std::int64_t col = begin.col; col < end.col; ++col) {
        if (survey.seat_at({row, col}) == anyone) cells.push_back({row, col});
      }
    }
  };
  Cell low{anchor.row / 2, anchor.col / 2};
  Cell high{(anchor.row + 1) / 2, (anchor.col + 1) / 2};
  add_block(low, high);
  while (cells.size() < count && (cells.empty() || survey.may_go_on())) {
    low = {low.row - 1, low.col - 1};
    high = {high.row + 1, high.col + 1};
    add_block(low, {low.row, high.col});
    add_block({low.row + 1, low.col}, {high.row - 1, low.col});
    add_block({low.row + 1, high.col}, {high.row - 1, high.col});
    add_block({high.row, low.col}, high);
  }
  std::sort(cells.begin(), cells.end(), [&](Cell left, Cell right) {
    return std::tuple(anchor.distance(left), left.row, left.col) <
           std::tuple(anchor.distance(right), right.row, right.col);
  });
  cells.resize(std::min(cells.size(), count));
  return cells;
}

}  // namespace

Focus focus(Survey& survey, std::size_t count, std::optional<Cell> centre) {
  const Game& game = survey.game();
  assert(count > 0 && !game.full());
  Focus found;
  Anchor anchor{game.rules().rows - 1, game.rules().cols - 1};
  const auto size =
      static_cast<std::size_t>(std::min(free_cells(game), static_cast<std::int64_t>(count)));
  if (std::cmp_less_equal(free_cells(game), std::min<std::size_t>(count, 64)))
    return {free_cells_near(survey, anchor, size)};
  found.need_elsewhere.fill(game.rules().win_length);
  if (const auto last = game.last_move()) centre = last->cell();
  if (centre) anchor = {2 * centre->row, 2 * centre->col};

  std::vector<Cell>& cells = found.cells;
  const auto is_chosen = [&](Cell cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
  };
  const auto add = [&](Cell cell) {
    if (cells.size() < count && !is_chosen(cell)) cells.push_back(cell);
  };
  BestLines best(survey, anchor, 4 * count, found);
  for (const BestLines::Entry& line : best.lines) {
    if (cells.size() >= count - count / 8) break;
    for (const Cell cell : line.gaps) add(cell);
  }
  if (!cells.empty()) anchor = {2 * cells[0].row, 2 * cells[0].col};
  for (const Cell cell : free_cells_near(survey, anchor, size)) add(cell);
  for (const BestLines::Entry& line : best.lines) {
    if (std::none_of(line.gaps.begin(), line.gaps.end(), is_chosen))
      best.leave_out(line.seat, std::ssize(line.gaps));
  }
  return found;
}

}  // namespace inarow::search
