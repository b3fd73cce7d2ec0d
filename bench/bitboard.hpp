// The board that the search peers play on: a word for each player, with a spare bit after each row.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <inarow/rules.hpp>

namespace bench {

/// The lowest bit that is set, alone.
constexpr std::uint64_t lowest_bit(std::uint64_t bits) { return bits & ~(bits - 1); }

class BitLayout {
 public:
  /// A diagonal step, and the whole board, must fit a word.
  explicit BitLayout(const inarow::Rules& rules)
      : stride_(static_cast<int>(rules.cols) + 1), length_(rules.win_length) {
    assert(rules.cols + 2 < 64 && rules.rows * (rules.cols + 1) <= 64);
    for (std::int64_t i = 0; i < rules.rows * rules.cols; ++i)
      all_ |= bit({i / rules.cols, i % rules.cols});
  }

  [[nodiscard]] std::uint64_t all() const { return all_; }
  [[nodiscard]] std::uint64_t bit(inarow::Cell cell) const {
    return std::uint64_t{1} << (cell.row * stride_ + cell.col);
  }
  [[nodiscard]] inarow::Cell cell(std::uint64_t bit) const {
    return {std::countr_zero(bit) / stride_, std::countr_zero(bit) % stride_};
  }

  [[nodiscard]] bool has_line(std::uint64_t marks) const {
    std::uint64_t ends = 0;
    for (const int step : {1, stride_ - 1, stride_, stride_ + 1}) {
      std::uint64_t run = marks;
      for (std::int64_t i = 1; i < length_; ++i) run &= run >> step;
      ends |= run;
    }
    return ends != 0;
  }

  /// The `free` cells at which one more mark makes a line.
  [[nodiscard]] std::uint64_t winning_cells(std::uint64_t marks, std::uint64_t free) const {
    std::uint64_t cells = 0;
    for (const int step : {1, stride_ - 1, stride_, stride_ + 1}) {
      // The last cells of runs that grow by one each time: of marks alone, and with one free cell.
      std::uint64_t solid = marks, gapped = free;
      for (std::int64_t i = 1; i < length_; ++i) {
        gapped = (gapped << step & marks) | (solid << step & free);
        solid = solid << step & marks;
      }
      for (std::int64_t i = 0; i < length_; ++i, gapped >>= step) cells |= gapped;
    }
    return cells & free;
  }

 private:
  int stride_;
  std::int64_t length_;
  std::uint64_t all_ = 0;
};

}  // namespace bench
