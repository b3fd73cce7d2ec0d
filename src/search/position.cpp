#include "position.hpp"

#include <algorithm>
#include <utility>

namespace inarow::search {

Position::Position(const Arena& arena)
    : arena_(arena),
      seats_(static_cast<std::size_t>(std::min(arena.players, most_seats))),
      moves_left_(arena.moves_left),
      marks_(seats_),
      threats_(seats_),
      states_(arena.lines.size(), {spoilt, spoilt}),
      tallies_((seats_ + 1) * Cells::capacity),
      first_member_{0} {
  for (std::size_t cell = 0; cell < arena.cells.size(); ++cell) free_ |= Cells::of(cell);
  for (std::uint32_t i = 0; i < arena.lines.size(); ++i) {
    const OpenLine& line = arena.lines[i];
    line.cells.for_each([&](std::size_t cell) {
      lines_through_[cell].push_back(i);
      members_.push_back(static_cast<std::uint8_t>(cell));
    });
    first_member_.push_back(static_cast<std::uint32_t>(members_.size()));
    if (line.seat >= most_seats) continue;
    const std::size_t owner = line.seat == anyone ? seats_ : static_cast<std::size_t>(line.seat);
    set(i, {static_cast<std::uint16_t>(owner), static_cast<std::uint16_t>(line.need)});
    for (std::size_t seat = 0; seat < seats_ && line.need == 1; ++seat) {
      if (owner == seat || owner == seats_) threats_[seat] |= line.cells;
    }
  }
}

void Position::play(std::size_t move) {
  assert(move == pass || free_.has(move));
  turns_.push_back({move, changes_.size(), hash_, moves_left_, threats_[seat_]});
  hash_ = hash_after(move);
  if (move != pass) {
    free_ = free_ - Cells::of(move);
    marks_[seat_] |= Cells::of(move);
    for (const std::uint32_t line : lines_through_[move]) {
      const State before = states_[line];
      if (before.owner == spoilt) continue;
      changes_.push_back({line, before});
      if (before.owner != seat_ && before.owner != seats_) {
        set(line, {spoilt, spoilt});
        continue;
      }
      set(line, {static_cast<std::uint16_t>(seat_), static_cast<std::uint16_t>(before.need - 1)});
      if (before.need == 2) threats_[seat_] |= arena_.lines[line].cells & free_;
    }
  }
  seat_ = seat_after(seat_);
  moves_left_ -= seat_ == 0 ? 1 + arena_.players - static_cast<std::int64_t>(seats_) : 1;
}

void Position::undo() {
  assert(!turns_.empty());
  const Turn& turn = turns_.back();
  seat_ = (seat_ == 0 ? seats_ : seat_) - 1;
  hash_ = turn.hash;
  moves_left_ = turn.moves_left;
  threats_[seat_] = turn.threats;
  if (turn.move != pass) {
    free_ |= Cells::of(turn.move);
    marks_[seat_] = marks_[seat_] - Cells::of(turn.move);
  }
  for (; changes_.size() > turn.changes; changes_.pop_back())
    set(changes_.back().line, changes_.back().before);
  turns_.pop_back();
}

inline void Position::set(std::size_t line, State state) {
  const auto unit = [&](std::size_t need) -> std::uint64_t {
    return need - 1 < 4 ? std::uint64_t{1} << (16 * arena_.lines[line].direction + 4 * (need - 1))
                        : 0;
  };
  const State before = std::exchange(states_[line], state);
  if (before.owner == state.owner)
    return count(line, state.owner, unit(state.need) - unit(before.need));
  count(line, before.owner, 0 - unit(before.need));
  count(line, state.owner, unit(state.need));
}

inline void Position::count(std::size_t line, std::size_t owner, std::uint64_t amount) {
  if (amount == 0) return;
  std::uint64_t* const tallies = &tallies_[owner * Cells::capacity];
  const std::uint8_t* const end = members_.data() + first_member_[line + 1];
  for (const std::uint8_t* cell = &members_[first_member_[line]]; cell != end; ++cell)
    tallies[*cell] += amount;
}

}  // namespace inarow::search
