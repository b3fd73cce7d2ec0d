// The board for any game: memory follows the marks, not the area.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "inarow/detail/block.hpp"
#include "inarow/detail/cell_index.hpp"
#include "inarow/detail/hash.hpp"
#include "inarow/detail/line_filter.hpp"
#include "inarow/rules.hpp"

namespace inarow::detail {

// The history is the truth. The index finds a cell in it, the filter spares nearly all look-ups of
// neighbours, and both are rebuilt from it when the board grows.
class SparseBoard {
 public:
  explicit SparseBoard(const Rules& rules, std::uint64_t seed = process_seed());
  SparseBoard(const SparseBoard& other) : SparseBoard(other, other.size_) {}
  SparseBoard(SparseBoard&&) noexcept = default;
  SparseBoard& operator=(const SparseBoard& other) { return *this = SparseBoard(other); }
  SparseBoard& operator=(SparseBoard&&) noexcept = default;
  ~SparseBoard() = default;

  /// Where a move falls in the tables. It is valid until the board grows.
  struct Site {
    CellIndex::Slot slot;
    LineFilter::Spot spot;
  };

  /// Safe for any attempt, legal or not.
  [[nodiscard]] Site locate(const Move& move) const {
    return {index_.locate(key_of(move.cell())), filter_.locate(move)};
  }

  /// Calls `visit(i, locate(move_at(i)))` for each i below `count`, in order.
  void for_each_site(std::size_t count, auto move_at, auto visit) {
    // Locating a group of moves before visiting it lets their cache misses overlap. For refused
    // moves that work is wasted, so it pauses while they are the majority.
    std::array<Site, can_prefetch ? 16 : 64> sites;
    bool look_ahead = true;
    for (std::size_t first = 0, last = 0; first < count; first = last) {
      last = std::min(first + (look_ahead ? sites.size() : 256), count);
      const std::size_t marks_before = size_;
      if (look_ahead) {
        for (std::size_t i = first; i < last; ++i) {
          const Site& site = sites[i - first] = locate(move_at(i));
          __builtin_prefetch(site.slot.bucket);
          __builtin_prefetch(site.spot.upper);
          __builtin_prefetch(site.spot.lower);
        }
        for (std::size_t i = 0; !can_prefetch && i < last - first; ++i) touch(sites[i]);
        for (std::size_t i = first; i < last; ++i) visit(i, sites[i - first]);
      } else {
        for (std::size_t i = first; i < last; ++i) visit(i, locate(move_at(i)));
      }
      look_ahead = size_ - marks_before >= (last - first) / 2;
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Cell cell(std::size_t index) const { return cell_of(marks_[index + 1].key); }
  [[nodiscard]] bool taken(const Site& site) const { return find(site.slot) != 0; }

  [[nodiscard]] std::optional<std::int64_t> owner(Cell cell) const {
    const std::uint32_t number = find(index_.locate(key_of(cell)));
    if (number == 0) return std::nullopt;
    return (number - 1) % players_ + 1;  // marks are placed in turn
  }

  [[nodiscard]] bool completes_line(const Site& site, std::int64_t player) const {
    const Window window = site.spot.window();
    return (window.makes_three() || win_length_ < 3) &&
           confirm_line(player, cell_of(site.slot.key), window);
  }

  /// Needs room, which `reserve` makes.
  void place(const Site& site) { append(site.slot, site.spot.centre()); }

  void remove_last(const Site& site) {
    const Mark& last = marks_[size_--];
    index_.pop(last, marks_);
    if (!last.shared_bit()) site.spot.centre().clear();
  }

  /// If this throws, the board is as it was.
  void reserve(std::size_t marks) {
    if (marks > capacity_) [[unlikely]] {
      grow(marks);
    }
  }

 private:
  SparseBoard(const SparseBoard& other, std::size_t capacity);
  [[nodiscard]] std::uint32_t find(const CellIndex::Slot& slot) const {
    return slot.find(marks_, size_ > capacity_ / 4 ? 2 : 0);  // chains lengthen as the board fills
  }

  void append(const CellIndex::Slot& slot, const LineFilter::Bit& bit) {
    const std::size_t number = ++size_;
    marks_[number] = {slot.key,
                      slot.push(static_cast<std::uint32_t>(number)) * 2 + std::uint32_t{bit.set()}};
  }

#ifdef __wasm__
  static constexpr bool can_prefetch = false;
#else
  static constexpr bool can_prefetch = true;
#endif

  // Loads that nothing waits for do much the same as prefetching.
  static void touch(const Site& site) {
    const auto load = [](const void* address) {
      return *static_cast<const volatile char*>(address);
    };
    load(site.slot.bucket);
    load(site.spot.upper);
    load(site.spot.lower);
  }

  void allocate(std::size_t capacity);
  void grow(std::size_t capacity);
  [[nodiscard, gnu::pure]] bool confirm_line(std::int64_t player, Cell cell, Window window) const;

  Block block_;  // the history, the index and the filter
  Mark* marks_ = nullptr;
  CellIndex index_;
  LineFilter filter_;
  std::size_t size_ = 0, capacity_ = 0;
  std::uint64_t seed_;
  std::uint32_t players_;
  std::int64_t win_length_;
};

}  // namespace inarow::detail
