// Seeded games against the naive referee, and against the seams of the sparse board.
#include <gtest/gtest.h>

#include <inarow/detail/lines.hpp>
#include <inarow/inarow.hpp>
#include <unordered_map>

#include "support/dice.hpp"
#include "support/naive_referee.hpp"

namespace inarow {
namespace {

// Mostly legal attempts in a patch of the board, which may hang over an edge.
struct Attempts {
  Attempts(const Rules& rules, Dice& source)
      : dice(source), width(dice.pick<std::int64_t>({3, 6, 12, 20})) {
    const auto start = [&](std::int64_t side) {
      return dice.pick<std::int64_t>({-1, side - width + 1, dice.below(side) - width / 2});
    };
    corner = {start(rules.rows), start(rules.cols)};
  }

  Move next(std::int64_t turn) {
    Move move{dice.one_in(8) ? dice.below(5) - 1 : turn, corner.row + dice.below(width),
              corner.col + dice.below(width)};
    if (dice.one_in(40))
      (dice.one_in(2) ? move.row : move.col) +=
          dice.pick<std::int64_t>({1LL << 32, -(1LL << 32), 1LL << 62});
    return move;
  }

  Dice& dice;
  std::int64_t width;
  Cell corner{};
};

Rules random_rules(Dice& dice) {
  const auto side = [&] {
    return dice.pick<std::int64_t>({1, 2, 3, 7, 31, 32, 32, 33, 1000, limit});
  };
  return {side(), side(), dice.pick<std::int64_t>({1, 2, 2, 3, 8, 9, limit}),
          dice.pick({1, 2, 3, 3, 3, 4, 5, 6, 9})};
}

void expect_same_state(const Game& game, const NaiveReferee& naive, Cell probe) {
  ASSERT_EQ(game.history(), naive.history);
  ASSERT_EQ(game.move_count(), naive.history.size());
  ASSERT_EQ(game.turn(), naive.turn());
  ASSERT_EQ(game.won(), naive.ended);
  ASSERT_EQ(game.full(), std::ssize(naive.history) == game.rules().rows * game.rules().cols);
  ASSERT_EQ(game.over(), naive.ended || game.full());
  ASSERT_EQ(game.last_move(),
            naive.history.empty() ? std::nullopt : std::optional(naive.history.back()));
  ASSERT_EQ(game.owner(probe).value_or(0), naive.owner(probe.row, probe.col));
  const auto win = game.win();
  ASSERT_EQ(win.has_value(), naive.ended);
  if (!win) return;
  const auto [first, last] = win->line;
  const std::int64_t steps = std::max(last.row - first.row, std::abs(last.col - first.col));
  ASSERT_GE(steps + 1, game.rules().win_length);
  for (std::int64_t i = 0; i < steps; ++i) {
    ASSERT_EQ(naive.owner(first.row + (last.row - first.row) / steps * i,
                          first.col + (last.col - first.col) / steps * i),
              win->player);
  }
}

TEST(RandomGames, PlayCheckUndoAndCopyAgreeWithTheNaiveReferee) {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Rules rules = random_rules(dice);
    Attempts attempts(rules, dice);
    Game game(rules);
    NaiveReferee naive(rules);
    for (int step = 0; step < 250; ++step) {
      const Move move = attempts.next(game.turn());
      if (dice.one_in(game.won() ? 2 : 12)) {
        ASSERT_EQ(game.undo(),
                  naive.history.empty() ? std::nullopt : std::optional(naive.history.back()));
        naive.undo();
      } else if (dice.one_in(30)) {
        Game copy(random_rules(dice));
        copy = game;
        ASSERT_EQ(copy, game);
        game.undo();  // must not touch the copy
        game = std::move(copy);
      } else {
        const Status expected = naive.play(move);
        ASSERT_EQ(game.check(move), expected);
        ASSERT_EQ(game.play(move), expected);
        wins += expected == Status::won ? 1 : 0;
      }
      ASSERT_NO_FATAL_FAILURE(expect_same_state(game, naive, attempts.next(1).cell()));
    }
  }
  EXPECT_GT(wins, 3000);
}

TEST(RandomGames, BlocksOfAnyLengthAgreeWithTheNaiveReferee) {
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Dice dice(seed);
    const Rules rules = random_rules(dice);
    Attempts attempts(rules, dice);
    NaiveReferee naive(rules);
    std::vector<Move> moves(300);
    std::vector<Status> expected;
    expected.reserve(moves.size());
    for (Move& move : moves) expected.push_back(naive.play(move = attempts.next(naive.turn())));
    ASSERT_EQ(judge(rules, moves), expected) << seed;

    Game game(rules);
    std::vector<Status> statuses(moves.size());
    for (std::size_t first = 0, count = 0; first < moves.size(); first += count) {
      count = std::min<std::size_t>(dice.bits() % 70, moves.size() - first);
      game.play(std::span(moves).subspan(first, count), std::span(statuses).subspan(first, count));
    }
    ASSERT_EQ(statuses, expected) << seed;
  }
}

