// Counts the nodes of a search, and says when its budget is spent.
#pragma once

#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>

#include "inarow/search.hpp"

namespace inarow::search {

class Meter {
 public:
  Meter(const Budget& budget, double default_seconds)
      : budget_(budget),
        all_seconds_(budget.seconds.value_or(budget.nodes ? std::numeric_limits<double>::infinity()
                                                          : default_seconds)),
        all_nodes_(budget.nodes.value_or(no_limit)) {
    if (!(all_seconds_ >= 0)) throw std::invalid_argument("seconds must be 0 or more");
    allow(1);
  }

  /// Lets the search run until this share of the whole budget is spent.
  void allow(double share) {
    assert(share > 0 && share <= 1);
    seconds_limit_ = all_seconds_ * share;
    nodes_limit_ = share < 1 ? static_cast<std::uint64_t>(static_cast<double>(all_nodes_) * share)
                             : all_nodes_;
    slice_end_ = no_limit;
    look_at_clock();
  }

  /// Pauses the search after this many more nodes, so that another may have a turn.
  void slice(std::uint64_t nodes) { slice_end_ = nodes_ + std::min(nodes, no_limit - nodes_); }

  /// Counts a node, or returns false if there is none left.
  bool tick() {
    if (spent() || nodes_ >= slice_end_) return false;
    if (++nodes_ % 32 == 0) look_at_clock();
    return true;
  }

  [[nodiscard]] bool spent() const {
    return cancelled_ || seconds_ >= seconds_limit_ || nodes_ >= nodes_limit_;
  }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::size_t memory() const { return budget_.memory; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

  void look_at_clock() {
    seconds_ = std::chrono::duration<double>(Clock::now() - start_).count();
    if (cancelled_ || !budget_.keep_going || seconds_ < next_call_) return;
    next_call_ = seconds_ + 0.02;
    cancelled_ = !budget_.keep_going(nodes_);
  }

  const Budget& budget_;
  Clock::time_point start_ = Clock::now();
  double all_seconds_, seconds_limit_ = 0, seconds_ = 0, next_call_ = 0;
  std::uint64_t all_nodes_, nodes_limit_ = 0, slice_end_ = 0, nodes_ = 0;
  bool cancelled_ = false;
};

}  // namespace inarow::search
