#include "defence.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <deque>
#include <optional>

#include "line_list.hpp"
#include "memo.hpp"
#include "pairing.hpp"

namespace inarow::search {
namespace {

constexpr std::size_t most_lines = 8192;
constexpr std::size_t ranked_defences = 8;

// The cells that a defence uses, as in `Finding`. Nothing if the attackers win.
template <std::size_t Words>
using Hold = std::optional<CellSet<Words>>;

// What the threads that work on one question share.
template <std::size_t Words>
struct Inquiry final : Defence {
  Inquiry(const Arena& whole, Side side, LineList<Words> lines, std::size_t memory)
      : arena(whole),
        attackers(side),
        start(std::move(lines)),
        key_words(Words + 1 + (start.all().size() + 63) / 64),
        stack_bytes(memory / 4),
        memo(key_words, memory - memory / 4) {}

  Finding run(Meter& meter, std::span<const std::size_t> moves) override;

  const Arena& arena;
  Side attackers;
  LineList<Words> start;
  std::size_t key_words, stack_bytes;
  Memo<Hold<Words>> memo;
  std::array<std::atomic<std::uint64_t>, 256> busy{};  // positions on which a thread is at work
};

template <std::size_t Words>
class Search {
 public:
  using Set = CellSet<Words>;
  using Lines = LineList<Words>;
  using Line = typename Lines::Line;

