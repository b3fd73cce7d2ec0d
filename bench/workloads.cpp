#include "workloads.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "../tests/support/dice.hpp"
#include "peers.hpp"

namespace bench {
namespace {

using inarow::Cell;

constexpr std::int64_t side = 1'000'000'000;

// Offers cells of the shape. The caller passes over those that are taken or would win.
std::function<Cell()> cells_of(Shape shape, std::size_t length, Dice& dice) {
  const auto width = static_cast<std::int64_t>(std::sqrt(static_cast<double>(length) * 1.5));
  switch (shape) {
    case Shape::scattered: return [&] { return Cell{dice.below(side), dice.below(side)}; };
    case Shape::clustered:  // 100 tries in a square of side 16, then another square
      return [&, corner = Cell{}, tries = 0]() mutable {
        if (tries++ % 100 == 0) corner = {dice.below(side - 16), dice.below(side - 16)};
        return Cell{corner.row + dice.below(16), corner.col + dice.below(16)};
      };
    case Shape::packed:  // one square, filled in random order to two thirds
      return [&, width] { return Cell{dice.below(width), dice.below(width)}; };
    case Shape::strided:  // the same square with its cells 2^15 apart
      return [&, width] { return Cell{dice.below(width) << 15, dice.below(width) << 15}; };
    case Shape::lines:  // lines of 10,000 cells, one cell after another, in the four directions
      return [&, start = Cell{}, tries = std::int64_t{0}]() mutable {
        constexpr std::int64_t span = 10'000;
        constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};
        const Cell step = steps[static_cast<std::size_t>(tries / span % 4)];
        const std::int64_t along = tries++ % span;
        if (along == 0) start = {dice.below(side - span), span + dice.below(side - 2 * span)};
        return Cell{start.row + along * step.row, start.col + along * step.col};
      };
  }
  return {};
}

}  // namespace

std::string_view name_of(Shape shape) {
  constexpr std::array names{"scattered", "clustered", "packed", "strided", "lines"};
  return names[static_cast<std::size_t>(shape)];
}

Workload long_game(Shape shape, std::int64_t players, int win_length, std::size_t length) {
  Workload game{{side, side, players, win_length}, {}};
  Dice dice(2027);
  const auto next_cell = cells_of(shape, length, dice);
  FlatCells cells(game.rules);
  while (game.moves.size() < length) {
    const Cell cell = next_cell();
    const Move move{static_cast<std::int64_t>(game.moves.size()) % players + 1, cell.row, cell.col};
    if (!makes_line(cells, move, win_length) && cells.insert(move)) game.moves.push_back(move);
  }
  return game;
}

Workload refused_game(bool only_taken, std::size_t length) {
  const Workload legal = long_game(Shape::scattered, 2, 3, length / 10);
  Workload game{legal.rules, {}};
  Dice dice(2027);
  for (std::size_t played = 0; game.moves.size() < length;) {
    if (played == 0 || (played < legal.moves.size() && dice.below(10) == 0)) {
      game.moves.push_back(legal.moves[played++]);
      continue;
    }
    Move move =
        legal.moves[static_cast<std::size_t>(dice.below(static_cast<std::int64_t>(played)))];
    move.player = static_cast<std::int64_t>(played % 2) + 1;
    const std::int64_t fault = only_taken ? 0 : dice.below(4);
    if (fault == 1) move.player = 3 - move.player;
    if (fault == 2) move.player = 7;
    if (fault == 3) move.row += side;
    game.moves.push_back(move);
  }
  return game;
}

std::vector<Workload> short_games(const Rules& rules, std::size_t count) {
  std::vector<Workload> games(count, {rules, {}});
  Dice dice(2027);
  for (Workload& game : games) {
    PlainArray referee(rules);
    Status status = Status::continues;
    while (status != Status::won && std::ssize(game.moves) < rules.rows * rules.cols) {
      const Move move{std::ssize(game.moves) % rules.players + 1, dice.below(rules.rows),
                      dice.below(rules.cols)};
      status = referee.play(move);
      if (inarow::accepted(status)) game.moves.push_back(move);
    }
  }
  return games;
}

}  // namespace bench
