// Cells as keys, and a seeded hash of keys.
#pragma once

#include <cstdint>

#include "inarow/rules.hpp"

namespace inarow::detail {

/// The row in the high half, the column in the low half. Steps between cells add like their keys.
constexpr std::uint64_t key_of(Cell cell) {
  return (static_cast<std::uint64_t>(cell.row) << 32) + static_cast<std::uint64_t>(cell.col);
}

constexpr Cell cell_of(std::uint64_t key) {
  return {static_cast<std::int64_t>(key >> 32), static_cast<std::uint32_t>(key)};
}

/// 2^64 over the golden ratio: its multiples spread as evenly as any number's can.
inline constexpr std::uint64_t golden_ratio = 0x9e37'79b9'7f4a'7c15;

/// Multiplying by a random odd number and keeping the top bits is a universal hash: no keys chosen
/// in advance collide more than twice as often as random ones. The reversible scramble before it
/// keeps evenly spaced keys from colliding all together under an unlucky seed.
constexpr std::uint64_t hash(std::uint64_t key, std::uint64_t odd_seed) {
  key *= golden_ratio;
  return (key ^ key >> 32) * odd_seed;
}

/// An odd number, drawn at random once in each process.
std::uint64_t process_seed();

}  // namespace inarow::detail
