#include "crew.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace inarow::search {
namespace {

class Crew {
 public:
  Crew(std::span<const Task> tasks, Meter& meter)
      : tasks_(tasks), states_(tasks.size()), meter_(meter) {}
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  // Also if the caller's `keep_going` has thrown.
  ~Crew() {
    meter_.halt(true);
    helpers_.clear();
    meter_.halt(false);
  }

  Answers run() {
    // Most positions are settled before a thread would have paid for itself.
    constexpr double alone = 10'000;
    work(meter_, 500, alone);
    if (is_open() && !meter_.spent()) hire(alone);
    work(meter_, alone, 1e18);
    meter_.halt(true);
    for (std::future<void>& helper : helpers_) helper.get();
    return {answer(Side::mover), answer(Side::others)};
  }

 private:
  struct State {
    std::atomic<Answer> answer = Answer::stopped;
    std::atomic<bool> busy = false;
  };

  void hire([[maybe_unused]] double slice) {
#ifndef __EMSCRIPTEN__
    for (unsigned i = 1; i < meter_.threads(); ++i) {
      helpers_.push_back(std::async([this, slice, meter = meter_.branch()]() mutable {
        work(meter, slice, 1e18);
        meter.has_time();  // reports its last nodes
      }));
    }
#endif
  }

  void work(Meter& meter, double slice, double last_slice) {
    while (slice < last_slice && is_open() && !meter.spent()) {
      bool worked = false;
      for (std::size_t i = 0; i < tasks_.size() && is_open(); ++i)
        worked |= take_turn(i, meter, slice);
      if (worked) {
        slice = std::min(slice * 1.5, 1e15);
      } else if (meter.has_time()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    }
  }

  bool take_turn(std::size_t i, Meter& meter, double slice) {
    const Task& task = tasks_[i];
    State& state = states_[i];
    if (!task.takes_help && state.busy.exchange(true)) return false;
    const bool is_wanted =
        state.answer == Answer::stopped && answer(task.attackers) == Answer::stopped;
    meter.slice(static_cast<std::uint64_t>(slice * task.share) + 4);
    if (const Answer found = is_wanted ? task.run(meter) : Answer::stopped;
        found != Answer::stopped)
      state.answer = found;
    meter.slice(Meter::no_limit);
    state.busy = false;
    if (!is_open()) meter.halt(true);
    return is_wanted;
  }

  [[nodiscard]] Answer answer(Side side) const {
    Answer best = Answer::unprovable;
    for (std::size_t i = 0; i < tasks_.size(); ++i) {
      if (tasks_[i].attackers == side) best = std::min<Answer>(best, states_[i].answer);
    }
    return best;
  }

  [[nodiscard]] bool is_open() const {
    const Answer mover = answer(Side::mover);
    const Answer others = answer(Side::others);
    return std::min(mover, others) != Answer::yes &&
           (mover == Answer::stopped || others == Answer::stopped);
  }

  std::span<const Task> tasks_;
  std::vector<State> states_;
  Meter& meter_;
  std::vector<std::future<void>> helpers_;
};

}  // namespace

Answers pursue(std::span<const Task> tasks, Meter& meter) { return Crew(tasks, meter).run(); }

}  // namespace inarow::search
