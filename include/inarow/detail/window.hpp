// One player's marks in the 7 x 7 cells around a move.
#pragma once

#include <array>
#include <cstdint>

namespace inarow::detail {

//      0  8 16 24 32 40 48
//      1  9 17 25 33 41 49       across: +8
//      2 10 18 26 34 42 50       down: +1
//      3 11 19 27 35 43 51       down to the right: +9
//      4 12 20 28 36 44 52       down to the left: -7
//      5 13 21 29 37 45 53
//      6 14 22 30 38 46 54       the move is bit 27; bits not shown mean nothing
struct Window {
  static constexpr unsigned radius = 3;
  static constexpr unsigned centre = 27;
  static constexpr std::array<unsigned, 4> steps{8, 1, 9, 7};  // in the order of `directions`

  /// One multiplication packs the centre's eight neighbours into nine bits.
  static constexpr unsigned neighbours(std::uint64_t marks) {
    constexpr std::uint64_t ring = std::uint64_t{0x07'05'07} << 18;
    return static_cast<unsigned>((marks & ring) * (1ULL << 43 | 1ULL << 32 | 1ULL << 21) >> 55);
  }

  /// For each set of neighbours, the cells that would make three with the move and one of them.
  static const std::array<std::uint64_t, 512> third_cells;

  [[nodiscard]] bool makes_three() const { return (third_cells[neighbours(marks)] & marks) != 0; }

  /// A bit for each of `steps` along which the move makes a run of `Length`.
  template <unsigned Length>
  [[nodiscard]] unsigned runs() const {
    static_assert(Length <= radius + 1);
    const std::uint64_t with_move = marks | std::uint64_t{1} << centre;
    unsigned found = 0;
    for (unsigned direction = 0; direction < steps.size(); ++direction) {
      std::uint64_t starts = 0;
      std::uint64_t unbroken = with_move;
      for (unsigned i = 0; i < Length; ++i) {
        starts |= std::uint64_t{1} << (centre - i * steps[direction]);
        unbroken &= with_move >> i * steps[direction];
      }
      found |= unsigned{(unbroken & starts) != 0} << direction;
    }
    return found;
  }

  std::uint64_t marks;
};

inline constexpr std::array<std::uint64_t, 512> Window::third_cells = [] {
  const auto bit = [](unsigned index) { return std::uint64_t{1} << index; };
  std::array<std::uint64_t, 512> table{};
  for (unsigned set = 0; set < table.size(); ++set) {
    for (const unsigned step : steps) {
      if ((set & neighbours(bit(centre + step))) != 0)
        table[set] |= bit(centre + 2 * step) | bit(centre - step);
      if ((set & neighbours(bit(centre - step))) != 0) table[set] |= bit(centre - 2 * step);
    }
  }
  return table;
}();

}  // namespace inarow::detail
