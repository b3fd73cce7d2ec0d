#include "prover.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstring>
#include <iterator>
#include <limits>

#include "pairing.hpp"

namespace inarow::search {
namespace {

constexpr std::uint64_t certain = std::uint64_t{1} << 40;  // the danger of a finished line
constexpr std::uint16_t never = std::numeric_limits<std::int16_t>::max();
constexpr std::int64_t most_plies = 300;
// A defender makes at most every second move.
static_assert(most_plies / 2 <= std::numeric_limits<std::uint8_t>::max(), "for Node::moves_away");

template <std::size_t Words>
std::size_t key_words(const Arena<Words>& arena) {
  constexpr std::size_t away_words = most_seats / 8;
  return Words + 1 + (arena.lines.size() + 63) / 64 + (arena.whole ? 0 : away_words);
}

}  // namespace

template <std::size_t Words>
Prover<Words>::Prover(const Arena<Words>& arena, Question question, std::span<const Cell> preferred,
                      Meter& meter, std::size_t memory)
    : arena_(arena),
      question_(question),
      meter_(meter),
      preference_(arena.cells.size()),
      danger_{certain},
      memo_(key_words(arena), memory - memory / 4) {
  for (std::size_t i = 0; i < arena.cells.size(); ++i) {
    preference_[i] = static_cast<std::uint64_t>(
        preferred.end() - std::find(preferred.begin(), preferred.end(), arena.cells[i]));
  }
  // Rounded up, so that danger is never underestimated.
  while (std::ssize(danger_) <= greatest_need)
    danger_.push_back((danger_.back() - 1) / static_cast<std::uint64_t>(arena.players) + 1);

  const std::size_t node_bytes = arena.lines.size() * sizeof(PendingLine) + 1;
  const auto affordable =
      static_cast<std::int64_t>(std::max<std::size_t>(memory / 4 / node_bytes, 4));
  nodes_.resize(static_cast<std::size_t>(std::min({arena.horizon, most_plies, affordable})));
  Node& root = nodes_[0];
  const auto matters = [&](const PendingLine& line) {
    return !attacks(line.seat) ||
           (line.outside == 0 && line.need <= arena.moves_of(line.seat, arena.horizon));
  };
  std::copy_if(arena.lines.begin(), arena.lines.end(), std::back_inserter(root.storage), matters);
  root.lines = root.storage;
  root.free = static_cast<std::int64_t>(arena.cells.size());
  root.symmetries = (1U << arena.symmetries.size()) - 1;
}

template <std::size_t Words>
Answer Prover<Words>::run() {
  const Node& root = nodes_[0];
  for (; depth_ <= static_cast<int>(nodes_.size()); ++depth_) {
    nodes_[0].best = away;
    const Answer answer = search(0, depth_);
    if (answer == Answer::stopped) return answer;
    if ((answer == Answer::yes) == attacks(0) && root.best != away) {
      const Cells live = look(root).live;
      std::size_t cell = root.best == idle ? 0 : root.best;
      while (root.best == idle && live.has(cell)) ++cell;
      assert(cell < arena_.cells.size());
      move_ = arena_.cells[cell];
    }
    if (answer == Answer::yes) return answer;
    if (answer == Answer::no)
      return arena_.whole && arena_.horizon == no_horizon ? answer : Answer::unprovable;
  }
  return Answer::unprovable;
}

// `depth` is how many more moves the attackers may make. Except for `mover_wins_soonest`, moves
// that make or block a threat are free.
template <std::size_t Words>
Answer Prover<Words>::search(std::size_t ply, int depth) {
  assert(ply < nodes_.size() && depth >= 0 && depth <= most_plies);
  if (!meter_.tick()) return Answer::stopped;
  Node& node = nodes_[ply];
  const bool attacking = attacks(node.seat);
  const Outlook outlook = look(node);
  if (outlook.least_need == 0) return Answer::no;
  if (outlook.can_win) {
    if (!outlook.wins.empty()) node.best = outlook.wins.first();
    return !attacking                                               ? Answer::no
           : question_ == Question::mover_wins_soonest && depth < 1 ? Answer::not_yet
                                                                    : Answer::yes;
  }
  if (outlook.least_need > depth + (question_ == Question::mover_wins_soonest ? 0 : 2))
    return Answer::not_yet;
  if (outlook.threats.has_several() || outlook.threat_outside)
    return attacking ? Answer::no : Answer::yes;
  if (ply + 1 == nodes_.size()) return Answer::not_yet;
  if (arena_.players == 2)
    node.free = outlook.live.size();  // between two, an idle move never helps
  if (ply == 0 || !outlook.threats.empty()) return try_moves(ply, depth, outlook, away);

  make_key(node, ply, outlook);
  Memo::Entry known = memo_.find(node.key);
  if (known.effort == 0) {
    if (attack_can_be_held(node)) return Answer::no;
    known = {never, -1, away, 1};
  }
  if (known.proved_at <= depth) return Answer::yes;
  if (known.failed_at >= depth) return known.failed_at == never ? Answer::no : Answer::not_yet;

  const std::uint64_t nodes_before = meter_.nodes();
  const Answer answer = try_moves(ply, depth, outlook, known.move);
  if (answer == Answer::stopped) return answer;
  if (answer == Answer::yes) {
    known.proved_at = static_cast<std::uint16_t>(depth);
  } else {
    known.failed_at = static_cast<std::int16_t>(answer == Answer::no ? never : depth);
  }
  if ((answer == Answer::yes) == attacking) known.move = static_cast<std::uint16_t>(node.best);
  known.effort = static_cast<std::uint16_t>(65 - std::countl_zero(meter_.nodes() - nodes_before));
  memo_.store(node.key, known);
  return answer;
}

template <std::size_t Words>
Answer Prover<Words>::try_moves(std::size_t ply, int depth, const Outlook& outlook,
                                std::size_t hint) {
  Node& node = nodes_[ply];
  const bool attacking = attacks(node.seat);
  const bool every_move_counts = question_ == Question::mover_wins_soonest;
  const bool forced = !outlook.threats.empty();
  const bool only_forcing = attacking && depth <= (every_move_counts ? 2 : 0);
  Cells moves = forced ? outlook.threats : outlook.live;
  bool may_idle = !forced && node.free > outlook.live.size();
  Answer otherwise = attacking ? Answer::no : Answer::yes;
  if (only_forcing) {
    if (may_idle || !(moves - outlook.forcing).empty()) otherwise = Answer::not_yet;
    moves = moves & outlook.forcing;
    may_idle = false;
  }
  order(node, moves, hint, ply == 0);
  if (may_idle) node.choices.push_back({0, idle});
  if (!forced && !attacking && !arena_.whole) {
    node.choices.insert(ply == 0 ? node.choices.end() : node.choices.begin(), {0, away});
  }

  for (const auto [score, move] : node.choices) {
    const bool is_free =
        !every_move_counts && (forced || (move < idle && outlook.forcing.has(move)));
    advance(node, move, nodes_[ply + 1]);
    const Answer answer = search(ply + 1, attacking && !is_free ? depth - 1 : depth);
    if (answer == Answer::stopped) return answer;
    if ((answer == Answer::yes) == attacking) {
      node.best = move;
      return answer;
    }
    if (answer == Answer::not_yet) otherwise = answer;
  }
  return otherwise;
}

template <std::size_t Words>
auto Prover<Words>::look(const Node& node) const -> Outlook {
  // A later opponent's threat is certain only if those in between can play elsewhere.
  const auto is_next_opponent = [&](std::int64_t seat) {
    return node.seat == 0 ? seat == 1 || node.free >= arena_.players
                          : seat == 0 && node.seat == arena_.players - 1;
  };
  Outlook outlook;
  int least_need = never;
  for (const PendingLine& line : node.lines) {
    const bool own = line.seat == node.seat;
    outlook.live |= line.cells;
    outlook.forcing |= own && line.need == 2 ? line.cells : Cells{};
    least_need = std::min<int>(least_need, attacks(line.seat) ? line.need : never);
    if (line.need != 1) continue;
    if (own) {
      outlook.wins |= line.cells;
      outlook.can_win = true;
    } else if (is_next_opponent(line.seat)) {
      outlook.threats |= line.cells;
      outlook.threat_outside = outlook.threat_outside || line.outside != 0;
    }
  }
  outlook.least_need = least_need == never ? 0 : least_need;
  return outlook;
}

// Whether a lone attacker can be stopped by blocking alone. A line with two cells that no other
// line uses is held by answering the one with the other. The rest may be paired off too, or fall
// under Erdős and Selfridge's theorem, as Beck widened it to several defenders: if the lines'
// dangers add up to less than one, always taking the most endangered cell holds them all.
template <std::size_t Words>
bool Prover<Words>::attack_can_be_held(const Node& node) {
  if (!lone_attacker()) return false;
  const bool attacking = attacks(node.seat);
  if (!attacking && arena_.players > 2 && node.seat != 1) return false;
  unpaired_.clear();
  std::copy_if(node.lines.begin(), node.lines.end(), std::back_inserter(unpaired_),
               [&](const PendingLine& line) { return attacks(line.seat); });
  for (std::size_t before = 0; before != unpaired_.size();) {
    before = unpaired_.size();
    Cells used;
    Cells shared;
    for (const PendingLine& line : unpaired_) {
      shared |= used & line.cells;
      used |= line.cells;
    }
    std::erase_if(unpaired_,
                  [&](const PendingLine& line) { return (line.cells - shared).has_several(); });
  }
  std::uint64_t danger = 0;
  for (const PendingLine& line : unpaired_) danger += danger_[line.need - (attacking ? 1U : 0U)];
  return danger < certain || can_be_paired<Words>(unpaired_);
}

template <std::size_t Words>
void Prover<Words>::make_key(Node& node, std::size_t ply, const Outlook& outlook) const {
  node.key.assign(key_words(arena_), 0);
  std::uint64_t* word =
      std::copy(outlook.live.words.begin(), outlook.live.words.end(), node.key.data());
  // A proof that ends within the horizon might not if it began later.
  const std::uint64_t start = arena_.horizon == no_horizon ? 0 : ply;
  *word++ = start << 32 | static_cast<std::uint64_t>(node.seat << 16 | node.free);
  if (!arena_.whole) {
    std::memcpy(word, node.moves_away.data(), node.moves_away.size());
    word += most_seats / 8;
  }
  for (const PendingLine& line : node.lines) word[line.id / 64] |= std::uint64_t{1} << line.id % 64;
}

// Best first: what worked here before, then the cells on most lines that are near completion.
template <std::size_t Words>
void Prover<Words>::order(Node& node, Cells moves, std::size_t hint, bool is_root) const {
  node.choices.clear();
  std::array<std::uint64_t, Cells::capacity> scores{};
  if (moves.has_several()) {
    for (const PendingLine& line : node.lines) {
      const std::uint64_t weight =
          (std::uint64_t{attacks(line.seat) ? 2U : 1U} << 24) >> std::min<int>(line.need, 24);
      (line.cells & moves).for_each([&](std::size_t cell) { scores[cell] += weight; });
    }
  }
  moves.for_each([&](std::size_t cell) {
    for (std::size_t i = 0; node.symmetries >> i != 0; ++i) {
      if ((node.symmetries >> i & 1) != 0 && arena_.symmetries[i][cell] < cell) return;
    }
    const std::uint64_t priority = is_root             ? preference_[cell]
                                   : cell == hint      ? 2
                                   : cell == node.best ? 1
                                                       : 0;
    node.choices.push_back({(priority << 40 | scores[cell]) << 8 | (255 - cell), cell});
  });
  std::sort(node.choices.begin(), node.choices.end(),
            [](const Choice& left, const Choice& right) { return left.score > right.score; });
}

template <std::size_t Words>
void Prover<Words>::advance(const Node& node, std::size_t move, Node& next) const {
  assert(move == away || (node.free > 0 && (move == idle || move < arena_.cells.size())));
  next.seat = node.seat + 1 == arena_.players ? 0 : node.seat + 1;
  next.free = node.free - (move == away ? 0 : 1);
  next.moves_away = node.moves_away;
  // Later seats have no lines to be credited, so for them a move away is a pass.
  if (move == away && node.seat < most_seats)
    ++next.moves_away[static_cast<std::size_t>(node.seat)];
  next.symmetries = node.symmetries;
  for (std::size_t i = 0; move < idle && node.symmetries >> i != 0; ++i) {
    if (arena_.symmetries[i][move] != move) next.symmetries &= ~(1U << i);
  }

  // A line is dropped if it is blocked, or if its player has too few moves left to finish it.
  std::array<std::int64_t, most_seats> moves_left{};
  for (std::int64_t seat = 0; seat < std::min(arena_.players, most_seats); ++seat) {
    const std::int64_t wait = seat - next.seat + (seat < next.seat ? arena_.players : 0);
    moves_left[static_cast<std::size_t>(seat)] =
        arena_.whole ? arena_.moves_of(wait, next.free) : limit;
  }
  const Cells played = move < idle ? Cells::of(move) : Cells{};
  if (next.storage.size() < node.lines.size()) next.storage.resize(node.lines.size());
  PendingLine* out = next.storage.data();
  for (PendingLine line : node.lines) {
    const bool own = line.seat == node.seat;
    const bool hit = !(line.cells & played).empty();
    const bool credited = move == away && own && line.outside > 0;
    line.cells = line.cells - played;
    line.need = static_cast<std::uint16_t>(line.need - int{hit} - int{credited});
    line.outside = static_cast<std::uint16_t>(line.outside - int{credited});
    *out = line;
    out += int{own || !hit} & int{line.need <= moves_left[line.seat]};
  }
  next.lines = {next.storage.data(), static_cast<std::size_t>(out - next.storage.data())};
}

template class Prover<1>;
template class Prover<4>;

}  // namespace inarow::search
