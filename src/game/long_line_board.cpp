#include "inarow/detail/long_line_board.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <utility>

namespace inarow::detail {

LongLineBoard::LongLineBoard(const Rules& rules)
    : SparseBoard({rules.rows, rules.cols, rules.players, long_run}),
      win_length_(rules.win_length),
      lengths_(allocate_block(capacity() * sizeof(Lengths))) {
  assert(win_length_ >= long_run);
}

LongLineBoard::LongLineBoard(const LongLineBoard& other)
    : SparseBoard(other),
      win_length_(other.win_length_),
      measured_(std::min(other.measured_, size())),
      lengths_(other.copy_of_lengths(capacity())) {}

void LongLineBoard::reserve(std::size_t marks) {
  if (marks <= capacity()) return;
  Block lengths = copy_of_lengths(capacity_for(marks));
  SparseBoard::reserve(marks);
  lengths_ = std::move(lengths);
}

// A short side is walked, and a long one is asked.
Reach LongLineBoard::measure(Cell cell, std::size_t direction) const {
  const std::int64_t player = next_player();
  const auto side = [&](std::int64_t sign) -> std::int64_t {
    for (std::int64_t count = 0; count < long_run; ++count) {
      if (owner(step(cell, directions[direction], sign * (count + 1))) != player) return count;
    }
    return length_at(cell, direction, sign);
  };
  return {side(-1), side(1)};
}

std::int64_t LongLineBoard::longest_run(Cell cell) const {
  std::int64_t longest = 0;
  for (std::size_t direction = 0; direction < directions.size(); ++direction)
    longest = std::max(longest, measure(cell, direction).length());
  return longest;
}

void LongLineBoard::join(Cell cell) {
  measured_ = std::max(measured_, size() + 1);
  for (std::size_t direction = 0; direction < directions.size(); ++direction) {
    const Reach reach = measure(cell, direction);
    if (reach.length() < long_run) continue;
    for (const std::int64_t end : {-reach.back, reach.forth})
      length_at(cell, direction, end) = static_cast<std::uint32_t>(reach.length());
  }
}

void LongLineBoard::part(Cell cell) {
  for (std::size_t direction = 0; direction < directions.size(); ++direction) {
    const auto [back, forth] = measure(cell, direction);
    if (back >= long_run) length_at(cell, direction, -back) = static_cast<std::uint32_t>(back);
    if (forth >= long_run) length_at(cell, direction, forth) = static_cast<std::uint32_t>(forth);
  }
}

std::uint32_t& LongLineBoard::length_at(Cell from, std::size_t direction,
                                        std::int64_t steps) const {
  const std::size_t number =
      steps == 0 ? size() + 1 : number_at(step(from, directions[direction], steps));
  assert(number >= 1 && number <= measured_);
  return reinterpret_cast<Lengths*>(lengths_.get())[number - 1][direction];
}

Block LongLineBoard::copy_of_lengths(std::size_t capacity) const {
  Block copy = allocate_block(std::uint64_t{capacity} * sizeof(Lengths));
  std::memcpy(copy.get(), lengths_.get(), std::min(measured_, size()) * sizeof(Lengths));
  return copy;
}

}  // namespace inarow::detail
