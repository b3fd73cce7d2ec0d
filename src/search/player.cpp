// The computer player: how each level spends its budget.
#include <algorithm>
#include <stdexcept>

#include "duel.hpp"
#include "inarow/search.hpp"
#include "prover.hpp"
#include "tactics.hpp"
#include "tree_search.hpp"

namespace inarow {
namespace search {
namespace {

// Cells of an arena, the best first.
using Ranking = std::vector<std::size_t>;

// A proved win, and then quicker ones for as long as they turn up and the budget lasts.
std::optional<std::size_t> soonest_win(const Arena& arena, Meter& meter) {
  Prover prover(arena, Side::mover, meter.memory());
  if (prover.run(meter) != Answer::yes) return std::nullopt;
  meter.allow(1);
  std::optional<std::size_t> move;
  std::size_t plies = Proof::most_plies + 1;
  if (const Proof* const proof = prover.proof()) {
    move = proof->first_move();
    plies = proof->plies;
  } else if (const auto found = prover.defence()->run(meter, {}); found.answer == Answer::yes) {
    move = found.move;
  }
  for (Attack& attack = prover.attack(); attack.run(meter, {}, plies - 1) == Answer::yes;) {
    move = attack.proof().first_move();
    plies = attack.proof().plies;
  }
  return move;
}

// The best of the moves that put off a loss longest, looking up to `most_plies` ahead.
std::size_t most_stubborn(const Ranking& ranking, std::size_t most_plies, Attack& others,
                          Meter& meter) {
  auto best = ranking.begin();
  for (std::size_t plies = 1; plies <= most_plies; plies += 2) {
    const auto next = std::find_if(best, ranking.end(), [&](std::size_t move) {
      meter.slice(50'000);  // to show that there is no such loss could take far longer
      return others.run(meter, move, plies) != Answer::yes;
    });
    if (next == ranking.end()) break;
    best = next;
  }
  return *best;
}

// Sees two moves of each player.
std::size_t normal_of_two(const Arena& arena, const Ranking& ranking, Meter& meter) {
  if (Attack own(arena, Side::mover, meter.memory()); own.run(meter, {}, 3) == Answer::yes)
    return own.proof().first_move();
  Attack others(arena, Side::others, meter.memory());
  return most_stubborn(ranking, 3, others, meter);
}

// The moves that have not been proved to lose.
class Sieve {
 public:
  Sieve(const Arena& arena, std::size_t memory) : others_(arena, Side::others, memory) {
    const Position position(arena);
    open_ = position.threats(1).empty() ? position.free() : position.threats(1);
  }

  [[nodiscard]] const Cells& open() const { return open_; }

  bool strikes_out(std::size_t move, Meter& meter) {
    if (!open_.has(move)) return true;
    if (others_.run(meter, move) != Answer::yes) return false;
    open_ = open_ - Cells::of(move);
    lost_.push_back(move);
    // Then a pass loses too, and with it every move outside its zone, no later than any other.
    meter.allow(0.3);
    Attack& attack = others_.attack();
    if (lost_.size() == 1 && attack.run(meter, Position::pass) == Answer::yes &&
        attack.proof().zone.bounded > 0)
      open_ &= attack.proof().zone.rings[0];
    return true;
  }

  std::size_t slowest_loss(Meter& meter) {
    meter.allow(1);
    return most_stubborn(lost_, Proof::most_plies, others_.attack(), meter);
  }

 private:
  Prover others_;
  Cells open_;
  Ranking lost_;
};

// The duel ranks the moves, and proofs strike out those that lose. A short round comes first, so
// that the long ones are spent on moves that may hold.
std::size_t best_of_two(const Arena& arena, Random& random, Meter& meter) {
  meter.allow(0.12);
  if (const auto win = soonest_win(arena, meter)) return *win;
  // On a large empty board the duel sees nothing to choose between, and the middle has most room.
  if (!arena.mirror_images.empty() && arena.cells.size() > 64) return 0;
  Duel duel(arena, meter.memory() / 2, random.below(1U << 31));
  Sieve sieve(arena, meter.memory() / 2);
  for (bool is_short = true;; is_short = false) {
    meter.allow(is_short ? 0.06 : 0.65);
    const Ranking ranking = duel.rank(sieve.open(), meter);
    meter.allow(is_short ? 0.08 : 1);
    const auto best = std::find_if(ranking.begin(), ranking.end(), [&](std::size_t move) {
      return !sieve.strikes_out(move, meter);
    });
    if (best == ranking.end()) return sieve.slowest_loss(meter);
    meter.allow(1);
    if (meter.spent() || (!is_short && best == ranking.begin())) return *best;
  }
}

// Only a win against everyone is worth proving. For the rest, opponents are rivals, not allies.
std::size_t best_of_many(const Arena& arena, Random& random, Meter& meter) {
  meter.allow(0.05);
  if (const auto win = soonest_win(arena, meter)) return *win;
  meter.allow(1);
  return rank_by_playouts(arena, 200 * arena.cells.size() * arena.cells.size(), random, meter)[0];
}

std::size_t choose(const Game& game, const Arena& arena, Level level, Random random, Meter& meter) {
  const Ranking candidates = candidate_moves(arena);
  const auto [row, col] = arena.cells[candidates[0]];
  if (game.check({game.turn(), row, col}) == Status::won) return candidates[0];
  if (level == Level::easy) {
    const bool overlooks = random.below(3) == 0;
    const std::size_t pick =
        random.below(std::min<std::size_t>(overlooks ? arena.cells.size() : candidates.size(), 12));
    return overlooks ? pick : candidates[pick];
  }
  // Playouts say nothing if the arena is full before the player's turn comes round often enough.
  if (candidates.size() == 1 || arena.players == 1 || arena.players > most_seats || !arena.complete)
    return candidates[0];
  if (level == Level::best)
    return arena.players == 2 ? best_of_two(arena, random, meter)
                              : best_of_many(arena, random, meter);
  const Ranking ranking = rank_by_playouts(arena, 60, random, meter);
  return arena.players == 2 ? normal_of_two(arena, ranking, meter) : ranking[0];
}

}  // namespace
}  // namespace search

std::optional<Move> choose_move(const Game& game, Level level, const Budget& budget,
                                std::uint64_t seed) {
  search::Meter meter(budget, 0.95);  // with the tables freed, still within a second
  if (game.over()) return std::nullopt;
  const bool is_duel = level == Level::best && game.rules().players == 2;
  const search::Arena arena(game, is_duel ? search::Cells::capacity : 64, meter);
  const search::Random random(seed ^ std::uint64_t{game.move_count()} << 32);
  const Cell cell = arena.cells[search::choose(game, arena, level, random, meter)];
  return Move{game.turn(), cell.row, cell.col};
}

Level level_named(std::string_view name) {
  if (name == "easy") return Level::easy;
  if (name == "normal") return Level::normal;
  if (name == "best") return Level::best;
  throw std::invalid_argument("level must be easy, normal or best");
}

}  // namespace inarow
