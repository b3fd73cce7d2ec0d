// A position as nothing but its open lines: whose each is, and which cells it still needs.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "cell_set.hpp"

namespace inarow::search {

template <std::size_t Words>
class LineList {
 public:
  using Set = CellSet<Words>;
  using Weights = std::array<float, Set::capacity + 1>;  // by cell, or by need

  struct Line {
    Set cells;
    std::uint16_t need, id, seat;
    bool hostile;  // an attacker's
  };

  /// Hostile lines come first. A seat's lines come together, in the arena's order.
  void add(const Line& line) {
    lines_.push_back(line);
    size_ = lines_.size();
    hostile_ += line.hostile ? 1 : 0;
  }

  [[nodiscard]] std::span<const Line> all() const { return {lines_.data(), size_}; }
  [[nodiscard]] std::span<const Line> hostile() const { return {lines_.data(), hostile_}; }

  /// Becomes the lines of `before` for which `keeps` is true.
  void keep(std::span<const Line> before, auto keeps) {
    if (lines_.size() < before.size()) lines_.resize(before.size());
    std::size_t size = 0;
    std::size_t hostile = 0;
    for (const Line line : before) {
      const bool kept = keeps(line);
      lines_[size] = line;
      size += std::size_t{kept};
      hostile += std::size_t{kept} & std::size_t{line.hostile};
    }
    size_ = size;
    hostile_ = hostile;
  }

  /// Becomes the lines of `before` after the seat has marked `played`, which may be no cell. A line
  /// that contains another of its seat goes, since it can never be finished first.
  void advance(std::span<const Line> before, const Set& played, std::size_t seat) {
    if (lines_.size() < before.size()) lines_.resize(before.size());
    const auto contains = [](const Line& large, const Line& small) {
      return (small.cells - large.cells).empty() && large.seat == small.seat;
    };
    std::size_t size = 0;
    for (Line line : before) {
      if (line.cells.meets(played)) {
        if (line.seat != seat) continue;
        line.cells = line.cells - played;
        --line.need;
        while (size > 0 && contains(lines_[size - 1], line)) --size;
      }
      if (size == 0 || !contains(line, lines_[size - 1])) lines_[size++] = line;
    }
    for (size_ = hostile_ = size; hostile_ > 0 && !lines_[hostile_ - 1].hostile;) --hostile_;
  }

  /// Two cells on exactly the same lines hold them all: whoever marks one is answered on the other.
  /// Drops such lines until none is left, and returns those cells.
  Set drop_twins() {
    for (Set used;;) {
      Set twins = lonely_twins();
      if (twins.empty()) twins = shared_twins();
      if (twins.empty()) return used;
      keep(all(), [&](const Line& line) { return !line.cells.meets(twins); });
      used |= twins;
    }
  }

  /// After `drop_twins`: the cells that lie on every line through this one, itself included.
  [[nodiscard]] const Set& companions(std::size_t cell) const { return companions_[cell]; }

  /// Sets each cell's weight to the sum over its lines, and returns the cells that lie on any.
  Set weigh(const Weights& by_need, Weights& by_cell) const {
    Set live;
    by_cell.fill(0);
    for (const Line& line : all()) {
      const float weight = by_need[line.need] * (line.hostile ? 1 : 0.5F);
      line.cells.for_each([&](std::size_t cell) { by_cell[cell] += weight; });
      live |= line.cells;
    }
    return live;
  }

  /// With its live cells, the lines' names tell a position from any other.
  void write_key(std::vector<std::uint64_t>& key, std::uint64_t state) const {
    std::fill(key.begin(), key.end(), 0);
    Set live;
    for (const Line& line : all()) {
      live |= line.cells;
      key[Words + 1 + line.id / 64] |= std::uint64_t{1} << line.id % 64;
    }
    *std::copy(live.words.begin(), live.words.end(), key.begin()) = state;
  }

 private:
  // Those on one line only are the most common, and much quicker to find.
  [[nodiscard]] Set lonely_twins() const {
    Set live;
    Set shared;
    for (const Line& line : all()) {
      shared |= live & line.cells;
      live |= line.cells;
    }
    Set twins;
    for (const Line& line : all()) {
      const Set own = line.cells - shared;
      if (own.has_several()) twins |= own.lowest() | (own - own.lowest()).lowest();
    }
    return twins;
  }

  Set shared_twins() {
    Set live;
    for (const Line& line : all()) live |= line.cells;
    companions_.fill(live);
    for (const Line& line : all())
      line.cells.for_each([&](std::size_t cell) { companions_[cell] &= line.cells; });
    Set twins;
    live.for_each([&](std::size_t cell) {
      (companions_[cell] - Set::of(cell) - twins).for_each([&](std::size_t other) {
        if (companions_[other].has(cell) && !twins.has(cell))
          twins |= Set::of(cell) | Set::of(other);
      });
    });
    return twins;
  }

  std::vector<Line> lines_;  // never shrinks, to spare allocations
  std::size_t size_ = 0, hostile_ = 0;
  std::array<Set, Set::capacity> companions_;
};

}  // namespace inarow::search
