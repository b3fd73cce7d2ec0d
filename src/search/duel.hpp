// Ranks the moves in a game of two by a selective alpha-beta search. It proves nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "evaluation.hpp"
#include "meter.hpp"

namespace inarow::search {

class Duel {
 public:
  /// The arena must outlive it. Its table starts empty, and grows to at most `memory` bytes. The
  /// seed chooses among moves that look alike.
  Duel(const Arena& arena, std::size_t memory, std::uint64_t seed = 0);

  /// Best first. `allowed` is not empty; the result holds exactly those cells. Deepens until the
  /// meter runs out or the choice is settled. A later call profits from the earlier ones.
  std::vector<std::size_t> rank(const Cells& allowed, Meter& meter);

 private:
  struct Entry {
    std::uint64_t hash = 0;
    std::int16_t at_least = 0, at_most = 0, depth = 0;
    std::uint16_t move = Position::pass;
  };
  struct Candidate {
    int promise;
    std::uint32_t cell;
  };
  struct Choice {
    int score;
    std::size_t move;
  };

  [[nodiscard]] std::vector<std::size_t> first_impression(const Cells& allowed) const;
  bool deepen(std::vector<std::size_t>& ranking, int depth);

  int search(int depth, int alpha, int beta);
  Choice choose(const Cells& moves, std::size_t hint, bool pressed, int depth, int alpha, int beta);
  int score_of(std::size_t move, int depth, int alpha, int beta);
  int challenge(std::size_t move, int depth, int doubt, int alpha, int beta);

  std::optional<int> win_by_threats(const Cells& moves, int most_threats);
  std::optional<Cells> answers_to_forks();

  [[nodiscard]] const Entry* recall() const;
  void remember(const Entry& entry);

  bool tick();
  int guess(int score);

  const Arena& arena_;
  std::uint64_t seed_;
  Evaluation evaluation_;
  std::vector<std::vector<Candidate>> candidates_;  // by ply
  std::vector<Entry> table_;
  std::size_t most_entries_, stores_ = 0;
  std::uint64_t guesses_ = 0;  // a search that adds none has seen every line to its end
  Meter* meter_ = nullptr;
  bool stopped_ = false;  // from then on, scores mean nothing
};

}  // namespace inarow::search
