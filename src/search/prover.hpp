// Both searches on one question: `Attack` is quick to find a win, and `Defence` misses nothing.
#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "attack.hpp"
#include "crew.hpp"
#include "defence.hpp"

namespace inarow::search {

class Prover {
 public:
  Prover(const Arena& arena, Side attackers, std::size_t memory)
      : attackers_(attackers),
        lines_(static_cast<double>(arena.lines.size())),
        is_close_(is_close(arena, attackers)),
        attack_(arena, attackers, is_close_ ? memory / 4 : memory - memory / 4),
        defence_(Defence::of(arena, attackers, is_close_ ? memory - memory / 4 : memory / 4)) {}

  /// The searches for a line from the start, or after a first move.
  void add_tasks(std::vector<Task>& tasks, std::optional<std::size_t> first = {}) {
    const auto attack = [this, first](Meter& meter) {
      const Answer answer = attack_.run(meter, first);
      has_proof_ = answer == Answer::yes;
      return answer;
    };
    const auto defend = [this, first](Meter& meter) {
      return defence_->run(meter, std::vector(first ? 1U : 0U, first.value_or(0))).answer;
    };
    tasks.push_back({attack, attackers_, is_close_ ? 0.3 : 1});
    // One of its nodes costs as much as one of `Attack` for every few lines.
    if (defence_) tasks.push_back({defend, attackers_, is_close_ ? 1 : 0.5 / lines_, true});
  }

  Answer run(Meter& meter, std::optional<std::size_t> first = {}) {
    std::vector<Task> tasks;
    add_tasks(tasks, first);
    const Answers answers = pursue(tasks, meter);
    return attackers_ == Side::mover ? answers.mover : answers.others;
  }

  /// After `yes`, unless only `Defence` found it.
  [[nodiscard]] const Proof* proof() const { return has_proof_ ? &attack_.proof() : nullptr; }
  Attack& attack() { return attack_; }
  Defence* defence() { return defence_.get(); }

 private:
  // Whether the board is small or the attack weak, so that a search to the end may finish.
  static bool is_close(const Arena& arena, Side attackers) {
    double danger = 0;
    for (const OpenLine& line : arena.lines)
      danger += line.seat == anyone || is_on(attackers, line.seat) ? std::exp2(-line.need) : 0;
    return arena.whole && (arena.cells.size() <= 64 || danger < 3);
  }

  Side attackers_;
  double lines_;
  bool is_close_, has_proof_ = false;
  Attack attack_;
  std::unique_ptr<Defence> defence_;
};

}  // namespace inarow::search
