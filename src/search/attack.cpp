#include "attack.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace inarow::search {
namespace {

using Cost = std::uint32_t;
constexpr Cost proved = 0, hopeless = 1 << 30;
constexpr std::size_t pass = Position::pass;

// The guesses at costs were fitted to real games. They steer the search, and decide no result.
using Weights = std::array<float, 3>;  // of a line that needs 2, 3 or 4 marks
constexpr Weights own_lines{12, 3, 0.4F}, empty_lines{1, 0.3F, 0.1F},
    blocked_lines{3, 0.13F, 0.06F}, stubbornness{20, 12, 2.5F};
constexpr Cost cost_of_replies = 27, cost_of_any_reply = 2000;

float weigh(std::uint64_t tally, const Weights& weights) {
  tally += tally >> 32;
  tally += tally >> 16;
  const auto lines = [&](int need) {
    return static_cast<float>(static_cast<int>(tally >> 4 * (need - 1) & 15));
  };
  return weights[0] * lines(2) + weights[1] * lines(3) + weights[2] * lines(4);
}

// Only a search makes a position hopeless, never a sum.
Cost capped(std::uint64_t cost) {
  return static_cast<Cost>(std::min<std::uint64_t>(cost, hopeless - 1));
}

void lead_with(Proof& proof, std::size_t move, const Proof& later) {
  proof.moves = later.moves;
  proof.moves[later.length] = static_cast<std::uint16_t>(move);
  proof.length = static_cast<std::uint16_t>(later.length + 1);
}

void rest_on(Proof& proof, const Proof& later, int more_marks) {
  proof.zone.merge(later.zone, more_marks);
  proof.plies = std::max(proof.plies, static_cast<std::uint16_t>(later.plies + 1));
}

}  // namespace

Attack::Attack(const Arena& arena, Side attackers, std::size_t memory)
    : arena_(arena),
      attackers_(attackers),
      position_(arena),
      costs_(1, memory / 2),
      proofs_(4 * position_.seats() + 1, memory / 2),
      frames_(Proof::most_plies + 1),
      most_passes_(
          static_cast<int>(std::clamp<std::int64_t>(arena.win_length - 2, 0, Zone::ring_count))) {}

Answer Attack::run(Meter& meter, std::optional<std::size_t> first, std::size_t plies) {
  assert(arena_.complete && arena_.players > 1);
  assert(attackers_ == Side::others || arena_.players <= most_seats);
  meter_ = &meter;
  stopped_ = false;
  start_ = first ? 1 : 0;
  horizon_ = std::min(start_ + plies, Proof::most_plies);
  const Cost cost = first ? search_after(*first, hopeless) : search(hopeless);
  return cost == proved ? Answer::yes : stopped_ ? Answer::stopped : Answer::unprovable;
}

// Returns `proved`, with the proof in the frame, or else at least `bound`.
Cost Attack::search(Cost bound) {
  assert(bound > 0 && bound <= hopeless);
  stopped_ = stopped_ || !meter_->tick();
  if (stopped_) return bound;
  const bool is_too_late = position_.moves_left() <= 0 || position_.ply() == horizon_;
  if (is_too_late) return hopeless;
  const std::size_t seat = position_.seat();
  Proof& proof = frame().proof;
  if (const Cells wins = position_.threats(seat); !wins.empty()) {
    if (!attacks(seat)) return hopeless;
    proof = {
        .zone = {}, .plies = 1, .length = 1, .moves = {static_cast<std::uint16_t>(wins.first())}};
    proof.zone.add_attack(wins.first());
    return proved;
  }

  const std::array hash{position_.hash() + horizon_};
  Cost known = 1;
  costs_.find(hash, known);
  if (known == proved && proofs_.find(key(), proof)) return proved;
  if (known >= bound) return known;

  const std::uint64_t nodes_before = meter_->own_nodes();
  const Cost cost = attacks(seat) ? attack(bound) : defend(bound);
  if (stopped_) return bound;
  const std::uint64_t effort = meter_->own_nodes() - nodes_before;
  costs_.store(hash, cost, effort);
  if (cost == proved) proofs_.store(key(), proof, effort);
  return cost;
}

Cost Attack::search_after(std::size_t move, Cost bound) {
  const std::int64_t moves_left = position_.moves_left();
  const bool idles = move == pass && attacks(position_.seat());
  frame().move = move;
  position_.play(move);
  Cost cost = search(bound);
  // Allies who keep out of the way need free cells that the proof does not.
  if (cost == proved && (idles || position_.moves_left() < moves_left - 1) &&
      frame().proof.zone.used.size() > position_.moves_left())
    cost = hopeless;
  position_.undo();
  return cost;
}

