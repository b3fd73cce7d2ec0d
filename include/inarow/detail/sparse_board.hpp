// The board for large games: memory follows the marks, not the area.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "inarow/detail/block.hpp"
#include "inarow/detail/cell_index.hpp"
#include "inarow/detail/compiler.hpp"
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

  struct Site {
    CellIndex::Slot slot;
    LineFilter::Spot spot;

    [[nodiscard]] Cell cell() const { return cell_of(slot.key); }

    /// The three cache lines that judging the move will read.
    void prefetch() const {
      detail::prefetch(slot.bucket);
      detail::prefetch(spot.upper);
      detail::prefetch(spot.lower);
    }
  };

  [[nodiscard]] Site locate(const Move& move) const {
    return {index_.locate(key_of(move.cell())), filter_.locate(move)};
  }

  [[nodiscard]] bool taken(const Site& site) const { return find(site.slot) != 0; }

  [[nodiscard]] bool completes_line(const Site& site) const {
    const Window window = site.spot.window();
    return (window.makes_three() || win_length_ < 3) && confirm_line(site.cell(), window);
  }

  void place(const Site& site) {
    assert(has_room() && !taken(site));
    const std::size_t number = ++size_;
    marks_[number] = site.slot.push(static_cast<std::uint32_t>(number), site.spot.centre().set());
  }

  void remove_last(const Site& site) {
    assert(site.cell() == cell(size_ - 1));
    const Mark& last = marks_[size_--];
    index_.pop(last, marks_);
    if (last.shared_bit == 0) site.spot.centre().clear();
  }

  void reserve(std::size_t marks);

  [[nodiscard]] bool has_room() const { return size_ < capacity_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  [[nodiscard]] Cell cell(std::size_t index) const {
    assert(index < size_);
    return cell_of(marks_[index + 1].key);
  }

  [[nodiscard]] std::optional<std::int64_t> owner(Cell cell) const {
    const std::uint32_t number = number_at(cell);
    if (number == 0) return std::nullopt;
    return player_of(number);
  }

 protected:
  /// Marks are numbered from 1, and a free cell has 0.
  [[nodiscard]] std::uint32_t number_at(Cell cell) const {
    return find(index_.locate(key_of(cell)));
  }
  [[nodiscard]] std::int64_t player_of(std::size_t number) const {
    return static_cast<std::uint32_t>(number - 1) % players_ + 1;  // marks are placed in turn
  }
  [[nodiscard]] std::int64_t next_player() const { return player_of(size_ + 1); }
  /// Throws std::length_error past the limit.
  static std::size_t capacity_for(std::size_t marks);

 private:
  SparseBoard(const SparseBoard& other, std::size_t capacity);

  [[nodiscard]] std::uint32_t find(const CellIndex::Slot& slot) const {
    return slot.find(marks_, size_ > capacity_ / 4 ? 2 : 0);  // chains lengthen as the board fills
  }

  void allocate(std::size_t capacity);
  [[nodiscard]] INAROW_PURE bool confirm_line(Cell cell, Window window) const;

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
