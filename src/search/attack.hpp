// Looks for a proof that one side can force a line. That it finds none proves nothing.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "memo.hpp"
#include "meter.hpp"
#include "position.hpp"
#include "question.hpp"
#include "zone.hpp"

namespace inarow::search {

struct Proof {
  static constexpr std::size_t most_plies = 80;

  Zone zone;
  std::uint16_t plies = 0;  // against the longest defence
  /// The main variation from its last move back. A pass is an ally's move out of the way.
  std::uint16_t length = 0;
  std::array<std::uint16_t, most_plies> moves{};

  [[nodiscard]] std::size_t first_move() const { return moves[length - 1U]; }
};

// No proof is long enough for a line that the arena left out to come into a zone.
static_assert(most_need >= Proof::most_plies / 2 + Zone::ring_count + 1);

// A best-first search. Each position has a cost, which guesses at the size of its proof: the least
// among the attackers' moves, or the sum over the defenders'. The search stays below a position
// until another looks cheaper.
class Attack {
 public:
  Attack(const Arena& arena, Side attackers, std::size_t memory);

  /// Whether the attackers have a line within `plies`, after the first move if one is given. After
  /// `stopped`, another call carries on.
  Answer run(Meter& meter, std::optional<std::size_t> first = {},
             std::size_t plies = Proof::most_plies);

  /// After `yes`. It starts after the first move, if one was given.
  [[nodiscard]] const Proof& proof() const { return frames_[start_].proof; }
  /// The first move on which the search last worked, or a pass.
  [[nodiscard]] std::size_t hardest_reply() const { return frames_[0].move; }

 private:
  using Cost = std::uint32_t;

  struct Choice {
    std::size_t move;
    Cost cost;
    Cost bias;  // an attack's surcharge, or how stubborn a reply looks
  };
  struct Frame {
    std::vector<Choice> choices;
    Proof proof;
    std::size_t move = Position::pass;
  };

  Cost search(Cost bound);
  Cost search_after(std::size_t move, Cost bound);
  Cost attack(Cost bound);
  Cost list_attacks(Cost bound);
  Cost defend(Cost bound);
  Cost refute_replies(Cost bound);

  [[nodiscard]] Cells forced_blocks() const;
  [[nodiscard]] Cells useful_attacks() const;
  [[nodiscard]] float promise_of(std::size_t cell) const;
  [[nodiscard]] bool is_threatening() const;
  [[nodiscard]] bool add_counter_lines(Zone& zone) const;
  [[nodiscard]] Cost cost_after(std::size_t move, Cost guess);
  [[nodiscard]] std::span<const std::uint64_t> key();
  [[nodiscard]] bool attacks(std::size_t seat) const { return is_on(attackers_, seat); }
  Frame& frame(std::size_t ahead = 0) { return frames_[position_.ply() + ahead]; }

  const Arena& arena_;
  Side attackers_;
  Position position_;
  Memo<Cost> costs_;  // by hash, since they only guide the search
  Memo<Proof> proofs_;
  std::vector<Frame> frames_;  // by ply
  std::vector<std::uint64_t> key_;
  // Each pass that a proof rests on uses up a ring of its zone. An empty line's ring is boundless.
  int most_passes_, passes_ = 0;
  Meter* meter_ = nullptr;
  std::size_t start_ = 0, horizon_ = 0;
  bool stopped_ = false;
};

}  // namespace inarow::search
