#include "quiet_games.hpp"

#include <algorithm>
#include <bit>

#include "script.hpp"
#include "test_set.hpp"

namespace inarow::check {
namespace {

using Three = std::array<Cell, 3>;

// Each three goes to one player, in its order.
Record game_of_threes(std::int64_t n, std::vector<Three> threes, Dice& dice) {
  constexpr std::size_t players = 2;
  Script script(n, players, dice);
  dice.shuffle(threes);
  threes.resize(threes.size() + threes.size() % players);
  for (std::size_t first = 0; first < threes.size(); first += players) {
    for (std::size_t round = 0; round < 3; ++round) {
      for (std::size_t seat = 0; seat < players; ++seat) script.mark(threes[first + seat][round]);
    }
  }
  return script.finish();
}

Three transposed(const Three& three) {
  return {check::transposed(three[0]), check::transposed(three[1]), check::transposed(three[2])};
}

// Marks the cells in a random order. False if the player in turn can have none of the rest.
bool fill(Script& script, std::vector<Cell> cells, Dice& dice) {
  dice.shuffle(cells);
  while (!cells.empty()) {
    const auto cell = std::ranges::find_if(cells, [&](Cell at) { return script.is_quiet(at); });
    if (cell == cells.end()) return false;
    script.refuse_some(*cell);
    script.play(*cell);
    if (dice.one_in(2)) script.tempt();
    cells.erase(cell);
  }
  return true;
}

void add_square(std::vector<Cell>& cells, Cell first, std::int64_t side) {
  for (std::int64_t i = 0; i < side * side; ++i)
    cells.push_back(moved(first, {i / side, i % side}));
}

// How far apart two cells lie that have the same key.
std::vector<Cell> key_periods(std::int64_t n) {
  std::vector<Cell> periods;
  for (const std::int64_t base : {2, 10}) {
    for (std::int64_t width = base; width < n; width *= base) {
      periods.insert(periods.end(), {{0, width}, {1, -width}, {1, -width - 1}});
    }
  }
  constexpr std::int64_t overflow = std::int64_t{1} << 32;
  for (const std::int64_t width : {n, n + 1, n + 2, n + 3, n + 4, 2 * n, largest_board + 7}) {
    const std::int64_t rows = (overflow + width / 2) / width;
    periods.push_back({rows, overflow - rows * width});
  }
  return periods;
}

}  // namespace

Record full_board(std::int64_t n, std::int64_t k, Dice& dice) {
  std::vector<Cell> cells;
  add_square(cells, {0, 0}, n);
  for (;;) {
    Script script(n, k, dice);
    if (!fill(script, cells, dice)) continue;
    for (const Cell cell : cells) {
      script.play(cell);
      script.refuse_some(cell);
    }
    return script.finish();
  }
}

Record crowded_corners(std::int64_t n, std::int64_t k, Dice& dice) {
  constexpr std::int64_t side = 6;
  const std::int64_t far = n - side;
  std::vector<Cell> cells;
  for (const Cell first : {Cell{0, 0}, {0, far}, {far, 0}, {far, far}, {far / 2, far / 2}})
    add_square(cells, first, std::min(side, n));
  Script script(n, k, dice);
  fill(script, cells, dice);
  // What is free makes a line for the player in turn.
  for (const Cell cell : cells) {
    if (!script.game().owner(cell)) script.play(cell);
  }
  return script.finish();
}

Record only_refusals(std::int64_t n, std::int64_t k, Dice& dice) {
  Script script(n, k, dice);
  while (script.size() < 200) script.refuse(script.any_cell());
  return script.finish();
}

Record wrapping_lines(std::int64_t n, Dice& dice) {
  std::vector<Three> threes;
  std::int64_t row = dice.between(8, n - 240);
  // In a flat array the line comes back a row lower. By a negative index, in the same row.
  for (const std::int64_t drop : {0, 1}) {
    for (const std::int64_t slope : {-1, 0, 1}) {
      for (std::int64_t variant = 0; variant < 6; ++variant, row += 6) {
        Three three{};
        for (std::int64_t i = 0; i < 3; ++i) {
          const Cell cell{row + i * slope, n - 1 - variant % 2 + i};
          three[static_cast<std::size_t>(i + variant / 2) % 3] =
              cell.col < n ? cell : moved(cell, {drop, -n});
        }
        threes.insert(threes.end(), {three, transposed(three)});
      }
    }
  }
  return game_of_threes(n, std::move(threes), dice);
}

Record colliding_keys(std::int64_t n, Dice& dice) {
  std::vector<Three> threes;
  for (const Cell period : key_periods(n)) {
    // Round numbers, so that `|` and `^` join them as `+` would.
    const auto start = [&] {
      return Cell{8 * dice.below(n / 32), std::max<std::int64_t>(-period.col, 0)};
    };
    const Cell down{1, 0}, pair = start(), line = start();
    const Three same_cell{pair, moved(pair, period), moved(pair, down, 4)};
    const Three same_line{line, moved(line, down), moved(moved(line, down, 2), period)};
    threes.insert(threes.end(),
                  {same_cell, same_line, transposed(same_cell), transposed(same_line)});
  }
  return game_of_threes(n, std::move(threes), dice);
}

Record joined_digits(std::int64_t n, Dice& dice) {
  std::vector<Three> threes;
  const auto number = [&](std::int64_t least) { return dice.between(least, 10 * least - 1); };
  // Both parts have every length, since padding hides the fault in the short ones.
  for (std::int64_t least_head = 1; 100 * least_head <= n; least_head *= 10) {
    for (std::int64_t least_tail = 1; 100 * least_tail <= n; least_tail *= 10) {
      for (const bool turned : {false, true}) {
        const std::int64_t head = number(least_head), digit = number(1), tail = number(least_tail);
        const Cell cell{head, digit * 10 * least_tail + tail};
        const Three three{cell, {head * 10 + digit, tail}, check::transposed(cell)};
        threes.push_back(turned ? transposed(three) : three);
      }
    }
  }
  return game_of_threes(n, std::move(threes), dice);
}

Record twin_players(std::int64_t k, std::int64_t gap, Dice& dice) {
  Script script(largest_board, k, dice);
  std::vector<Cell> homes;
  while (std::ssize(homes) < gap) homes.push_back(script.any_cell());
  for (std::int64_t mark = 0; mark < 2 * k; ++mark) {
    const std::int64_t seat = mark % k;
    const auto home = static_cast<std::size_t>(seat % gap);
    const Cell cell = moved(homes[home], steps[home % steps.size()], mark / k * 2 + seat / gap);
    if (dice.one_in(1 + k / 100)) script.refuse(homes[home]);
    script.mark(cell);
    // In a narrow type, such a player's mark is an empty cell.
    if (std::has_single_bit(static_cast<std::uint64_t>(seat + 1)) || seat + 1 == k)
      script.play(script.game().move(static_cast<std::size_t>(mark)).cell());
  }
  return script.finish();
}

}  // namespace inarow::check
