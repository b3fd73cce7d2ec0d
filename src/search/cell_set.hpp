// A set of an arena's cells, a bit for each.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace inarow::search {

template <std::size_t Words>
struct CellSet {
  static constexpr std::size_t capacity = 64 * Words;

  static CellSet of(std::size_t cell) {
    assert(cell < capacity);
    CellSet set;
    set.words[cell / 64 % Words] = std::uint64_t{1} << cell % 64;
    return set;
  }

  /// The cells of another set that fit in this one.
  template <std::size_t Others>
  static CellSet from(const CellSet<Others>& other) {
    CellSet set;
    std::copy_n(other.words.begin(), std::min(Words, Others), set.words.begin());
    return set;
  }

  [[nodiscard]] bool has(std::size_t cell) const {
    assert(cell < capacity);
    return (words[cell / 64 % Words] >> cell % 64 & 1) != 0;
  }
  [[nodiscard]] bool empty() const { return *this == CellSet{}; }

  [[nodiscard]] bool meets(const CellSet& other) const { return !(*this & other).empty(); }

  [[nodiscard]] bool has_several() const {
    bool seen = false;
    for (const std::uint64_t word : words) {
      if ((word & (word - 1)) != 0 || (seen && word != 0)) return true;
      seen = seen || word != 0;
    }
    return false;
  }

  [[nodiscard]] std::int64_t size() const {
    std::int64_t count = 0;
    for (const std::uint64_t word : words) count += std::popcount(word);
    return count;
  }

  /// `capacity` if the set is empty.
  [[nodiscard]] std::size_t first() const {
    for (std::size_t i = 0; i < Words; ++i) {
      if (words[i] != 0) return 64 * i + static_cast<std::size_t>(std::countr_zero(words[i]));
    }
    return capacity;
  }

  /// The first cell alone, if there is one.
  [[nodiscard]] CellSet lowest() const {
    CellSet set;
    for (std::size_t i = 0; i < Words && set.empty(); ++i) set.words[i] = words[i] & (0 - words[i]);
    return set;
  }

  void for_each(auto visit) const {
    for (std::size_t i = 0; i < Words; ++i) {
      for (std::uint64_t word = words[i]; word != 0; word &= word - 1) {
        visit(64 * i + static_cast<std::size_t>(std::countr_zero(word)));
      }
    }
  }

  CellSet& operator|=(const CellSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  CellSet& operator&=(const CellSet& other) {
    for (std::size_t i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  friend CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
  friend CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
  friend CellSet operator-(CellSet left, const CellSet& right) {
    for (std::size_t i = 0; i < Words; ++i) left.words[i] &= ~right.words[i];
    return left;
  }
  friend bool operator==(const CellSet& left, const CellSet& right) {
    std::uint64_t difference = 0;
    for (std::size_t i = 0; i < Words; ++i) difference |= left.words[i] ^ right.words[i];
    return difference == 0;
  }

  std::array<std::uint64_t, Words> words{};
};

using Cells = CellSet<4>;

}  // namespace inarow::search
