#include "tactics.hpp"

#include <algorithm>
#include <utility>

namespace inarow::search {

Tactics::Tactics(const Arena& arena)
    : seats_(static_cast<std::size_t>(std::min(arena.players, most_seats))),
      lines_through_(seats_ * 64) {
  start_.free = ~std::uint64_t{0} >> (64 - std::min<std::size_t>(arena.cells.size(), 64));
  for (const OpenLine& line : arena.lines) {
    const auto cells = CellSet<1>::from(line.cells);
    for (std::int64_t seat = 0; std::cmp_less(seat, seats_) && !cells.empty(); ++seat) {
      if ((line.seat == seat || line.seat == anyone) && arena.has_time_for(seat, line.need))
        add({cells.words[0], static_cast<std::size_t>(seat), line.need - cells.size()});
    }
  }
}

void Tactics::add(const SeatLine& line) {
  lines_.push_back(line);
  if (line.outside != 0) return;
  if (std::has_single_bit(line.cells)) start_.threats[line.seat] |= line.cells;
  CellSet<1>{{line.cells}}.for_each(
      [&](std::size_t cell) { lines_through_[line.seat * 64 + cell].push_back(line.cells); });
}

Tactics::Scores Tactics::promise(const PlayoutState& position) const {
  static constexpr std::array<float, 8> by_need{0, 64, 16, 4, 1, 0.25F, 0.06F, 0.015F};
  Scores scores{};
  for (const auto& line : lines_) {
    const CellSet<1> rest{{line.cells & ~position.marks[line.seat]}};
    if ((rest.words[0] & ~position.free) != 0) continue;
    const auto need = static_cast<std::size_t>(rest.size() + line.outside);
    const float weight =
        (need < by_need.size() ? by_need[need] : 0.1F / static_cast<float>(need * need)) *
        (line.seat == position.seat ? 1 : 0.8F / static_cast<float>(seats_ - 1));
    rest.for_each([&](std::size_t cell) { scores[cell] += weight; });
  }
  return scores;
}

std::vector<std::size_t> candidate_moves(const Arena& arena) {
  const Tactics tactics(arena);
  const Tactics::Scores scores = tactics.promise(tactics.start());
  std::vector<std::size_t> order;
  CellSet<1>{{tactics.candidates(tactics.start(), tactics.seats() - 1)}}.for_each(
      [&](std::size_t cell) { order.push_back(cell); });
  std::stable_sort(order.begin(), order.end(), [&](std::size_t left, std::size_t right) {
    return scores[left] > scores[right];
  });
  return order;
}

}  // namespace inarow::search
