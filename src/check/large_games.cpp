#include "large_games.hpp"

#include <algorithm>
#include <deque>
#include <iterator>

#include "script.hpp"
#include "test_set.hpp"

namespace inarow::check {
namespace {

// `pass_time` goes on until `length` attempts are nearly made.
void win_late(Script& script, std::int64_t winner, std::size_t length, Dice& dice, auto pass_time) {
  const Cell first{dice.between(2, largest_board - 3), dice.between(2, largest_board - 3)};
  const Cell step = steps[dice.index(steps.size())];
  const std::vector<Cell> line{first, moved(first, step), moved(first, step, 2)};
  script.plan_win(winner, line);
  const auto round = static_cast<std::size_t>(script.game().rules().players);
  for (const Cell cell : line) {
    while (cell == line.back() && script.size() + round + 10 < length) pass_time();
    while (script.game().turn() != winner) script.mark_anywhere();
    script.play(cell);
  }
  script.play_on(most_moves - script.size());
}

}  // namespace

Record scattered_marks(std::int64_t k, std::int64_t winner, Dice& dice) {
  Script script(largest_board, k, dice);
  win_late(script, winner, most_moves, dice, [&] {
    if (dice.one_in(100)) script.refuse(script.any_cell());
    script.mark_anywhere();
  });
  return script.finish();
}

Record packed_board(Dice& dice) {
  constexpr std::int64_t n = 447;
  Script script(n, 5, dice);
  std::vector<Cell> cells;
  cells.reserve(n * n);
  for (std::int64_t i = 0; i < n * n; ++i) cells.push_back({i / n, i % n});
  dice.shuffle(cells);
  // In bands, so that the first marks have as many neighbours as the last.
  std::deque<Cell> left;
  for (std::int64_t band = 0; band <= n / 8; ++band)
    std::ranges::copy_if(cells, std::back_inserter(left),
                         [&](Cell at) { return at.row / 8 == band; });
  for (std::size_t misses = 0; misses < left.size(); left.pop_front()) {
    if (script.is_quiet(left.front())) {
      script.play(left.front());
      misses = 0;
    } else {
      left.push_back(left.front());
      ++misses;
    }
  }
  while (script.size() < most_moves) script.refuse(script.any_cell());
  return script.finish();
}

Record long_lines(Cell step, Cell other_step, Dice& dice) {
  Script script(largest_board, 3, dice);
  const auto start = [&] { return dice.between(largest_board / 4, largest_board / 2); };
  const Cell first{start(), start()}, other_first{start(), start()};
  // They grow at both ends, which is the worst for a sorted list.
  for (std::int64_t i = 0; script.size() < most_moves; ++i) {
    const std::int64_t times = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
    script.mark(moved(first, step, times));
    script.mark(moved(other_first, other_step, times));
  }
  return script.finish();
}

// One row has a mark in every `stride`th column, and the next row in each of the first `stride`
// columns. So every distance up to the square of `stride` lies between some two of them.
Record every_key_width(Dice& dice) {
  constexpr std::int64_t stride = 31'623;
  static_assert(stride * stride >= largest_board);
  Script script(largest_board, 3, dice);
  const std::int64_t row = 2 * dice.between(stride, largest_board / 2 - 1);
  for (std::int64_t i = 0; i < stride; ++i) {
    const Cell sparse{row, largest_board - 1 - i * stride}, dense{row + 1, i};
    for (const Cell cell : {sparse, dense, transposed(sparse), transposed(dense)})
      script.mark(cell);
  }
  return script.finish();
}

Record many_refusals(Dice& dice) {
  Script script(largest_board, 4, dice);
  win_late(script, 4, most_moves * 2 / 3, dice, [&] {
    // A long streak, for whatever retries by recursion or looks back to the last mark.
    const bool in_streak = script.size() > 1000 && script.size() <= 31'000;
    if (!in_streak && dice.one_in(3)) return script.mark_anywhere();
    script.refuse(script.any_cell());
  });
  return script.finish();
}

Record one_bucket(Dice& dice) {
  // The table has this many from 20,754 keys on. A number is its own hash, and whatever the width,
  // `row * width + col` is a multiple if the row and the column are.
  constexpr std::int64_t buckets = 42'043;
  Script script(largest_board, 2, dice);
  const auto multiple = [&] { return buckets * dice.below(largest_board / buckets); };
  while (script.size() < 42'000) script.mark({multiple(), multiple()});
  return script.finish();
}

}  // namespace inarow::check
