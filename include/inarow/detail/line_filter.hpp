// A lossy picture of the board that shows, in a few steps, that a move makes no line.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "inarow/detail/hash.hpp"
#include "inarow/detail/window.hpp"
#include "inarow/rules.hpp"

namespace inarow::detail {

// Each player's marks are drawn on strips that are 8 rows high, a byte for each column, and every
// strip lies at a hashed place in one array. Strips overlap there, so the picture may show marks
// that do not exist, but it never misses one.
//
// The window of a move M is seven rows high, so it lies across two strips. Here it begins in row 6:
//
//     bit 5   . . . . . . .
//         6   a a a a a a a      the upper strip: one load of 8 bytes, at some place in the array
//         7   b b b b b b b
//         0   c c c c c c c
//         1   d d d M d d d      the lower strip: another, at an unrelated place
//         2   e e e e e e e
//         3   f f f f f f f
//         4   g g g g g g g
//
// A mask takes bits 6 and 7 of each byte from the first load and the rest from the second. Rotating
// by 6 then leaves a b c d e f g in bits 0 to 6 of each byte, which is the layout of `Window`.
class LineFilter {
 public:
  /// Not a char type, whose stores would oblige the compiler to reload every field.
  enum class Column : std::uint8_t {};

  /// One cell of one player.
  struct Bit {
    Column* column;
    unsigned row;  // within its strip

    /// Returns whether it was set already.
    [[nodiscard]] bool set() const {
      const auto before = static_cast<unsigned>(*column);
      *column = static_cast<Column>(before | 1U << row);
      return (before >> row & 1) != 0;
    }
    [[nodiscard]] bool is_set() const { return (static_cast<unsigned>(*column) >> row & 1) != 0; }
    void clear() const {
      *column = static_cast<Column>(static_cast<unsigned>(*column) & ~(1U << row));
    }
  };

  /// Where the window of a move lies: its top in one strip, and the rest in the next one down.
  struct Spot {
    Column *upper, *lower;  // the move's column in each
    unsigned top;           // the window's first row in the upper strip
    bool near_seam;         // the window reaches the strips to the left or right

    /// The mover's marks around the move. Near a seam, any cell may be one.
    [[nodiscard]] Window window() const {
      if (near_seam) [[unlikely]] {
        return Window{~std::uint64_t{0}};
      }
      // The lower strip is read a column early, so the rotation moves its rows under the upper's.
      const std::uint64_t above = load(upper - Window::radius);
      const std::uint64_t below = load(lower - Window::radius - 1);
      return Window{std::rotr(above ^ ((above ^ below) & first_rows[top]), static_cast<int>(top))};
    }

    [[nodiscard]] Bit centre() const {
      const unsigned row = top + Window::radius;
      // Arithmetic picks the strip, because a branch would be mispredicted.
      return {upper + ((lower - upper) & -static_cast<std::ptrdiff_t>(row / 8)), row % 8};
    }
  };

  /// The size of an array in which strips start at this many places, a power of two from 64 up.
  static constexpr std::uint64_t columns_for(std::uint64_t places) {
    return places + strip_width(places);
  }

  LineFilter() = default;

  /// The array must be zeroed.
  LineFilter(Column* columns, std::uint64_t places, std::uint64_t seed)
      : columns_(columns),
        seed_(seed),
        last_column_(strip_width(places) - 1),
        origin_(seed >> 8 & last_column_),
        shift_(64 - static_cast<unsigned>(std::countr_zero(places))) {
    assert(places >= 64 && std::has_single_bit(places));
  }

  [[nodiscard]] Bit bit(const Move& move) const {
    const Place place = place_of(move);
    return {column_in(place.row / 8, place), static_cast<unsigned>(place.row % 8)};
  }

  [[nodiscard]] Spot locate(const Move& move) const {
    const Place place = place_of(move);
    const std::uint64_t top = place.row - Window::radius;
    return {column_in(top / 8, place), column_in(top / 8 + 1, place),
            static_cast<unsigned>(top % 8), ((place.col + 4) & last_column_) < 8};
  }

 private:
  static constexpr std::array<std::uint64_t, 8> first_rows = [] {
    std::array<std::uint64_t, 8> masks{};
    for (unsigned rows = 0; rows < 8; ++rows)
      masks[rows] = ((1U << rows) - 1) * 0x0101'0101'0101'0101U;
    return masks;
  }();

  // Wide strips have few seams, but a small game should not pay for one.
  static constexpr std::uint64_t strip_width(std::uint64_t places) {
    return std::min<std::uint64_t>(places / 2, 8192);
  }

  // A cell within a stack: the strips of one player that lie above one another.
  struct Place {
    std::uint64_t stack, row, col;
  };

  [[nodiscard]] Place place_of(const Move& move) const {
    const std::uint64_t col = static_cast<std::uint64_t>(move.col) + origin_;
    const std::uint64_t stack =
        (static_cast<std::uint64_t>(move.player) << 32 | (col & ~last_column_)) * seed_;
    // A hashed offset spreads the marks of one long row over all eight bits of a column.
    return {stack, static_cast<std::uint64_t>(move.row) + 8 + (stack >> 61), col & last_column_};
  }

  [[nodiscard]] Column* column_in(std::uint64_t strip, const Place& place) const {
    return columns_ + place.col + ((place.stack ^ strip * golden_ratio) * seed_ >> shift_);
  }

  static std::uint64_t load(const Column* columns) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, columns, sizeof word);
    return word;
  }

  Column* columns_ = nullptr;
  std::uint64_t seed_ = 0;
  std::uint64_t last_column_ = 0;
  std::uint64_t origin_ = 0;  // moves the seams to columns that no input can know
  unsigned shift_ = 0;
};

}  // namespace inarow::detail
