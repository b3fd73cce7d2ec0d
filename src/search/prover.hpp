// Answers one question: can the attackers force a line before the defenders make one?
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "arena.hpp"
#include "memo.hpp"
#include "meter.hpp"

namespace inarow::search {

enum class Question : std::uint8_t {
  mover_wins,
  mover_wins_soonest,  // slower to prove, but no other move wins in fewer moves
  others_win,
};

enum class Answer : std::uint8_t {
  yes,
  no,
  not_yet,     // not within the depth
  unprovable,  // not within this arena
  stopped,     // the meter ran out
};

// The attackers keep to the arena. A defender may also play outside it, and is then credited with
// a mark on every one of their lines that has a free cell there. No real move can do more, so `yes`
// holds against every reply on the whole board. `no` is given only if the arena is the whole board.
template <std::size_t Words>
class Prover {
 public:
  /// At the root, the `preferred` cells are tried first, in their order.
  Prover(const Arena<Words>& arena, Question question, std::span<const Cell> preferred,
         Meter& meter, std::size_t memory);

  /// Searches ever deeper. After `stopped`, another call carries on.
  Answer run();

  /// The mover's win, or else their first defence that held to the deepest finished search.
  [[nodiscard]] std::optional<Cell> move() const { return move_; }

 private:
  using Cells = CellSet<Words>;
  using PendingLine = typename Arena<Words>::PendingLine;

  // Two moves besides the cells: any cell that lies on no line, and any cell outside the arena.
  static constexpr std::size_t idle = Cells::capacity, away = idle + 1;

  struct Choice {
    std::uint64_t score;
    std::size_t move;
  };

  // A position is just its open lines, and whose turn it is.
  struct Node {
    std::vector<PendingLine> storage;
    std::span<const PendingLine> lines;
    std::int64_t seat = 0;
    std::int64_t free = 0;  // cells of the arena
    std::array<std::uint8_t, most_seats> moves_away{};
    unsigned symmetries = 0;  // a bit for each that still holds
    std::vector<std::uint64_t> key;
    std::vector<Choice> choices;
    std::size_t best = idle;  // stays for the next sibling to try
  };

  // What one pass over the lines shows.
  struct Outlook {
    Cells live;     // on any line
    Cells wins;     // for the player to move
    Cells threats;  // of opponents who move before any ally does
    Cells forcing;  // make a threat
    bool can_win = false, threat_outside = false;
    int least_need = 0;  // among the attackers' lines; 0 if they have none
  };

  [[nodiscard]] bool attacks(std::int64_t seat) const {
    assert(seat >= 0 && seat < arena_.players);
    return (seat == 0) != (question_ == Question::others_win);
  }
  [[nodiscard]] bool lone_attacker() const {
    return question_ != Question::others_win || arena_.players == 2;
  }

  Answer search(std::size_t ply, int depth);
  Answer try_moves(std::size_t ply, int depth, const Outlook& outlook, std::size_t hint);
  [[nodiscard]] Outlook look(const Node& node) const;
  [[nodiscard]] bool attack_can_be_held(const Node& node);
  void make_key(Node& node, std::size_t ply, const Outlook& outlook) const;
  void order(Node& node, Cells moves, std::size_t hint, bool is_root) const;
  void advance(const Node& node, std::size_t move, Node& next) const;

  const Arena<Words>& arena_;
  Question question_;
  Meter& meter_;
  std::vector<std::uint64_t> preference_;
  std::vector<std::uint64_t> danger_;  // of a line, by its need
  std::vector<PendingLine> unpaired_;
  std::vector<Node> nodes_;  // by ply
  Memo memo_;
  int depth_ = 0;
  std::optional<Cell> move_;
};

extern template class Prover<1>;
extern template class Prover<4>;

}  // namespace inarow::search
