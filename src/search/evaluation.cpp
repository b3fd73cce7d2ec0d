#include "evaluation.hpp"

#include <algorithm>
#include <cassert>

namespace inarow::search {
namespace {

// A cell's shape, for one seat and direction, is the least need of its lines and how many have that
// need. Its crossing is its four shapes, as the digits of a number. With five in a row:
//
//     . . X X ? . .    three lines need 3: shape 5
//     O X X X ? . .    one line needs 2: shape 1
//
// A need of 1 has no shape, because a threat is answered before anything is valued.
constexpr std::size_t shape_count = 10;
constexpr std::size_t crossing_count = shape_count * shape_count * shape_count * shape_count;

std::uint8_t shape_of(unsigned counts) {
  for (unsigned need = 2, before = 0; need <= 4; before += need++, counts >>= 4) {
    if (counts % 16 != 0) return static_cast<std::uint8_t>(before + std::min(counts % 16, need));
  }
  return 0;
}

// What a crossing is worth to its seat, on the move and off it; and as a move, to take or to deny.
enum Role : std::uint8_t { moving, waiting, taking, denying, role_count };

// A crossing is worth each shape's `alone`, and for each pair, their `paired` multiplied, over 16.
struct Weight {
  int alone, paired;
};

// Fitted to games of this search against itself.
// clang-format off
constexpr Weight weights[shape_count][role_count] = {
    // moving    waiting     taking      denying
    {{  0,   0}, {  0,   0}, {  0,   0}, {  0,   0}},  // no line
    {{250, 148}, {233, 120}, {115, -56}, { 95,  29}},  // need 2: one line
    {{257,  56}, {583, 125}, {104, -50}, {173,  35}},  //         more
    {{ 57,  11}, { 42,  24}, { 53,   5}, { 28,   5}},  // need 3: one line
    {{169,  19}, {127,  43}, {107,   9}, { 63,  22}},  //         two
    {{134,  57}, { 78,  63}, {155, -12}, { 98,   3}},  //         more
    {{  8,   2}, {  0,  10}, {  9,   3}, {  0,   3}},  // need 4: one line
    {{  6,  15}, { -7,  20}, { 35,   2}, { 14,   5}},  //         two
    {{ 18,  23}, { -1,  26}, { 52,   1}, { 21,   8}},  //         three
    {{ 10,  28}, {  6,  28}, { 65,   5}, { 25,   4}},  //         more
};
// clang-format on

std::int16_t worth_of(std::size_t crossing, Role role) {
  int alone = 0, pairs = 0, paired_so_far = 0;
  for (; crossing != 0; crossing /= shape_count) {
    const Weight weight = weights[crossing % shape_count][role];
    alone += weight.alone;
    pairs += weight.paired * paired_so_far;
    paired_so_far += weight.paired;
  }
  return static_cast<std::int16_t>(alone + pairs / 16);
}

}  // namespace

struct Evaluation::Tables {
  Tables() {
    for (unsigned counts = 0; counts < shapes.size(); ++counts) shapes[counts] = shape_of(counts);
    for (std::size_t crossing = 0; crossing < crossing_count; ++crossing) {
      for (const Role role : {moving, waiting, taking, denying})
        worths[crossing][role] = worth_of(crossing, role);
    }
  }

  static const Tables& shared() {
    static const Tables tables;
    return tables;
  }

  std::array<std::uint8_t, 1 << 12> shapes{};  // by a direction's counts of the needs 2 to 4
  std::array<std::array<std::int16_t, role_count>, crossing_count> worths{};
};

Evaluation::Evaluation(const Arena& arena)
    : tables_(Tables::shared()), position_(arena), neighbours_(arena.cells.size()), views_(1) {
  assert(arena.players == 2);
  for (const OpenLine& line : arena.lines)
    line.cells.for_each([&](std::size_t cell) { neighbours_[cell] |= line.cells; });
  revalue(position_.free());
}

void Evaluation::play(std::size_t cell) {
  position_.play(cell);
  views_.push_back(views_.back());
  for (View& view : views_.back()) set(view, cell, 0);
  revalue(neighbours_[cell] & position_.free());
}

void Evaluation::undo() {
  views_.pop_back();
  position_.undo();
}

int Evaluation::value() const {
  const std::size_t mover = position_.seat();
  return (views_.back()[mover].if_moving - views_.back()[1 - mover].if_waiting) / 4;
}

int Evaluation::promise(std::size_t cell) const {
  const std::size_t mover = position_.seat();
  return tables_.worths[views_.back()[mover].crossings[cell]][taking] +
         tables_.worths[views_.back()[1 - mover].crossings[cell]][denying];
}

void Evaluation::revalue(const Cells& cells) {
  std::array<View, 2>& views = views_.back();
  cells.for_each([&](std::size_t cell) {
    set(views[0], cell, tally(0, cell));
    set(views[1], cell, tally(1, cell));
  });
}

inline void Evaluation::set(View& view, std::size_t cell, std::uint64_t tally) const {
  std::size_t crossing = 0;
  for (int shift = 4; shift < 64; shift += 16)
    crossing = shape_count * crossing + tables_.shapes[tally >> shift & 0xfff];
  const auto& before = tables_.worths[view.crossings[cell]];
  const auto& after = tables_.worths[crossing];
  view.crossings[cell] = static_cast<std::uint16_t>(crossing);
  view.if_moving += after[moving] - before[moving];
  view.if_waiting += after[waiting] - before[waiting];

  const bool forces = (tally & 0x00f0'00f0'00f0'00f0) != 0;  // a line needs 2
  if (forces != view.forcing.has(cell))
    view.forcing = forces ? view.forcing | Cells::of(cell) : view.forcing - Cells::of(cell);
}

}  // namespace inarow::search
