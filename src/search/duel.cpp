// A threat is a line that needs one mark, and a fork is a move that makes two threats. Depth is a
// budget: a forced move costs nothing, and any other costs the more, the less it promises.
#include "duel.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <tuple>

namespace inarow::search {
namespace {

// Scores are for the player to move. A win scores `won`, less the ply on which it comes.
constexpr int won = 30'000;
constexpr int decisive = won - 1'000;
constexpr int endless = 30'000;  // the depth of a result that no deeper search would change

// In units of depth, tuned in games of this search against itself.
constexpr int move_cost = 24, threat_cost = 16, answer_cost = 10;  // an answer is to a fork
constexpr int rank_cost = 25, gap_cost = 9;                        // see `doubt_of`
constexpr int overdraft = 26;  // by which a move's doubt may exceed the depth
constexpr int depth_step = 26;

constexpr int longest_run = 12;  // of threats

// By how much a search of this depth seldom lowers a value, or raises it.
int safe_lead(int depth) { return 70 + 40 * depth / 16; }
int hopeless_deficit(int depth) { return 190 + 90 * depth / 16; }

// The extra cost of a move that has `rank` others before it, and promises `gap` less than the best.
int doubt_of(std::size_t rank, int gap) {
  static constexpr auto by_rank = [] {
    std::array<int, Cells::capacity> costs{};  // a logarithm, as a harmonic sum
    for (std::size_t i = 1, sum = 0; i < costs.size(); ++i) {
      sum += std::size_t{2048} * rank_cost / (2 * i + 1);
      costs[i] = static_cast<int>(sum / 1024);
    }
    return costs;
  }();
  return rank == 0 ? 0 : by_rank[rank] + gap * gap_cost / 32;
}

}  // namespace

Duel::Duel(const Arena& arena, std::size_t memory, std::uint64_t seed)
    : arena_(arena),
      seed_(seed),
      evaluation_(arena),
      candidates_(arena.cells.size()),
      most_entries_(memory / sizeof(Entry)) {}

std::vector<std::size_t> Duel::rank(const Cells& allowed, Meter& meter) {
  assert(!allowed.empty() && (allowed - evaluation_.position().free()).empty());
  meter_ = &meter;
  stopped_ = false;
  std::vector<std::size_t> ranking = first_impression(allowed);
  const bool wins_at_once = evaluation_.position().threats(0).has(ranking[0]);
  if (wins_at_once || ranking.size() == 1 || arena_.lines.empty()) return ranking;
  for (int depth = 0; depth < endless; depth += depth_step) {
    const std::uint64_t guesses = guesses_;
    if (!deepen(ranking, depth)) break;
    if (guesses_ != guesses) continue;
    // A draw. Of the moves that keep it, the most promising leaves the most room for a mistake.
    std::vector<std::size_t> afresh = first_impression(allowed);
    deepen(afresh, depth);
    return stopped_ ? ranking : afresh;
  }
  return ranking;
}

// Wins, then blocks, then by promise. Long lines promise nothing yet, so they break the ties.
std::vector<std::size_t> Duel::first_impression(const Cells& allowed) const {
  std::vector<int> prospects(arena_.cells.size());
  for (const OpenLine& line : arena_.lines) {
    const int weight = (line.seat == anyone ? 1 << 18 : 1 << 20) / (line.need * line.need);
    line.cells.for_each([&](std::size_t cell) { prospects[cell] += weight; });
  }
  const auto merit = [&](std::size_t cell) {
    const Position& position = evaluation_.position();
    return std::tuple(position.threats(0).has(cell), position.threats(1).has(cell),
                      evaluation_.promise(cell), prospects[cell],
                      detail::hash(seed_ << 8 | cell, detail::golden_ratio));
  };
  std::vector<std::size_t> ranking;
  allowed.for_each([&](std::size_t cell) { ranking.push_back(cell); });
  std::stable_sort(ranking.begin(), ranking.end(),
                   [&](std::size_t left, std::size_t right) { return merit(left) > merit(right); });
  return ranking;
}

// Brings each new best move to the front, and lost ones to the back. Says whether to go on.
bool Duel::deepen(std::vector<std::size_t>& ranking, int depth) {
  Cells lost;
  int alpha = -won;
  for (auto at = ranking.begin(); at != ranking.end() && alpha < decisive; ++at) {
    const auto rank = static_cast<std::size_t>(at - ranking.begin());
    const int score = rank == 0 ? score_of(*at, depth, -won, won)
                                : challenge(*at, depth, doubt_of(rank, 0), alpha, won);
    if (stopped_) break;
    if (score < -decisive) lost |= Cells::of(*at);
    if (score > alpha) std::rotate(ranking.begin(), at, at + 1);
    alpha = std::max(alpha, score);
  }
  const auto first_lost = std::stable_partition(ranking.begin(), ranking.end(),
                                                [&](std::size_t cell) { return !lost.has(cell); });
  const bool has_choice = first_lost - ranking.begin() > 1;
  return !stopped_ && alpha < decisive && has_choice;
}

// The score, if it lies between alpha and beta. Otherwise a bound on it, on the same side of them.
int Duel::search(int depth, int alpha, int beta) {
  if (!tick()) return 0;
  const Position& position = evaluation_.position();
  const std::size_t mover = position.seat();
  const int win = won - static_cast<int>(position.ply());

  if (!position.threats(mover).empty()) return win;
  const Cells threats = position.threats(1 - mover);
  if (threats.has_several()) return 1 - win;  // one move blocks only one
  if (!threats.empty()) return score_of(threats.first(), depth, alpha, beta);
  if (position.free().empty()) return 0;  // a draw
  if (alpha >= win - 2) return win - 2;   // a quicker win is known

  const int value = std::clamp(evaluation_.value(), -decisive / 2, decisive / 2);
  if (depth <= 0 && value >= beta) return guess(value);  // a win by threats would add nothing

  std::size_t hint = Position::pass;
  if (const Entry* const known = recall()) {
    // A win or a loss holds at any depth.
    if (known->at_least > decisive && known->at_least >= beta) return known->at_least;
    if (known->at_most < -decisive && known->at_most <= alpha) return known->at_most;
    if (known->depth >= depth && (known->at_least >= beta || known->at_most <= alpha)) {
      const int bound = known->at_least >= beta ? known->at_least : known->at_most;
      return known->depth == endless ? bound : guess(bound);
    }
    hint = known->move;  // and it has no win by threats, or it would not have been stored
  } else if (const auto score = win_by_threats(evaluation_.forcing(mover), longest_run)) {
    return *score;
  }
  if (depth <= 0) return guess(value);

  const std::optional<Cells> answers = answers_to_forks();
  if (answers && answers->empty()) return 3 - win;  // nothing stops every fork
  // Off the main line, a calm position that is far outside the window will hardly return to it.
  if (!answers && beta == alpha + 1 && std::abs(beta) < decisive &&
      (value - safe_lead(depth) >= beta || value + hopeless_deficit(depth) <= alpha))
    return guess(value);

  const std::uint64_t guesses = guesses_;
  const auto [score, move] =
      choose(answers.value_or(position.free()), hint, answers.has_value(), depth, alpha, beta);
  if (stopped_) return 0;
  remember({position.hash(), static_cast<std::int16_t>(score > alpha ? score : -won),
            static_cast<std::int16_t>(score < beta ? score : won),
            static_cast<std::int16_t>(guesses_ == guesses ? endless : depth),
            static_cast<std::uint16_t>(move)});
  return score;
}

// Tries the hint, and then the other moves by their promise.
Duel::Choice Duel::choose(const Cells& moves, std::size_t hint, bool pressed, int depth, int alpha,
                          int beta) {
  const Position& position = evaluation_.position();
  std::vector<Candidate>& candidates = candidates_[position.ply()];
  candidates.resize(static_cast<std::size_t>(moves.size()));
  auto next = candidates.begin();
  int most_promise = -won;
  moves.for_each([&](std::size_t cell) {
    const int promise = evaluation_.promise(cell);
    most_promise = std::max(most_promise, promise);
    *next++ = {cell == hint ? won : promise, static_cast<std::uint32_t>(cell)};
  });

  Choice best{-won, hint};
  for (auto at = candidates.begin(); at != candidates.end() && alpha < beta && !stopped_; ++at) {
    // Few moves are ever tried, so they are sorted only as they are needed.
    std::iter_swap(at, std::max_element(at, candidates.end(), [](Candidate left, Candidate right) {
                     return left.promise < right.promise;
                   }));
    const auto rank = static_cast<std::size_t>(at - candidates.begin());
    const int doubt = doubt_of(rank, most_promise - at->promise);
    // The rest cost too much. But before the game is given up for lost, every move is tried.
    if (doubt > depth + overdraft && best.score > -decisive) return {guess(best.score), best.move};

    const bool forces = evaluation_.forcing(position.seat()).has(at->cell);
    const int left = depth - (forces ? threat_cost : pressed ? answer_cost : move_cost);
    const int score = rank == 0 ? score_of(at->cell, left, alpha, beta)
                                : challenge(at->cell, left, doubt, alpha, beta);
    best = {std::max(best.score, score), score > alpha ? at->cell : best.move};
    alpha = std::max(alpha, score);
  }
  return best;
}

int Duel::score_of(std::size_t move, int depth, int alpha, int beta) {
  evaluation_.play(move);
  const int score = -search(depth, -beta, -alpha);
  evaluation_.undo();
  return score;
}

// A later move seldom beats alpha, so it must pass two cheaper tests before it is scored in full.
int Duel::challenge(std::size_t move, int depth, int doubt, int alpha, int beta) {
  int score = score_of(move, depth - doubt, alpha, alpha + 1);
  if (score > alpha && depth > 0) score = score_of(move, depth, alpha, alpha + 1);
  if (score > alpha && score < beta) score = score_of(move, depth, alpha, beta);
  return score;
}

// The score of a run of threats that starts with one of the moves and ends in a fork.
std::optional<int> Duel::win_by_threats(const Cells& moves, int most_threats) {
  Position& position = evaluation_.position();
  const std::size_t mover = position.seat();
  Cells forks, leads;
  moves.for_each([&](std::size_t cell) {
    const int threats = evaluation_.lines(mover, cell, 2);
    if (threats > 1) forks |= Cells::of(cell);
    // A lone threat leads nowhere unless it prepares another.
    if (threats == 1 && evaluation_.lines(mover, cell, 3) > 0) leads |= Cells::of(cell);
  });

  std::optional<int> score;
  const auto attack = [&](std::size_t cell) {
    if (score || !tick()) return;
    position.play(cell);
    const Cells threats = position.threats(mover);
    if (threats.has_several()) {
      score = won - static_cast<int>(position.ply()) - 1;
    } else if (!threats.empty() && most_threats > 1) {
      position.play(threats.first());
      // If the block is a threat too, the run goes on only through its answer.
      const Cells counters = position.threats(1 - mover);
      const Cells next =
          counters.empty() ? evaluation_.neighbours(cell) & position.free() : counters;
      if (!counters.has_several()) score = win_by_threats(next, most_threats - 1);
      position.undo();
    }
    position.undo();
  };
  forks.for_each(attack);
  leads.for_each(attack);
  return score;
}

// If the opponent has a fork, the only moves that do not lose to it.
std::optional<Cells> Duel::answers_to_forks() {
  Position& position = evaluation_.position();
  const std::size_t opponent = 1 - position.seat();
  std::optional<Cells> answers;
  evaluation_.forcing(opponent).for_each([&](std::size_t cell) {
    if (evaluation_.lines(opponent, cell, 2) < 2) return;
    position.play(Position::pass);
    position.play(cell);
    const Cells threats = position.threats(opponent);
    position.undo();
    position.undo();
    if (!threats.has_several()) return;  // both lines need the same cell
    // Of three threats, two would be left.
    const Cells blocks = threats.size() == 2 ? threats | Cells::of(cell) : Cells::of(cell);
    answers = answers.value_or(blocks) & blocks;
  });
  if (answers) *answers |= evaluation_.forcing(position.seat());  // a threat comes first
  return answers;
}

const Duel::Entry* Duel::recall() const {
  if (table_.empty()) return nullptr;
  const std::uint64_t hash = evaluation_.position().hash();
  const Entry& entry = table_[static_cast<std::size_t>(hash >> 32) & (table_.size() - 1)];
  return entry.hash == hash ? &entry : nullptr;
}

void Duel::remember(const Entry& entry) {
  // The table doubles as it fills, so a short search never pays for a large one. Each entry goes to
  // both halves, and the old table is alive meanwhile.
  const std::size_t size = table_.size();
  if (2 * ++stores_ > size && 3 * size < most_entries_) {
    table_.resize(std::max<std::size_t>(2 * size, 1));
    std::copy_n(table_.data(), size, table_.data() + size);
  }
  if (table_.empty()) return;
  table_[static_cast<std::size_t>(entry.hash >> 32) & (table_.size() - 1)] = entry;
}

bool Duel::tick() {
  stopped_ = stopped_ || !meter_->tick();
  return !stopped_;
}

int Duel::guess(int score) {
  ++guesses_;
  return score;
}

}  // namespace inarow::search
