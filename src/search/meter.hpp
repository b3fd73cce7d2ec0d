// Counts the nodes of a search, and says when its budget is spent.
#pragma once

#include <algorithm>
#include <atomic>
#include <cassert>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <stdexcept>
#include <thread>

#include "inarow/search.hpp"

namespace inarow::search {

class Meter {
 public:
  static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

  Meter(const Budget& budget, double default_seconds)
      : budget_(budget),
        all_seconds_(budget.seconds.value_or(budget.nodes ? std::numeric_limits<double>::infinity()
                                                          : default_seconds)),
        all_nodes_(budget.nodes.value_or(no_limit)) {
    if (!(all_seconds_ >= 0)) throw std::invalid_argument("seconds must be 0 or more");
    allow(1);
  }

  /// A meter for another thread. It leaves `keep_going` to this one.
  [[nodiscard]] Meter branch() const {
    Meter other = *this;
    other.next_call_ = std::numeric_limits<double>::infinity();
    other.reported_ = nodes_;
    return other;
  }

  /// Lets the search spend this share of what is left of the budget.
  void allow(double share) {
    assert(share > 0 && share <= 1);
    const double now = read_clock();
    const std::uint64_t left = all_nodes_ - nodes_;
    seconds_limit_ = now + (all_seconds_ - now) * share;
    nodes_limit_ =
        nodes_ + (share < 1 ? static_cast<std::uint64_t>(static_cast<double>(left) * share) : left);
    slice_end_ = no_limit;
    look_at_clock();
  }

  /// Pauses the search after this many more nodes, so that another may have a turn.
  void slice(std::uint64_t nodes) { slice_end_ = nodes_ + std::min(nodes, no_limit - nodes_); }

  /// Pauses the search of every thread, or lets it go on.
  void halt(bool halted) {
    shared_->halted = halted;
    read_clock();
  }

  /// Counts a node, or returns false if there is none left.
  bool tick() {
    if (spent() || nodes_ >= slice_end_) return false;
    if (++nodes_ % 32 == 0) look_at_clock();
    return true;
  }

  /// For work that makes no nodes.
  bool has_time() {
    look_at_clock();
    return !out_of_time_;
  }

  [[nodiscard]] bool spent() const { return out_of_time_ || nodes_ >= nodes_limit_; }
  /// A limit of nodes keeps a search to one, so that it is repeatable.
  [[nodiscard]] unsigned threads() const {
    static const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
    return budget_.nodes ? 1 : cores;
  }
  [[nodiscard]] std::uint64_t own_nodes() const { return nodes_; }
  /// Of all threads.
  [[nodiscard]] std::uint64_t nodes() const { return shared_->nodes + nodes_ - reported_; }
  [[nodiscard]] std::size_t memory() const { return budget_.memory; }

 private:
  using Clock = std::chrono::steady_clock;

  struct Shared {
    std::atomic<std::uint64_t> nodes = 0;
    std::atomic<bool> cancelled = false, halted = false;
  };

  double read_clock() {
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    out_of_time_ = seconds >= seconds_limit_ || shared_->cancelled || shared_->halted;
    return seconds;
  }

  void look_at_clock() {
    shared_->nodes += nodes_ - reported_;
    reported_ = nodes_;
    const double seconds = read_clock();
    if (!budget_.keep_going || seconds < next_call_ || shared_->cancelled) return;
    next_call_ = seconds + 0.02;
    if (!budget_.keep_going(nodes())) shared_->cancelled = out_of_time_ = true;
  }

  const Budget& budget_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  Clock::time_point start_ = Clock::now();
  double all_seconds_, seconds_limit_ = 0, next_call_ = 0;
  std::uint64_t all_nodes_, nodes_limit_ = 0, slice_end_ = 0, nodes_ = 0, reported_ = 0;
  bool out_of_time_ = false;
};

}  // namespace inarow::search
