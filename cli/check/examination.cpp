#include "examination.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <inarow/printable.hpp>
#include <utility>

#include "diagnosis.hpp"
#include "entry.hpp"
#include "growth.hpp"

namespace cli {
namespace {

using inarow::Record;
using inarow::check::Case;
using inarow::check::Role;

std::string limit_passed(Verdict verdict, const Limits& limits) {
  switch (verdict) {
    case Verdict::too_slow: return fmt::format("It took more than {} s of CPU.", limits.seconds);
    case Verdict::hung: return fmt::format("It waited for {} s and did no work.", limits.waiting);
    case Verdict::too_much_memory:
      return fmt::format("It took more than {} MiB.", limits.memory >> 20);
    case Verdict::too_much_output: return "It wrote far more than an answer needs.";
    default: return "";
  }
}

// Each of its steps says whether the solution has passed so far.
class Examiner {
 public:
  Examiner(Runner& runner, const Examination& terms, Finding& finding)
      : runner_(runner), terms_(terms), finding_(finding) {}

  bool run() {
    for (const Case& next : terms_.cases) {
      finding_.game_name = next.name;
      Record game = next.game();
      const bool passed = next.role == Role::speed           ? play_large(std::move(game))
                          : next.role == Role::prepared_keys ? play_prepared(std::move(game))
                                                             : play_short(std::move(game));
      if (!passed) return false;
      ++finding_.games_passed;
    }
    finding_.game_name.clear();
    return true;
  }

 private:
  // These share a process, so that state which is kept between calls shows.
  bool play_short(Record game) {
    Trial trial = runner_.play(game);
    if (trial.verdict != Verdict::passed)
      return fail({std::move(played_), std::move(game), std::move(trial)});
    start_up_ = std::min(start_up_, trial.seconds);
    if (runner_.keeps_process()) played_.push_back(std::move(game));
    return true;
  }

  // Each has its own process, so that it pays for no other's garbage.
  bool play_large(Record game) {
    if (std::exchange(first_large_, false) && !play_first_move(game)) return false;
    Trial trial = runner_.play_alone(game, terms_.limits);
    if (trial.verdict != Verdict::passed) return fail({{}, std::move(game), std::move(trial)});
    finding_.seconds = std::max(finding_.seconds, trial.seconds);
    finding_.peak_memory = std::max(finding_.peak_memory, runner_.stop());
    Growth growth(runner_, start_up_,
                  {std::ranges::find(terms_.cases, Role::speed, &Case::role), 2});
    const auto fault = growth.fault_in(game, trial.seconds);
    if (!fault) return true;
    finding_.verdict = trial.verdict = Verdict::too_slow;
    finding_.reason = *fault;
    finding_.failure = {{}, std::move(game), std::move(trial)};
    return false;
  }

  // An array with a bit for each row fits the limit, but shows beside a small board.
  bool play_first_move(const Record& game) {
    const Record large{game.rules, {game.moves.front()}};
    const Record small{{.players = game.rules.players}, {{1, 0, 0}}};
    const auto mebibytes = [&](const Record& record) {
      runner_.play_alone(record, terms_.limits);
      return static_cast<std::int64_t>(runner_.stop() >> 20);
    };
    std::int64_t extra = 0;
    for (int run = 0; run < 3; ++run) {
      extra = mebibytes(large) - mebibytes(small);
      if (extra < 100) return true;
    }
    finding_.verdict = Verdict::too_much_memory;
    finding_.reason = fmt::format(
        "One move takes {} MiB more than on a 3 x 3 board: its memory grows with the board.",
        extra);
    finding_.failure = {{}, large, {}};
    return false;
  }

  bool play_prepared(Record game) {
    // It has a fifth of the moves of a large game.
    Trial trial = runner_.play_alone(game, terms_.limits.with_seconds(0.5 + finding_.seconds));
    if (trial.verdict == Verdict::too_slow) {
      finding_.notes.push_back(fmt::format(
          "It is slow on game {}, whose keys share one bucket of std::unordered_map. A hash with "
          "a random seed would withstand that.",
          finding_.game_name));
    } else if (trial.verdict != Verdict::passed) {
      return fail({{}, std::move(game), std::move(trial)});
    }
    return true;
  }

  bool fail(Failure first) {
    Failure& failure = finding_.failure.emplace(std::move(first));
    finding_.verdict = failure.trial.verdict;
    isolate(failure, runner_);
    if (terms_.cuts_down) shorten(failure, runner_);
    finding_.verdict = failure.earlier.empty() ? failure.trial.verdict : Verdict::kept_state;
    finding_.reason = limit_passed(failure.trial.verdict, terms_.limits);
    if (follows_own_calls(failure, runner_)) {
      finding_.verdict = Verdict::kept_state;
      finding_.reason =
          "This game passes alone, and fails after the calls at the file's top level.";
    }
    if (!failure.repeats) finding_.notes.emplace_back("It does not fail on this game every time.");
    return false;
  }

  Runner& runner_;
  const Examination& terms_;
  Finding& finding_;
  std::vector<Record> played_;
  bool first_large_ = true;
  double start_up_ = terms_.limits.seconds;
};

// Nothing if loading has left no function to call.
std::optional<Entry> entry_of(const Host& host, const Program& adapter, const Examination& terms,
                              Finding& finding) {
  Listing listing = Runner(host, adapter, terms.limits).load();
  finding.loading = std::move(listing.loading);
  if (finding.loading.verdict != Verdict::passed && listing.functions.empty()) return std::nullopt;
  return find_entry(listing.functions, terms.function, [&](const Entry& entry) {
    const Record game{{.rows = 5, .cols = 5}, {{1, 0, 0}, {2, 0, 0}, {2, 1, 1}}};
    return Runner(host, entry.in(adapter), terms.limits).play(game, terms.limits.with_seconds(1));
  });
}

}  // namespace

void examine(const Host& host, Program program, const Examination& terms, Finding& finding) {
  std::optional<Entry> entry;
  if (program.kind == Program::Kind::adapter) entry = entry_of(host, program, terms, finding);
  if (entry) {
    finding.function = inarow::printable(entry->name());
    if (const auto& names = entry->function.parameters;
        names.size() > 1 && names[0] == "k" && names[1] == "n")
      finding.notes.emplace_back("Its parameters begin k, n, but it is called with (n, k, moves).");
    program = entry->in(std::move(program));
  }
  if (entry || program.kind == Program::Kind::command) {
    Runner runner(host, std::move(program), terms.limits);
    if (!Examiner(runner, terms, finding).run()) return;
  }
  // Last, because where a file's own assertion fails, the game that shows why is of more use.
  finding.verdict = finding.loading.verdict;
  finding.reason = limit_passed(finding.verdict, terms.limits);
}

}  // namespace cli
