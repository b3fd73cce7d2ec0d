#include "inarow/detail/sparse_board.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>

#include "inarow/detail/lines.hpp"

namespace inarow::detail {

SparseBoard::SparseBoard(const Rules& rules, std::uint64_t seed)
    : seed_(seed),
      players_(static_cast<std::uint32_t>(rules.players)),
      win_length_(rules.win_length) {
  allocate(0);
}

SparseBoard::SparseBoard(const SparseBoard& other, std::size_t capacity)
    : seed_(other.seed_), players_(other.players_), win_length_(other.win_length_) {
  allocate(capacity);
  // A loop for each table, on local copies: short loops keep many cache misses in flight.
  const std::span<Mark> marks(marks_ + 1, other.size_);
  const Mark* const old_marks = other.marks_ + 1;
  const CellIndex index = index_;
  for (std::uint32_t i = 0; i < marks.size(); ++i) {
    marks[i] = index.locate(old_marks[i].key).push(i + 1, false);
  }
  const LineFilter filter = filter_;
  const std::int64_t players = players_;
  std::int64_t player = 0;
  for (Mark& mark : marks) {
    player = player == players ? 1 : player + 1;
    const Cell cell = cell_of(mark.key);
    mark.shared_bit = filter.bit({player, cell.row, cell.col}).set() ? 1U : 0U;
  }
  size_ = marks.size();
}

void SparseBoard::reserve(std::size_t marks) {
  if (marks > capacity_) *this = SparseBoard(*this, marks);
}

std::size_t SparseBoard::capacity_for(std::size_t marks) {
  if (marks > limit) {
    throw std::length_error("a game holds at most " + std::to_string(limit) + " marks");
  }
  return std::bit_ceil(std::max<std::size_t>(marks, 32));
}

// 20 bytes for each mark of capacity: 12 of history, 4 of index and 4 of filter.
void SparseBoard::allocate(std::size_t capacity) {
  const std::uint64_t marks = capacity_for(capacity);
  const std::uint64_t buckets = marks / 2;
  const std::uint64_t columns = LineFilter::columns_for(marks * 4);
  const std::uint64_t table_bytes = buckets * sizeof(CellIndex::Bucket) + columns;
  block_ = allocate_block(table_bytes + (marks + 1) * sizeof(Mark));
  std::memset(block_.get(), 0, static_cast<std::size_t>(table_bytes));

  auto* const first_bucket = reinterpret_cast<CellIndex::Bucket*>(block_.get());
  auto* const first_column = reinterpret_cast<LineFilter::Column*>(first_bucket + buckets);
  index_ = CellIndex(first_bucket, buckets, seed_);
  filter_ = LineFilter(first_column, marks * 4, seed_);
  marks_ = reinterpret_cast<Mark*>(first_column + columns);
  marks_[0] = {};
  capacity_ = static_cast<std::size_t>(std::min<std::uint64_t>(marks, limit));
}

bool SparseBoard::confirm_line(Cell cell, Window window) const {
  const std::int64_t player = next_player();
  // A cell just off the board has a key that no mark has, so the edges need no check.
  const auto may_hold = [&](Cell at) { return filter_.bit({player, at.row, at.col}).is_set(); };
  const auto holds = [&](Cell at) { return owner(at) == player; };
  // A line longer than the window shows still holds a run of four.
  unsigned suspects = win_length_ > 3    ? window.runs<4>()
                      : win_length_ == 3 ? window.runs<3>()
                                         : 0b1111;
  for (; suspects != 0; suspects &= suspects - 1) {
    const Cell direction = directions[static_cast<std::size_t>(std::countr_zero(suspects))];
    if (run_through(cell, direction, may_hold, win_length_).length() >= win_length_ &&
        run_through(cell, direction, holds, win_length_).length() >= win_length_) {
      return true;
    }
  }
  return false;
}

}  // namespace inarow::detail
