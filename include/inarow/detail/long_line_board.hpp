// The board for long lines, which would take too long to walk along at every move.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "inarow/detail/block.hpp"
#include "inarow/detail/lines.hpp"
#include "inarow/detail/sparse_board.hpp"

namespace inarow::detail {

// A sparse board that looks for runs of `long_run`. Most moves make none, and that is the end of
// it. Each end of a long run remembers its length, since only an end can be beside a free cell.
// Here M joins a run of nine to a run of two:
//
//     before    9 x x x x x x x 9 M x x
//     after    12 x x x x x x x 9 x x 12
//
// The inner 9 stays as it was, so undo can measure both sides just as the move did.
class LongLineBoard : private SparseBoard {
 public:
  static constexpr std::int64_t long_run = 8;

  explicit LongLineBoard(const Rules& rules);
  LongLineBoard(const LongLineBoard& other);
  LongLineBoard(LongLineBoard&&) noexcept = default;
  LongLineBoard& operator=(const LongLineBoard& other) { return *this = LongLineBoard(other); }
  LongLineBoard& operator=(LongLineBoard&&) noexcept = default;
  ~LongLineBoard() = default;

  using SparseBoard::capacity, SparseBoard::cell, SparseBoard::has_room, SparseBoard::locate,
      SparseBoard::owner, SparseBoard::Site, SparseBoard::size, SparseBoard::taken;

  [[nodiscard]] bool completes_line(const Site& site) const {
    return makes_long_run(site) && longest_run(site.cell()) >= win_length_;
  }

  void place(const Site& site) {
    if (makes_long_run(site)) join(site.cell());
    SparseBoard::place(site);
  }

  void remove_last(const Site& site) {
    SparseBoard::remove_last(site);
    if (makes_long_run(site)) part(site.cell());
  }

  void reserve(std::size_t marks);

 private:
  using Lengths = std::array<std::uint32_t, directions.size()>;

  [[nodiscard]] bool makes_long_run(const Site& site) const {
    return SparseBoard::completes_line(site);
  }

  // Each of these is about the next mark, on a cell that is free.
  [[nodiscard]] Reach measure(Cell cell, std::size_t direction) const;
  [[nodiscard]] std::int64_t longest_run(Cell cell) const;
  void join(Cell cell);
  void part(Cell cell);
  [[nodiscard]] std::uint32_t& length_at(Cell from, std::size_t direction,
                                         std::int64_t steps) const;

  [[nodiscard]] Block copy_of_lengths(std::size_t capacity) const;

  std::int64_t win_length_;
  std::size_t measured_ = 0;  // no later mark has been in a long run
  Block lengths_;             // `Lengths` for each mark, left untouched until it is in one
};

}  // namespace inarow::detail
