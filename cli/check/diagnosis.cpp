#include "diagnosis.hpp"

#include <check/cut_down.hpp>
#include <chrono>

namespace cli {
namespace {

using Clock = std::chrono::steady_clock;
using inarow::Record;

std::function<bool()> for_seconds(int seconds) {
  return [end = Clock::now() + std::chrono::seconds(seconds)] { return Clock::now() < end; };
}

bool was_stopped(const Failure& failure) {
  return failure.trial.verdict != Verdict::wrong_answer &&
         failure.trial.verdict != Verdict::crashed;
}

// Ample for a game that went as fast as this one, and short if it hangs.
Limits patience(const Failure& failure, const Runner& runner) {
  const auto moves = static_cast<double>(failure.game.moves.size());
  Limits limits = runner.limits().with_seconds(2 + 4 * failure.trial.seconds + 5e-5 * moves);
  limits.waiting = std::min(limits.waiting, 3.0);
  return limits;
}

// Plays the games in a new process, and says whether the last still fails as it did.
bool replay(Failure& failure, Runner& runner) {
  runner.stop();
  const Limits limits = patience(failure, runner);
  for (const Record& game : failure.earlier) runner.play(game, limits);
  Trial trial = runner.play(failure.game, limits);
  if (trial.verdict != failure.trial.verdict) return false;
  failure.trial = std::move(trial);
  return true;
}

bool try_after(std::vector<Record> earlier, Failure& failure, Runner& runner) {
  Failure changed{std::move(earlier), failure.game, failure.trial};
  if (!replay(changed, runner)) return false;
  failure = std::move(changed);
  return true;
}

// Each of these is many times faster than a new process, but leaves state behind.
bool play_on(Failure& failure, Runner& runner) {
  Trial trial = runner.play(failure.game, patience(failure, runner));
  const bool same = trial.verdict == failure.trial.verdict;
  failure.trial = std::move(trial);
  return same;
}

// Cuts down the game that `part` picks.
void cut(Failure& failure, auto part, auto fails, Runner& runner,
         const std::function<bool()>& keep_going) {
  const auto test = [&](const Record& game) -> std::optional<std::size_t> {
    Failure changed = failure;
    part(changed) = game;
    if (!fails(changed, runner)) return std::nullopt;
    failure = std::move(changed);
    const bool shows_where =
        &part(failure) == &failure.game && failure.trial.verdict == Verdict::wrong_answer;
    return shows_where ? failure.trial.difference + 1 : game.moves.size();
  };
  Record smallest = inarow::check::cut_down(part(failure), test, keep_going);
  part(failure) = std::move(smallest);
}

Record& last_game(Failure& failure) { return failure.game; }

}  // namespace

void isolate(Failure& failure, Runner& runner) {
  const std::vector<Record> earlier = std::exchange(failure.earlier, {});
  if (was_stopped(failure) && earlier.empty()) return;
  Trial alone = runner.play_alone(failure.game, patience(failure, runner));
  if (alone.verdict != Verdict::passed) {
    if (!was_stopped(failure)) failure.trial = std::move(alone);
    return;
  }
  if (!earlier.empty() && try_after({earlier.back()}, failure, runner)) return;
  if (earlier.empty() || !try_after(earlier, failure, runner)) {
    failure.repeats = false;
    return;
  }
  const auto keep_going = for_seconds(4);
  for (auto size = std::ssize(earlier) / 2; size > 0; size /= 2) {
    for (std::ptrdiff_t first = 0; first < std::ssize(failure.earlier) && keep_going();) {
      std::vector<Record> fewer = failure.earlier;
      fewer.erase(fewer.begin() + first, fewer.begin() + std::min(first + size, std::ssize(fewer)));
      if (!try_after(std::move(fewer), failure, runner)) first += size;
    }
  }
}

void shorten(Failure& failure, Runner& runner) {
  if (was_stopped(failure) || !failure.repeats) return;
  const auto keep_going = for_seconds(8);
  if (runner.keeps_process() && failure.earlier.empty()) {
    Failure shorter = failure;
    cut(shorter, last_game, play_on, runner, keep_going);
    if (replay(shorter, runner)) {
      failure = std::move(shorter);
      return;
    }
  }
  cut(failure, last_game, replay, runner, keep_going);
  if (failure.earlier.empty()) return;
  const auto game_before = [](Failure& whole) -> Record& { return whole.earlier.back(); };
  cut(failure, game_before, replay, runner, keep_going);
  try_after({}, failure, runner);  // the cutting may have come upon another fault
}

bool follows_own_calls(const Failure& failure, Runner& runner) {
  if (!runner.keeps_process() || was_stopped(failure) || !failure.repeats ||
      !failure.earlier.empty())
    return false;
  runner.stop();
  return runner.without_calls().play(failure.game, patience(failure, runner)).verdict ==
         Verdict::passed;
}

}  // namespace cli