  /// With `blocks_only` the defender makes no lines and tries few moves. That is far quicker, but
  /// its failure proves nothing.
  Search(Inquiry<Words>& inquiry, Meter& meter, bool blocks_only)
      : inquiry_(inquiry),
        players_(inquiry.arena.players),
        meter_(meter),
        most_bytes_(std::max<std::size_t>(inquiry.stack_bytes / meter.threads(), 500'000)),
        blocks_only_(blocks_only) {
    // Found by trial: where a threat can be met with a threat, short lines count for more.
    const float step = blocks_only ? 2 : 2.5F;
    by_need_[0] = 1;
    for (std::size_t need = 1; need < by_need_.size(); ++need)
      by_need_[need] = std::max(by_need_[need - 1] / step, 1e-12F);
  }

  Defence::Finding run(std::span<const std::size_t> moves) {
    Node& root = nodes_[0];
    root.lines.keep(inquiry_.start.all(),
                    [&](const Line& line) { return line.hostile || !blocks_only_; });
    root.moves_left = inquiry_.arena.moves_left;
    Set free;
    for (std::size_t cell = 0; cell < inquiry_.arena.cells.size(); ++cell) free |= Set::of(cell);
    for (const std::size_t move : moves) {
      root = child_of(root, Set::of(move));
      root.ply = root.bytes = 0;
      free = free - Set::of(move);
    }
    const Set dead = free - root.lines.weigh(by_need_, root.scores);
    if (moves.empty()) skipped_ = Set::from(inquiry_.arena.mirror_images);
    const Hold<Words> hold = search(root, {});
    if (stopped_) return {starved_ ? Answer::starved : Answer::stopped};
    const Set best = !root.best.empty() ? root.best : dead.empty() ? free : dead;
    return {hold ? Answer::no : Answer::yes, best.first(), Cells::from(hold.value_or(Set{}))};
  }

 private:
  struct Node {
    Lines lines;
    std::size_t ply = 0, bytes = 0;  // of the nodes up to this one
    std::int64_t seat = 0, moves_left = 0;
    std::uint64_t hash = 0;
    Set best;
    typename Lines::Weights scores{};
    std::vector<std::uint64_t> key;
  };

  // What one pass over the lines shows.
  struct Outlook {
    Set wins;     // of the seat to move
    Set threats;  // of opponents who move before it can be helped
    Set forks;    // make two threats
  };

  // `spare` has cells that the defence had better not use.
  Hold<Words> search(Node& node, const Set& spare) {
    starved_ = starved_ || node.bytes > most_bytes_;
    stopped_ = stopped_ || starved_ || !meter_.tick();
    if (stopped_) return std::nullopt;
    const bool attacking = is_on(inquiry_.attackers, node.seat);
    const Outlook outlook = look(node);
    node.best = (outlook.wins.empty() ? outlook.threats : outlook.wins).lowest();
    if (!outlook.wins.empty()) return attacking ? std::nullopt : guarded(node, node.best, 1);
    if (node.lines.hostile().empty()) return Set{};
    // One move blocks only one.
    if (outlook.threats.has_several())
      return attacking ? guarded(node, outlook.threats, 2) : std::nullopt;
    if (!outlook.threats.empty()) {
      const Hold<Words> hold = search(child_of(node, outlook.threats), spare);
      return hold ? guarded(node, *hold | outlook.threats, attacking ? 2 : 0) : hold;
    }
    if (players_ > 2) return recalled(node, [&] { return try_as_teams(node, attacking); });
    if (!attacking) return try_defences(node, spare);
    node.best = outlook.forks.lowest();
    if (!outlook.forks.empty() && !search(child_of(node, node.best), spare)) return std::nullopt;

    const Set twins = node.lines.drop_twins();
    Hold<Words> hold = pairing_.find(node.lines.hostile(), spare);
    if (!hold) hold = recalled(node, [&] { return try_attacks(node); });
    return hold ? *hold | twins : hold;
  }

  Hold<Words> try_attacks(Node& node) {
    const Set live = node.lines.weigh(by_need_, node.scores);
    // A cell whose lines all pass through another is no better than that one.
    Set weak;
    live.for_each([&](std::size_t cell) {
      if (node.lines.companions(cell).has_several()) weak |= Set::of(cell);
    });
    Set used;
    Set left = live - weak - (node.ply == 0 ? skipped_ : Set{});
    for (bool first = true; !left.empty(); first = false) {
      const Hold<Words> hold = try_best(node, left, first, left);
      if (!hold) return hold;
      used |= *hold;
      left &= *hold;  // the same defence meets any move that it does not use
    }
    (used & weak).for_each([&](std::size_t cell) {
      const Set stronger = node.lines.companions(cell) - weak;
      if (!stronger.meets(used)) used |= stronger.lowest();
    });
    return used;
  }

  Hold<Words> try_defences(Node& node, const Set& spare) {
    Set left = node.lines.weigh(by_need_, node.scores);
    // The weightiest cells are ranked again, by how much of the attack each would leave, and how
    // far from a pairing.
    Set ranked;
    for (std::size_t i = 0; i < ranked_defences && ranked != left; ++i) {
      const std::size_t cell = best_of(left - ranked, node);
      ranked |= node.best = Set::of(cell);
      trial_.keep(node.lines.hostile(), [&](const Line& line) { return !line.cells.has(cell); });
      const Set twins = trial_.drop_twins();
      if (const auto pairs = pairing_.find(trial_.all(), spare)) return *pairs | twins | node.best;
      float squares = 0;
      trial_.weigh(by_need_, weights_).for_each([&](std::size_t at) {
        squares += weights_[at] * weights_[at];
      });
      node.scores[cell] = 100 - std::sqrt(squares) - static_cast<float>(pairing_.missing()) / 20;
      for (const Line& line : node.lines.all().subspan(node.lines.hostile().size()))
        node.scores[cell] += line.cells.has(cell) ? by_need_[line.need] / 2 : 0;
    }
    if (blocks_only_) left = ranked;
    const Set likeliest = Set::of(best_of(left, node));
    for (bool first = true; !left.empty() && !stopped_; first = false) {
      if (const Hold<Words> hold = try_best(node, left, first, spare)) return *hold | node.best;
    }
    node.best = likeliest;
    return std::nullopt;
  }

  // Allies spoil each other's lines, so a mark can be a burden and no move can be left out. All
  // cells on no line are one move.
  Hold<Words> try_as_teams(Node& node, bool attacking) {
    if (node.seat == 0 && attacking && lone_attack_is_held(node)) return Set{};
    Set left = node.lines.weigh(by_need_, node.scores);
    const bool may_idle = node.moves_left > left.size();
    if (node.ply == 0) left = left - skipped_;
    for (bool first = true; !left.empty() && !stopped_; first = false) {
      const Hold<Words> hold = try_best(node, left, first, {});
      if (hold.has_value() != attacking) return hold;
    }
    if (!may_idle) return attacking ? Hold<Words>(Set{}) : std::nullopt;
    node.best = {};
    return search(child_of(node, {}), {});
  }

  // By a pairing, or by Erdős and Selfridge's theorem as Beck widened it to several defenders: if
  // the lines' dangers add up to less than one, always taking the most endangered cell holds them.
  bool lone_attack_is_held(const Node& node) {
    trial_.keep(node.lines.hostile(), [](const Line&) { return true; });
    trial_.drop_twins();
    double danger = 0;
    for (const Line& line : trial_.all())
      danger += std::pow(static_cast<double>(players_), 1 - line.need);
    return danger < 0.999 || pairing_.find(trial_.all(), {});
  }

  // Takes the best move out of `left`. After the first, it puts off any that another thread is on.
  Hold<Words> try_best(Node& node, Set& left, bool first, Set spare) {
    const auto busy = [&](std::uint64_t hash) -> auto& {
      return inquiry_.busy[static_cast<std::size_t>(hash >> 56)];
    };
    const bool is_shared = node.ply < 12;
    Set unclaimed = left;
    (is_shared && !first ? left : Set{}).for_each([&](std::size_t cell) {
      const std::uint64_t hash = hash_after(node, cell);
      if (busy(hash) == hash) unclaimed = unclaimed - Set::of(cell);
    });
    node.best = Set::of(best_of(unclaimed.empty() ? left : unclaimed, node));
    left = left - node.best;
    Node& child = child_of(node, node.best);
    if (is_shared) busy(child.hash) = child.hash;
    const Hold<Words> hold = search(child, spare);
    if (is_shared) busy(child.hash) = 0;
    return hold;
  }

  Hold<Words> recalled(Node& node, auto work_out) {
    if (node.ply == 0) return work_out();  // for its move
    const std::int64_t state =
        players_ == 2 ? int{blocks_only_} : node.seat << 16 | node.moves_left;
    node.key.resize(inquiry_.key_words);
    node.lines.write_key(node.key, static_cast<std::uint64_t>(state));
    Hold<Words> hold;
    if (inquiry_.memo.find(node.key, hold)) return hold;
    const std::uint64_t nodes_before = meter_.own_nodes();
    hold = work_out();
    if (!stopped_) inquiry_.memo.store(node.key, hold, meter_.own_nodes() - nodes_before);
    return hold;
  }

  [[nodiscard]] Outlook look(const Node& node) const {
    // A later opponent's threat is certain only if those in between can play elsewhere.
    const auto is_next_opponent = [&](std::int64_t seat) {
      return node.seat == 0 ? seat == 1 || node.moves_left >= players_
                            : seat == 0 && node.seat == players_ - 1;
    };
    Outlook outlook;
    Set forcing;
    for (const Line& line : node.lines.all()) {
      if (line.need > 2) continue;
      if (line.seat != node.seat) {
        if (line.need == 1 && is_next_opponent(line.seat)) outlook.threats |= line.cells;
      } else if (line.need == 1) {
        outlook.wins |= line.cells;
      } else {
        outlook.forks |= forcing & line.cells;
        forcing |= line.cells;
      }
    }
    return outlook;
  }

  // A defence by threats needs the attacker to be `count` moves from any line.
  static Hold<Words> guarded(const Node& node, Set used, std::int64_t count) {
    for (const Line& line : count > 0 ? node.lines.hostile() : std::span<const Line>{}) {
      while ((line.cells & used).size() < std::min<std::int64_t>(count, line.need))
        used |= (line.cells - used).lowest();
    }
    return used;
  }

  static std::size_t best_of(const Set& cells, const Node& node) {
    std::size_t best = cells.first();
    cells.for_each(
        [&](std::size_t cell) { best = node.scores[cell] > node.scores[best] ? cell : best; });
    return best;
  }

  static std::uint64_t hash_after(const Node& node, std::size_t cell) {
    return detail::hash(node.hash + cell + 1, detail::golden_ratio);
  }

  Node& child_of(const Node& node, const Set& move) {
    if (nodes_.size() == node.ply + 1) nodes_.emplace_back();
    Node& child = nodes_[node.ply + 1];
    child.ply = node.ply + 1;
    child.bytes = node.bytes + sizeof child + node.lines.all().size_bytes();
    child.seat = node.seat + 1 == players_ ? 0 : node.seat + 1;
    child.moves_left = node.moves_left - 1;
    child.hash = hash_after(node, move.first());
    child.lines.advance(node.lines.all(), move, static_cast<std::size_t>(node.seat));
    if (players_ == 2) return child;
    // A line goes once its seat has too few moves left to finish it.
    child.lines.keep(child.lines.all(), [&](const Line& line) {
      const std::int64_t wait = line.seat - child.seat + (line.seat < child.seat ? players_ : 0);
      return wait + (line.need - 1) * players_ < child.moves_left;
    });
    return child;
  }

  Inquiry<Words>& inquiry_;
  std::int64_t players_;
  Meter& meter_;
  std::size_t most_bytes_;
  bool blocks_only_, stopped_ = false, starved_ = false;
  Set skipped_;
  std::deque<Node> nodes_{1};  // by ply
  Lines trial_;
  typename Lines::Weights by_need_{}, weights_{};
  Pairing<Words> pairing_;
};

template <std::size_t Words>
Defence::Finding Inquiry<Words>::run(Meter& meter, std::span<const std::size_t> moves) {
  if (arena.players == 2) {
    const Finding by_blocks = Search<Words>(*this, meter, true).run(moves);
    if (by_blocks.answer != Answer::yes) return by_blocks;
  }
  return Search<Words>(*this, meter, false).run(moves);
}

template <std::size_t Words>
std::unique_ptr<Defence> inquire(const Arena& arena, Side attackers, std::size_t memory) {
  LineList<Words> lines;
  for (const bool hostile : {true, false}) {
    for (std::int64_t seat = 0; seat < std::min(arena.players, arena.moves_left); ++seat) {
      if (is_on(attackers, seat) != hostile) continue;
      for (const OpenLine& line : arena.lines) {
        if (line.seat != seat && line.seat != anyone) continue;
        if (arena.players > 2 && !arena.has_time_for(seat, line.need)) continue;
        if (lines.all().size() == most_lines) return nullptr;
        lines.add({CellSet<Words>::from(line.cells), static_cast<std::uint16_t>(line.need),
                   static_cast<std::uint16_t>(lines.all().size()), static_cast<std::uint16_t>(seat),
                   hostile});
      }
    }
  }
  return std::make_unique<Inquiry<Words>>(arena, attackers, std::move(lines), memory);
}

}  // namespace

std::unique_ptr<Defence> Defence::of(const Arena& arena, Side attackers, std::size_t memory) {
  if (!arena.whole) return nullptr;
  return arena.cells.size() <= 64 ? inquire<1>(arena, attackers, memory)
                                  : inquire<4>(arena, attackers, memory);
}

}  // namespace inarow::search
