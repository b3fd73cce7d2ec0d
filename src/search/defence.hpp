// Searches a whole board to its end: the only way to prove that one side cannot force a line.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "arena.hpp"
#include "meter.hpp"
#include "question.hpp"

namespace inarow::search {

class Defence {
 public:
  struct Finding {
    Answer answer;
    /// It gets the answer, if that is the one that the seat to move wants.
    std::size_t move = 0;
    /// Between two players, a `no` stands even if the attacker has marks on all other cells.
    Cells used = {};
  };

  /// Nothing unless the arena is the whole board, and has few enough lines.
  static std::unique_ptr<Defence> of(const Arena& arena, Side attackers, std::size_t memory);

  virtual ~Defence() = default;

  /// Whether the attackers can force a line after these moves, none of which made one. After
  /// `stopped`, another call carries on. Threads that call it together share the work.
  virtual Finding run(Meter& meter, std::span<const std::size_t> moves) = 0;
};

}  // namespace inarow::search