// Rescanning is too slow here, so a plain map stands in. A wide, low board crosses many seams.
TEST(RandomGames, LongGamesStayExactThroughEveryStepOfGrowthAndBack) {
  for (const int win_length : {3, 4, 6}) {
    Dice dice(static_cast<std::uint64_t>(win_length));
    Game game({12, 20'000, 2, win_length});
    std::unordered_map<std::uint64_t, std::int64_t> owners;
    const auto attempt = [&] {
      const Move move{game.turn(), dice.below(12), dice.below(20'000)};
      const auto holds = [&](Cell cell) {
        const auto found = owners.find(detail::key_of(cell));
        return found != owners.end() && found->second == move.player;
      };
      Status expected = Status::continues;
      for (const Cell direction : detail::directions) {
        if (detail::run_through(move.cell(), direction, holds).length() >= win_length)
          expected = Status::won;
      }
      if (owners.contains(detail::key_of(move.cell()))) expected = Status::cell_taken;
      ASSERT_EQ(game.play(move), expected);
      if (expected == Status::won) game.undo();
      if (expected == Status::continues) owners[detail::key_of(move.cell())] = move.player;
    };
    while (game.move_count() < 140'000) ASSERT_NO_FATAL_FAILURE(attempt());
    while (game.move_count() > 2) {
      for (int i = 0; i < 3; ++i) owners.erase(detail::key_of(game.undo().value_or(Move{}).cell()));
      ASSERT_NO_FATAL_FAILURE(attempt());
    }
  }
}

// Each player keeps to a few lines through one cell, so that long runs meet, cross and part.
TEST(RandomGames, LongLinesAgreeWithTheNaiveRefereeThroughJoinsAndUndo) {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    const std::int64_t length = detail::LongLineBoard::long_run + 1 + dice.below(18);
    const Rules rules{dice.pick<std::int64_t>({length + 2, limit}), limit, 1 + dice.below(2),
                      length};
    Game game(rules);
    NaiveReferee naive(rules);
    for (int step = 0; step < 900; ++step) {
      if (game.won() || dice.one_in(40)) {
        for (std::int64_t count = 1 + dice.below(3); count > 0; --count) {
          game.undo();
          naive.undo();
        }
        game = Game(game);
      }
      const Cell cell = detail::step({length / 2, length / 2 + game.turn() * 3},
                                     detail::directions[dice.bits() % 4],
                                     dice.below(length + 3) - length / 2 - 1);
      const Move move{game.turn(), cell.row, cell.col};
      ASSERT_EQ(game.play(move), naive.play(move)) << seed << ", " << step;
      wins += game.won() ? 1 : 0;
    }
  }
  EXPECT_GT(wins, 1000);
}

TEST(RandomGames, JudgeAgreesWithPlayWhateverItsFirstMovesSuggest) {
  Dice dice(3);
  const Rules rules{limit, limit, 1, 3};
  for (const std::size_t length : {1023U, 1024U, 1025U, 2048U, 9000U}) {
    for (const bool refusals_first : {false, true}) {
      Game game(rules);
      std::vector<Move> moves(length);
      std::vector<Status> expected(length);
      for (std::size_t i = 0; i < length; ++i) {
        moves[i] = {(i < 1100) == refusals_first ? 2 : 1, dice.below(1000), dice.below(1000)};
        expected[i] = game.play(moves[i]);
      }
      EXPECT_EQ(judge(rules, moves), expected) << length;
    }
  }
}

void expect_line_through_any_gap(detail::SparseBoard& board, Cell start, Cell direction,
                                 int length) {
  const auto site = [&](int i) {
    const Cell cell = detail::step(start, direction, i);
    return board.locate({1, cell.row, cell.col});
  };
  for (int gap = 0; gap < length; ++gap) {
    for (int i = 0; i < length; ++i) {
      if (i == gap) continue;
      ASSERT_FALSE(board.completes_line(site(gap)));
      board.place(site(i));
    }
    ASSERT_TRUE(board.completes_line(site(gap)));
    for (int i = length - 1; i >= 0; --i) {
      if (i != gap) board.remove_last(site(i));
    }
  }
}

// Seed 1 is the worst there is: nearly everything collides.
TEST(SparseBoard, FindsEveryLineAtEveryOffsetUnderAnySeed) {
  Dice dice(7);
  for (const std::uint64_t seed :
       {std::uint64_t{1}, ~std::uint64_t{0}, dice.bits() | 1, dice.bits() | 1}) {
    for (const int length : {2, 3, 4, 5}) {
      detail::SparseBoard board({1000, 1000, 1, length}, seed);  // so small that strips are 64 wide
      for (std::int64_t offset = 0; offset < std::int64_t{8} * 70; ++offset) {
        for (const Cell direction : detail::directions) {
          ASSERT_NO_FATAL_FAILURE(
              expect_line_through_any_gap(board, {offset % 8, 5 + offset / 8}, direction, length));
        }
      }
    }
  }
}

}  // namespace
}  // namespace inarow
