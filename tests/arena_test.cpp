// Holds the search's faster views of a position against `Game`.
#include "../src/search/arena.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "../src/search/position.hpp"
#include "../src/search/tactics.hpp"
#include "inarow/detail/lines.hpp"
#include "support/minimax.hpp"
#include "support/printing.hpp"

namespace {

using namespace inarow;
using namespace inarow::search;

Arena arena_of(const Game& game, std::size_t size) {
  const Budget budget;
  Meter meter(budget, 60);
  return {game, size, meter};
}

// The least need of the lines with a given direction, seat and cells inside the arena.
using Needs = std::map<std::tuple<std::size_t, std::int64_t, std::array<std::uint64_t, 4>>, int>;

Needs needs_of(const Game& game, const Arena& arena) {
  const Rules& rules = game.rules();
  Needs needs;
  for (std::int64_t i = 0; i < 4 * rules.rows * rules.cols; ++i) {
    const auto direction = static_cast<std::size_t>(i % 4);
    std::set<std::int64_t> seats;
    Cells inside;
    int need = 0;
    bool fits = true;
    for (std::int64_t along = 0; along < rules.win_length; ++along) {
      const Cell cell = detail::step({i / 4 / rules.cols, i / 4 % rules.cols},
                                     detail::directions[direction], along);
      fits = fits && on_board(rules, cell);
      const auto owner = game.owner(cell);
      if (owner) seats.insert((*owner - game.turn() + rules.players) % rules.players);
      need += owner ? 0 : 1;
      const auto found = std::find(arena.cells.begin(), arena.cells.end(), cell);
      if (found != arena.cells.end())
        inside |= Cells::of(static_cast<std::size_t>(found - arena.cells.begin()));
    }
    if (!fits || seats.size() > 1) continue;
    int& least =
        needs.try_emplace({direction, seats.empty() ? anyone : *seats.begin(), inside.words}, need)
            .first->second;
    least = std::min(least, need);
  }
  return needs;
}

Game any_position(Dice& dice, std::int64_t most_side) {
  const Rules rules{1 + dice.below(most_side), 2 + dice.below(most_side), 1 + dice.below(4),
                    dice.pick({1, 2, 3, 3, 4, 5})};
  return random_position(rules, dice.below(std::min<std::int64_t>(rules.rows * rules.cols, 40)),
                         dice);
}

TEST(Arena, HasEveryOpenLineOrABoundThatIsNoWeaker) {
  Dice dice(6);
  for (int round = 0; round < 200; ++round) {
    const Game game = any_position(dice, 20);
    const Arena arena = arena_of(game, dice.pick({64U, 256U}));
    Needs found;
    for (const OpenLine& line : arena.lines) {
      ASSERT_EQ(line.sticks_out, line.need > line.cells.size());
      int& least =
          found.try_emplace({line.direction, line.seat, line.cells.words}, line.need).first->second;
      least = std::min(least, line.need);
    }
    Needs expected = needs_of(game, arena);
    std::erase_if(expected, [&](const auto& entry) {
      const auto& [direction, seat, cells] = entry.first;
      return Cells{cells}.empty() &&
             entry.second >=
                 arena.need_elsewhere[static_cast<std::size_t>(std::max<std::int64_t>(seat, 0))];
    });
    ASSERT_EQ(found, expected) << game;
  }
}

TEST(Position, SeesTheWinsThatGameSeesAlsoAfterUndo) {
  Dice dice(12);
  for (int round = 0; round < 100; ++round) {
    Game game = any_position(dice, 20);
    const Arena arena = arena_of(game, 64);
    search::Position position(arena);
    for (int turn = 0; turn < 40; ++turn) {
      std::vector<std::size_t> quiet;
      for (std::size_t i = 0; i < arena.cells.size(); ++i) {
        const Status status = game.check({game.turn(), arena.cells[i].row, arena.cells[i].col});
        ASSERT_EQ(position.free().has(i), accepted(status)) << game;
        ASSERT_EQ(position.threats(position.seat()).has(i), status == Status::won) << game;
        if (status == Status::continues) quiet.push_back(i);
      }
      if (!quiet.empty() && !dice.one_in(3)) {
        const std::size_t next = quiet[static_cast<std::size_t>(dice.below(std::ssize(quiet)))];
        game.play({game.turn(), arena.cells[next].row, arena.cells[next].col});
        position.play(next);
      } else if (position.ply() > 0) {
        game.undo();
        position.undo();
      }
    }
  }
}

TEST(Tactics, SeesTheWinsThatGameSees) {
  Dice dice(7);
  for (int round = 0; round < 300; ++round) {
    Game game = any_position(dice, 7);
    const Arena arena = arena_of(game, 64);
    const Tactics tactics(arena);
    for (auto position = tactics.start(); !game.won() && !game.full();) {
      std::vector<std::size_t> free;
      for (std::size_t i = 0; i < arena.cells.size(); ++i) {
        const Status status = game.check({game.turn(), arena.cells[i].row, arena.cells[i].col});
        ASSERT_EQ((position.free >> i & 1) != 0, accepted(status)) << game;
        ASSERT_EQ((Tactics::wins(position) >> i & 1) != 0, status == Status::won) << game;
        if (accepted(status)) free.push_back(i);
      }
      const std::size_t next = free[static_cast<std::size_t>(dice.below(std::ssize(free)))];
      game.play({game.turn(), arena.cells[next].row, arena.cells[next].col});
      tactics.play(position, next);
    }
  }
}

}  // namespace
