// Which mark is on a cell: a hash table chained through the history.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "inarow/detail/hash.hpp"

namespace inarow::detail {

/// An entry of the history. Marks are numbered from 1, and entry 0 ends every chain.
#pragma pack(push, 4)
struct Mark {
  std::uint64_t key;
  std::uint32_t shared_bit : 1;  // an earlier mark had set the same bit of the LineFilter
  std::uint32_t earlier : 31;    // the number of the previous mark in its bucket
};
#pragma pack(pop)

// A bucket names its latest mark, and each mark the one before. So an insertion never probes, and
// undo pops the chain. Each mark also sets three bits of its bucket's summary, which shows most
// free cells to be free without following the chain.
class CellIndex {
 public:
  struct Bucket {
    std::uint32_t latest, summary;
  };

  /// Where a cell belongs.
  struct Slot {
    std::uint64_t key;
    Bucket* bucket;
    std::uint32_t signature;

    /// The number of the mark on the cell, or 0.
    [[nodiscard]] std::uint32_t find(const Mark* marks, unsigned usual_steps) const {
      if ((bucket->summary & signature) != signature) [[likely]] {
        return 0;
      }
      std::uint32_t number = bucket->latest;
      // The first steps take no branch, and stand still at the mark: where in a chain it lies is
      // nothing that a processor can predict.
      for (unsigned step = 0; step < usual_steps; ++step) {
        const std::uint32_t differs = -std::uint32_t{marks[number].key != key};
        number ^= (number ^ marks[number].earlier) & differs;
      }
      while (marks[number].key != key && number != 0) number = marks[number].earlier;
      return number;
    }

    /// Makes this number the bucket's latest, and returns its entry of the history.
    [[nodiscard]] Mark push(std::uint32_t number, bool shared_bit) const {
      const Bucket before = *bucket;
      *bucket = {number, before.summary | signature};
      return {key, shared_bit ? 1U : 0U, before.latest & 0x7fff'ffff};
    }
  };

  CellIndex() = default;

  /// The buckets must be zeroed, and a power of two in number.
  CellIndex(Bucket* buckets, std::uint64_t count, std::uint64_t seed)
      : buckets_(buckets),
        seed_(seed),
        shift_(64 - static_cast<unsigned>(std::countr_zero(count))) {
    assert(count > 1 && std::has_single_bit(count));
  }

  [[nodiscard]] Slot locate(std::uint64_t key) const {
    const std::uint64_t hashed = hash(key, seed_);
    return {key, buckets_ + (hashed >> shift_), signatures[hashed >> 24 & 1023]};
  }

  void pop(const Mark& last, const Mark* marks) const {
    Bucket& bucket = *locate(last.key).bucket;
    bucket = {last.earlier, 0};
    for (std::uint32_t number = bucket.latest; number != 0; number = marks[number].earlier) {
      bucket.summary |= locate(marks[number].key).signature;
    }
  }

 private:
  static constexpr std::array<std::uint32_t, 1024> signatures = [] {
    std::array<std::uint32_t, 1024> table{};
    std::uint64_t draws = 0;
    for (std::uint32_t& bits : table) {
      while (std::popcount(bits) < 3) bits |= 1U << (hash(++draws, golden_ratio) >> 59);
    }
    return table;
  }();

  Bucket* buckets_ = nullptr;
  std::uint64_t seed_ = 0;
  unsigned shift_ = 0;
};

}  // namespace inarow::detail
