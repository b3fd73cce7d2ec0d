// Every search asks one question: can one side force a line before the other makes one?
#pragma once

#include <cstdint>

namespace inarow::search {

enum class Side : std::uint8_t { mover, others };

template <class Seat>
constexpr bool is_on(Side side, Seat seat) {
  return (seat == 0) == (side == Side::mover);
}

/// Of two searches' answers, the earlier here stands for both.
enum class Answer : std::uint8_t {
  yes,
  no,
  stopped,     // the meter ran out
  starved,     // of memory
  unprovable,  // by this search, whatever its budget
};

constexpr bool is_cut_short(Answer answer) {
  return answer == Answer::stopped || answer == Answer::starved;
}

}  // namespace inarow::search
