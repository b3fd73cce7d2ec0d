#include "solver.hpp"

#include <array>
#include <cassert>

#include "prover.hpp"
#include "tactics.hpp"

namespace inarow::search {
namespace {

// Both questions about one arena.
template <std::size_t Words>
class Inquiry {
 public:
  Inquiry(const Arena<Words>& arena, std::span<const Cell> preferred, Meter& meter,
          std::size_t memory)
      : meter_(meter),
        attack_(arena, Question::mover_wins, preferred, meter, memory / 2),
        defence_(arena, Question::others_win, preferred, meter, memory / 2) {}

  /// Gives each open question this many more nodes.
  void pursue(std::uint64_t nodes) {
    meter_.slice(nodes);
    if (wins_ == Answer::stopped) wins_ = attack_.run();
    meter_.slice(nodes);
    if (loses_ == Answer::stopped && wins_ != Answer::yes) loses_ = defence_.run();
  }

  [[nodiscard]] bool open() const {
    return result() == Result::unknown && (wins_ == Answer::stopped || loses_ == Answer::stopped);
  }

  [[nodiscard]] Result result() const {
    if (wins_ == Answer::yes) return Result::win;
    if (loses_ == Answer::yes) return Result::loss;
    return wins_ == Answer::no && loses_ == Answer::no ? Result::draw : Result::unknown;
  }

  [[nodiscard]] Solution solution() const {
    return {result(), wins_ == Answer::yes ? attack_.move() : defence_.move(), meter_.nodes()};
  }

 private:
  Meter& meter_;
  Prover<Words> attack_, defence_;
  Answer wins_ = Answer::stopped, loses_ = Answer::stopped;
};

}  // namespace

// Nobody knows which question will be settled first, so all take turns, in slices that grow.
Solution prove(const Survey& survey, const Arena<1>& arena, std::span<const Cell> preferred,
               Meter& meter) {
  const std::size_t memory = arena.whole ? meter.memory() : meter.memory() / 2;
  Inquiry<1> narrow(arena, preferred, meter, memory);
  std::optional<Arena<4>> wide_arena;
  std::optional<Inquiry<4>> wide;
  const auto wide_open = [&] { return !arena.whole && (!wide || wide->open()); };
  for (std::uint64_t slice = 1000; !meter.spent() && (narrow.open() || wide_open());
       slice += slice / 2) {
    narrow.pursue(slice);
    if (narrow.result() != Result::unknown) break;
    // A wide arena takes as long to build as thousands of narrow nodes, and each of its own as
    // four.
    if (!wide_open() || meter.spent() || (narrow.open() && slice < 4000)) continue;
    if (!wide) wide.emplace(wide_arena.emplace(survey), preferred, meter, memory);
    wide->pursue(slice / 4);
    if (wide->result() != Result::unknown) return wide->solution();
  }
  return narrow.solution();
}

std::optional<Cell> soonest_win(const Arena<1>& arena, std::span<const Cell> preferred,
                                Meter& meter) {
  Prover<1> prover(arena, Question::mover_wins_soonest, preferred, meter, meter.memory());
  return prover.run() == Answer::yes ? prover.move() : std::nullopt;
}

}  // namespace inarow::search

namespace inarow {

Solution solve(const Game& game, const Budget& budget) {
  search::Meter meter(budget, 60);
  const bool alone = game.rules().players == 1;
  if (game.won()) return {alone ? Result::win : Result::loss, std::nullopt, 0};
  if (game.full()) return {Result::draw, std::nullopt, 0};

  const search::Survey survey(game);
  const search::Arena<1> arena(survey);
  const std::vector<Cell> candidates = search::candidate_moves(arena);
  // With no room for a line, or nobody to block one, every move has the same result.
  if (!search::has_lines(game.rules())) return {Result::draw, candidates[0], 0};
  if (alone) return {Result::win, candidates[0], 0};

  Solution solution = search::prove(survey, arena, {}, meter);
  if (!solution.move) solution.move = candidates[0];
  solution.cut_short = solution.result == Result::unknown && meter.spent();
  return solution;
}

std::string_view to_string(Result result) {
  constexpr std::array names{"win", "draw", "loss", "unknown"};
  assert(static_cast<std::size_t>(result) < names.size());
  return names[static_cast<std::size_t>(result)];
}

}  // namespace inarow
