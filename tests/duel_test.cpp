#include "../src/search/duel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "support/dice.hpp"
#include "support/printing.hpp"

namespace inarow::search {
namespace {

constexpr std::size_t plenty = 1 << 20;

Arena arena_of(const Game& game) {
  const Budget budget;
  Meter meter(budget, 600);
  return {game, Cells::capacity, meter};
}

Cells all_of(const Arena& arena) { return Position(arena).free(); }

std::size_t index_of(const Arena& arena, Cell cell) {
  return static_cast<std::size_t>(std::find(arena.cells.begin(), arena.cells.end(), cell) -
                                  arena.cells.begin());
}

void play(Game& game, Cell cell) {
  ASSERT_TRUE(accepted(game.play({game.turn(), cell.row, cell.col})));
}

struct Reply {
  std::vector<std::size_t> ranking;
  std::uint64_t nodes;
};

Reply ask(Duel& duel, const Cells& allowed, std::uint64_t nodes) {
  const Budget budget{.nodes = nodes};
  Meter meter(budget, 0);
  return {duel.rank(allowed, meter), meter.nodes()};
}

Cell best_move(const Game& game, std::uint64_t nodes, std::size_t memory = plenty) {
  const Arena arena = arena_of(game);
  Duel duel(arena, memory);
  return arena.cells[ask(duel, all_of(arena), nodes).ranking[0]];
}

// Up to `moves` random moves, none of which ends the game.
Game random_game(const Rules& rules, int moves, Dice& dice) {
  Game game(rules);
  for (int i = 0; i < moves; ++i) {
    game.play({game.turn(), dice.below(rules.rows), dice.below(rules.cols)});
    if (game.over()) game.undo();
  }
  return game;
}

// The first player has the marks, and the second has as many that are far from all others.
Game game_with(std::int64_t win_length, const std::vector<Cell>& marks) {
  Game game({1000, 1000, 2, win_length});
  for (const Cell mark : marks) {
    play(game, mark);
    play(game, {0, 20 * static_cast<std::int64_t>(game.move_count())});
  }
  return game;
}

// What the player to move can force: 1, 0 or -1.
int outcome(Game& game) {
  if (game.over()) return game.won() ? -1 : 0;
  int best = -1;
  for (std::int64_t i = 0; i < game.rules().rows * game.rules().cols && best < 1; ++i) {
    if (!accepted(game.play({game.turn(), i / game.rules().cols, i % game.rules().cols}))) continue;
    best = std::max(best, -outcome(game));
    game.undo();
  }
  return best;
}

TEST(Evaluation, FollowsMovesAsIfBuiltAfresh) {
  Dice dice(1);
  for (const std::int64_t win_length : {3, 4, 5, 6}) {
    Game game({9, 11, 2, win_length});
    const Arena arena = arena_of(game);
    Evaluation followed(arena);
    for (int step = 0; step < 150; ++step) {
      const Cell cell{dice.below(9), dice.below(11)};
      if (game.check({game.turn(), cell.row, cell.col}) == Status::continues) {
        play(game, cell);
        followed.play(index_of(arena, cell));
      } else if (game.undo()) {
        followed.undo();
      }
      Evaluation replayed(arena);
      for (const Move& move : game.history()) replayed.play(index_of(arena, move.cell()));
      ASSERT_EQ(followed.value(), replayed.value());
      // A new arena counts lines with the same gaps as one, which a crowded board would have.
      if (game.move_count() > 6) continue;
      const Arena later = arena_of(game);
      const Evaluation fresh(later);
      ASSERT_EQ(followed.value(), fresh.value());
      for (std::size_t i = 0; i < later.cells.size(); ++i) {
        const std::size_t same = index_of(arena, later.cells[i]);
        ASSERT_EQ(followed.promise(same), fresh.promise(i));
        ASSERT_EQ(followed.forcing(followed.position().seat()).has(same), fresh.forcing(0).has(i));
      }
    }
  }
}

TEST(Duel, WinsFromTwoLinesThatCross) {
  for (const std::int64_t win_length : {4, 5, 6, 9}) {
    std::vector<Cell> marks;
    for (std::int64_t i = 1; i <= win_length - 3; ++i)
      marks.insert(marks.end(), {{500, 500 + i}, {500 + i, 500}});
    Game game = game_with(win_length, marks);
    for (int i = 0; i < 15 && !game.over(); ++i) play(game, best_move(game, 5'000));
    EXPECT_EQ(game.win().value_or(Win{}).player, 1) << win_length;
  }
}

TEST(Duel, StopsALineThatIsOpenAtBothEnds) {
  for (const std::int64_t win_length : {4, 5, 6, 9}) {
    std::vector<Cell> marks;
    for (std::int64_t i = 1; i <= win_length - 2; ++i) marks.push_back({500, 500 + i});
    Game game = game_with(win_length, marks);
    game.undo();
    const Cell block = best_move(game, 2'000);
    EXPECT_TRUE((block == Cell{500, 500} || block == Cell{500, 499 + win_length})) << win_length;
  }
}

TEST(Duel, IsPerfectInShortEndings) {
  Dice dice(2);
  for (int round = 0; round < 200; ++round) {
    Game game = random_game(dice.pick<Rules>({{3, 3, 2, 3}, {3, 4, 2, 3}, {4, 4, 2, 4}}), 10, dice);
    if (free_cells(game) > 8) continue;
    const int best = outcome(game);
    play(game, best_move(game, 1'000'000, dice.pick<std::size_t>({0, 100, plenty})));
    EXPECT_EQ(-outcome(game), best) << round;
  }
}

TEST(Duel, StopsOnceTheGameIsSettled) {
  const Arena arena = arena_of(Game({3, 3}));
  Duel duel(arena, plenty);
  const Reply reply = ask(duel, all_of(arena), 1'000'000);
  EXPECT_LT(reply.nodes, 10'000);
  EXPECT_EQ(arena.cells[reply.ranking[0]], (Cell{1, 1}));
}

TEST(Duel, SpendsItsBudgetOnAnOpenGame) {
  const Arena arena = arena_of(Game({15, 15, 2, 5}));
  Duel duel(arena, plenty);
  EXPECT_EQ(ask(duel, all_of(arena), 5'000).nodes, 5'000);
}

TEST(Duel, WinsOrBlocksWithoutANode) {
  Game game = game_with(5, {{500, 1}, {500, 2}, {500, 4}, {500, 5}});
  EXPECT_EQ(best_move(game, 0), (Cell{500, 3}));
  game.undo();
  EXPECT_EQ(best_move(game, 0), (Cell{500, 3}));
}

TEST(Duel, RanksExactlyTheAllowedCellsAndRepeatsItself) {
  Dice dice(3);
  for (int round = 0; round < 40; ++round) {
    const Rules rules{dice.pick({1, 6, 20}), dice.pick({5, 20}), 2, dice.pick({1, 2, 4, 5, 12})};
    const Arena arena = arena_of(random_game(rules, dice.pick({0, 10, 60}), dice));
    const auto memory = dice.pick<std::size_t>({0, 100, plenty});
    Duel duel(arena, memory), twin(arena, memory);
    Cells allowed = all_of(arena);
    for (int call = 0; call < 3 && !allowed.empty(); ++call) {
      const auto nodes = dice.pick<std::uint64_t>({0, 1, 200, 2'000});
      const std::vector<std::size_t> ranking = ask(duel, allowed, nodes).ranking;
      EXPECT_EQ(ranking, ask(twin, allowed, nodes).ranking);
      Cells ranked;
      for (const std::size_t cell : ranking) ranked |= Cells::of(cell);
      ASSERT_TRUE(ranked == allowed && std::ssize(ranking) == allowed.size());
      allowed = allowed - Cells::of(ranking[0]);
    }
  }
}

// Without its search, or with a flaw in it, the two would be level.
TEST(Duel, BeatsItsOwnFirstImpression) {
  Dice dice(4);
  int wins = 0;
  for (int round = 0; round < 10; ++round) {
    Game game = random_game({15, 15, 2, 5}, 4, dice);
    const std::int64_t seat = round % 2 + 1;
    while (!game.over()) play(game, best_move(game, game.turn() == seat ? 3'000 : 0));
    wins += game.win().value_or(Win{}).player == seat ? 1 : 0;
  }
  EXPECT_GE(wins, 9);
}

}  // namespace
}  // namespace inarow::search