Cost Attack::attack(Cost bound) {
  const Cost unlisted = list_attacks(bound);
  for (;;) {
    Choice* best = nullptr;
    Cost least = unlisted;
    Cost second = unlisted;
    for (Choice& choice : frame().choices) {
      const Cost cost = choice.cost == proved     ? proved
                        : choice.cost == hopeless ? hopeless
                                                  : capped(choice.cost + choice.bias);
      second = std::min(second, std::max(least, cost));
      if (cost < least) best = &choice;
      least = std::min(least, cost);
    }
    if (best == nullptr || least >= bound || stopped_) return std::max(least, bound);
    // Going well past the second best keeps the search from swinging between the two.
    const Cost until = std::min(bound, second + second / 3 * 2 + 1);
    best->cost = search_after(
        best->move, until == hopeless ? until : std::max(until, best->bias + 1) - best->bias);
    if (best->cost != proved) continue;

    Proof& proof = frame().proof = {};
    rest_on(proof, frame(1).proof, 0);
    lead_with(proof, best->move, frame(1).proof);
    if (best->move != pass) proof.zone.add_attack(best->move);
    return proved;
  }
}

// Lists the moves that look cheaper than `bound`, and returns the least cost among the rest.
Cost Attack::list_attacks(Cost bound) {
  std::vector<Choice>& choices = frame().choices;
  choices.clear();
  Cost unlisted = hopeless;
  const auto offer = [&](std::size_t move, Cost guess, Cost bias) {
    if (guess + bias < bound) return choices.push_back({move, cost_after(move, guess), bias});
    unlisted = std::min(unlisted, guess + bias);
  };
  if (const Cells blocks = forced_blocks(); !blocks.empty()) {
    blocks.for_each([&](std::size_t cell) { offer(cell, 1, 0); });
  } else if (attackers_ == Side::mover || arena_.players == 2) {
    useful_attacks().for_each([&](std::size_t cell) {
      const float promise = promise_of(cell);
      const Cost guess = static_cast<Cost>(static_cast<int>(66'000 / (promise * promise))) + 10;
      offer(cell, guess, guess / 2 + 2);
    });
  } else {
    // Allies move one after another, and would try every blend of like moves. So each is held to
    // its first choice for long. Once a threat stands, or if it is spare, that is to keep away.
    const auto seat = static_cast<std::int64_t>(position_.seat());
    const bool is_spare = seat > 4 || !arena_.has_time_for(seat, arena_.win_length);
    std::vector<std::pair<float, std::size_t>> ranking{
        {is_spare || is_threatening() ? -1000 : -1, pass}};
    useful_attacks().for_each(
        [&](std::size_t cell) { ranking.emplace_back(-promise_of(cell), cell); });
    std::sort(ranking.begin(), ranking.end());
    for (Cost rank = 0; rank < ranking.size(); ++rank)
      offer(ranking[rank].second, 4, 1000 * rank * rank + (is_spare && rank > 0 ? 100'000 : 0));
  }
  return unlisted;
}

// The defender first passes. A win even so stands against every reply outside its zone.
Cost Attack::defend(Cost bound) {
  Frame& here = frame();
  const Proof& after_pass = frame(1).proof;
  const std::size_t next = position_.seat_after(position_.seat());
  // A threat is carried out whatever else the defender has marked, so that pass uses up no ring.
  const int passes = attacks(next) && is_threatening() ? 0 : 1;
  const Cost weight = passes == 0 ? 1 : 2;
  // On a whole board there is another way, if the pass leads nowhere: to refute every reply.
  const bool may_try_all = arena_.whole && passes_ == 0;
  const Cost patience = may_try_all ? 30 * static_cast<Cost>(position_.free().size()) : hopeless;
  Cost cost = hopeless;
  if (passes_ + passes <= most_passes_) {
    const Cost room = std::max(bound, cost_of_replies + 1) - cost_of_replies;
    passes_ += passes;
    cost = search_after(
        pass, std::min(patience, bound == hopeless ? bound : (room + weight - 1) / weight));
    passes_ -= passes;
  }
  if (cost != proved && cost < patience)
    return capped(std::uint64_t{cost} * weight + cost_of_replies);

  here.proof = {};
  Cells replies = position_.free() - (position_.ply() == 0 ? arena_.mirror_images : Cells{});
  float guess = cost_of_any_reply;
  if (cost == proved && after_pass.zone.bounded > 0) {
    rest_on(here.proof, after_pass, after_pass.plies == 1 ? 0 : 1);
    replies = position_.free() & after_pass.zone.rings[0];
    guess = after_pass.plies == 1 ? 0 : 2.6F * static_cast<float>(after_pass.plies);
  } else if (!may_try_all) {
    return hopeless;
  }
  here.choices.clear();
  replies.for_each([&](std::size_t cell) {
    const float bias = weigh(position_.tally(position_.seat(), cell), stubbornness) +
                       weigh(position_.tally(next, cell), stubbornness);
    here.choices.push_back({cell, cost_after(cell, 1 + static_cast<Cost>(guess * (1 + bias / 56))),
                            static_cast<Cost>(bias)});
  });
  if (const Cost rest = refute_replies(bound); rest != proved) return rest;
  return add_counter_lines(here.proof.zone) ? proved : hopeless;
}

// The hardest first, since one that holds makes the rest needless.
Cost Attack::refute_replies(Cost bound) {
  Frame& here = frame();
  const Proof& later = frame(1).proof;
  while (!here.choices.empty()) {
    std::uint64_t sum = 0;
    Choice* hardest = here.choices.data();
    for (Choice& choice : here.choices) {
      sum += choice.cost;
      if (std::pair(choice.cost, choice.bias) > std::pair(hardest->cost, hardest->bias))
        hardest = &choice;
    }
    if (hardest->cost == hopeless) return hopeless;
    if (capped(sum) >= bound || stopped_) return std::max(capped(sum), bound);
    hardest->cost = search_after(hardest->move,
                                 bound == hopeless ? bound : bound - (capped(sum) - hardest->cost));
    if (hardest->cost != proved) continue;
    rest_on(here.proof, later, 0);
    if (later.length >= here.proof.length) lead_with(here.proof, hardest->move, later);
    *hardest = here.choices.back();
    here.choices.pop_back();
  }
  return proved;
}

// The threats that the seat to move must block one of, as its allies who follow are too few.
Cells Attack::forced_blocks() const {
  std::size_t seat = position_.seat_after(position_.seat());
  std::int64_t allies = 0;
  for (; attacks(seat); seat = position_.seat_after(seat), ++allies) {
    if (!position_.threats(seat).empty()) return {};  // an ally wins first
  }
  const Cells threats = position_.threats(seat);
  return threats.size() > allies ? threats : Cells{};
}

// A move must begin a line that can be finished in the passes and the plies that are left.
Cells Attack::useful_attacks() const {
  const std::size_t seat = position_.seat();
  const auto moves = static_cast<int>((horizon_ - position_.ply() - 1) / position_.seats() + 1);
  const int in_reach = std::min(most_passes_ - passes_ + 2, moves);
  const bool has_help = attacks(position_.seat_after(seat)) || is_threatening();
  const bool may_wait =
      passes_ == 0 && moves > 2 && (arena_.whole || arena_.win_length <= in_reach);
  if (has_help || may_wait) return position_.free();
  const std::uint64_t near =
      0x0001'0001'0001'0001U * ((std::uint64_t{1} << 4 * std::min(in_reach, 4)) - 1);
  Cells useful;
  for (std::size_t cell = 0; cell < arena_.cells.size(); ++cell) {
    const std::uint64_t lines =
        position_.tally(seat, cell) | position_.tally(position_.seats(), cell);
    useful.words[cell / 64] |= std::uint64_t{(lines & near) != 0} << cell % 64;
  }
  return useful & position_.free();
}

float Attack::promise_of(std::size_t cell) const {
  return 0.8F + weigh(position_.tally(position_.seat(), cell), own_lines) +
         weigh(position_.tally(position_.seats(), cell), empty_lines) +
         weigh(position_.tally(attackers_ == Side::mover ? 1 : 0, cell), blocked_lines);
}

bool Attack::is_threatening() const {
  for (std::size_t seat = 0; seat < position_.seats(); ++seat) {
    if (attacks(seat) && !position_.threats(seat).empty()) return true;
  }
  return false;
}

// Returns false if the defender can finish a line outside the arena.
bool Attack::add_counter_lines(Zone& zone) const {
  zone.add_counter_line_elsewhere(arena_.need_elsewhere[position_.seat()]);
  position_.for_each_line(position_.seat(), zone.bounded + 1, [&](const OpenLine& line, int need) {
    zone.add_counter_line(line, need);
  });
  return zone.bounded >= 0;
}

Cost Attack::cost_after(std::size_t move, Cost guess) {
  costs_.find(std::array{position_.hash_after(move) + horizon_}, guess);
  return guess;
}

std::span<const std::uint64_t> Attack::key() {
  key_.clear();
  for (const Cells& marks : position_.marks())
    key_.insert(key_.end(), marks.words.begin(), marks.words.end());
  key_.push_back(horizon_ << 16 | position_.ply());
  return key_;
}

}  // namespace inarow::search
