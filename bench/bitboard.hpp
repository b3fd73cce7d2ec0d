// The board that the search peers play on: a word for each player, with a spare bit after each row.
#pragma once

#include <bit>
#include <cstdint>
#include <inarow/rules.hpp>

namespace bench {

class BitLayout {
 public:
  /// Needs rows * (cols + 1) <= 64.
  explicit BitLayout(const inarow::Rules& rules)
      : stride_(static_cast<int>(rules.cols) + 1), length_(rules.win_length) {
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
      for (int i = 1; i < length_; ++i) run &= run >> step;
      ends |= run;
    }
    return ends != 0;
  }

 private:
  int stride_, length_;
  std::uint64_t all_ = 0;
};

}  // namespace bench
