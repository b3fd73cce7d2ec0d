// Monte Carlo tree search in which every seat plays for itself.
#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "inarow/detail/hash.hpp"
#include "meter.hpp"

namespace inarow::search {

class Random {
 public:
  explicit Random(std::uint64_t key) : state_(detail::hash(key, detail::golden_ratio)) {}

  std::size_t below(std::size_t bound) {
    assert(bound > 0);
    return static_cast<std::size_t>((detail::hash(++state_, detail::golden_ratio) >> 32) * bound >>
                                    32);
  }

 private:
  std::uint64_t state_;
};

/// The same cells as `candidate_moves`, the best first. Each playout is a node of the meter.
std::vector<std::size_t> rank_by_playouts(const Arena& arena, std::uint64_t playouts,
                                          Random& random, Meter& meter);

}  // namespace inarow::search
