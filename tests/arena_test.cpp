// Holds the search's faster views of a position against `Game`.
#include "../src/search/arena.hpp"

#include <gtest/gtest.h>

#include <set>

#include "../src/search/prover.hpp"
#include "../src/search/tactics.hpp"
#include "inarow/detail/lines.hpp"
#include "support/minimax.hpp"
#include "support/printing.hpp"

namespace {

using namespace inarow;
using namespace inarow::search;

// A seat, its need, and the cells inside the arena.
using Lines = std::set<std::tuple<std::int64_t, std::int64_t, std::uint64_t>>;

void add_line(const Game& game, const Arena<1>& arena, Cell start, Cell direction, Lines& lines) {
  const Rules& rules = game.rules();
  for (std::int64_t seat = 0; seat < rules.players; ++seat) {
    const std::int64_t player = (game.turn() - 1 + seat) % rules.players + 1;
    std::int64_t need = 0;
    std::uint64_t inside = 0;
    bool open = true;
    for (std::int64_t i = 0; i < rules.win_length; ++i) {
      const Cell cell = detail::step(start, direction, i);
      open = open && on_board(rules, cell) && game.owner(cell).value_or(player) == player;
      need += game.owner(cell) ? 0 : 1;
      const auto found = std::find(arena.cells.begin(), arena.cells.end(), cell);
      if (found != arena.cells.end()) inside |= std::uint64_t{1} << (found - arena.cells.begin());
    }
    if (open && need <= arena.moves_of(seat, Survey(game).free_cells()))
      lines.insert({seat, need, inside});
  }
}

Game any_position(Dice& dice, std::int64_t most_side) {
  const Rules rules{1 + dice.below(most_side), 2 + dice.below(most_side), 1 + dice.below(4),
                    dice.pick({1, 2, 3, 3, 4, 5})};
  return random_position(rules, dice.below(std::min<std::int64_t>(rules.rows * rules.cols, 40)),
                         dice);
}

TEST(Arena, HasEveryOpenLineOrAStandInThatIsNoWeaker) {
  Dice dice(6);
  for (int round = 0; round < 150; ++round) {
    const Game game = any_position(dice, 13);
    const Arena<1> arena{Survey(game)};
    Lines expected;
    for (std::int64_t i = 0; i < game.rules().rows * game.rules().cols; ++i) {
      for (const Cell direction : detail::directions) {
        add_line(game, arena, {i / game.rules().cols, i % game.rules().cols}, direction, expected);
      }
    }
    Lines found;
    for (const auto& line : arena.lines) {
      ASSERT_EQ(line.need, line.cells.size() + line.outside);
      if (!line.cells.empty()) {
        found.insert({std::int64_t{line.seat}, line.need, line.cells.words[0]});
        continue;
      }
      std::erase_if(expected, [&](const auto& other) {
        const auto& [seat, need, inside] = other;
        return inside == 0 && seat == line.seat && need >= line.need;
      });
    }
    ASSERT_EQ(found, expected) << game;
  }
}

template <std::size_t Words>
Answer answer(const Game& game, Question question, std::uint64_t nodes) {
  const Budget budget{.nodes = nodes};
  Meter meter(budget, 0);
  const Arena<Words> arena{Survey(game)};
  return Prover<Words>(arena, question, {}, meter, budget.memory).run();
}

TEST(Arena, WhatIsProvedInPartOfABoardHoldsOnAllOfIt) {
  Dice dice(12);
  int proofs = 0;
  for (int round = 0; round < 400; ++round) {
    const std::int64_t rows = dice.pick({2, 4, 10});
    const Rules rules{rows, 160 / rows, dice.pick({2, 2, 3}), dice.pick({3, 4, 5})};
    const Game game = random_position(rules, dice.below(60), dice);
    for (const Question question : {Question::mover_wins, Question::others_win}) {
      if (answer<1>(game, question, 300) != Answer::yes) continue;
      const Answer on_all = answer<4>(game, question, 5000);
      ASSERT_NE(on_all, Answer::no) << game;
      proofs += on_all == Answer::yes ? 1 : 0;
    }
  }
  EXPECT_GT(proofs, 100);
}

TEST(Prover, LetsSeatsWithoutLinesPlayAway) {
  const Game game({1, 200, 40, 6});  // nobody gets six moves
  Arena<1> arena{Survey(game)};
  ASSERT_EQ(arena.horizon, no_horizon);
  // Copies of one line are too much danger to rule out without a search.
  const auto cells = CellSet<1>::of(0) | CellSet<1>::of(1);
  for (std::uint8_t id = 0; id < 50; ++id) arena.lines.push_back({cells, 2, 0, 0, id});

  const Budget budget{.nodes = 100'000};
  Meter meter(budget, 0);
  EXPECT_EQ(Prover<1>(arena, Question::mover_wins, {}, meter, budget.memory).run(),
            Answer::unprovable);
  EXPECT_GT(meter.nodes(), 40U);
}

TEST(Tactics, SeesTheWinsThatGameSees) {
  Dice dice(7);
  for (int round = 0; round < 300; ++round) {
    Game game = any_position(dice, 7);
    const Arena<1> arena{Survey(game)};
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
