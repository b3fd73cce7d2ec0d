// Holds each search alone against plain minimax, and plays its proofs out before a naive referee.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "../src/search/attack.hpp"
#include "../src/search/defence.hpp"
#include "support/forces.hpp"
#include "support/minimax.hpp"
#include "support/naive_referee.hpp"
#include "support/printing.hpp"

namespace {

using namespace inarow;
using search::Answer;
using search::Arena;
using search::Attack;
using search::Meter;
using search::Side;

// Random marks leave threats lying about, and the game is then over too soon to test much.
Game quiet_position(const Rules& rules, std::int64_t marks, Dice& dice, Cell corner = {},
                    std::int64_t side = limit) {
  for (int tries = 0;; ++tries) {
    const Game game = random_position(rules, marks, dice, corner, side);
    const Budget budget;
    Meter meter(budget, 60);
    const Arena arena(game, 64, meter);
    const auto threats = std::count_if(arena.lines.begin(), arena.lines.end(),
                                       [](const auto& line) { return line.need == 1; });
    if (threats <= tries / 20) return game;
  }
}

Game small_position(Dice& dice) {
  const auto [rows, cols] = dice.pick<Cell>(
      {{3, 4}, {4, 4}, {4, 4}, {4, 5}, {5, 5}, {1, 14}, {2, 8}, {3, 6}, {3, 3}, {1, 9}});
  const Rules rules{rows, cols, dice.pick({2, 2, 3, 4}), dice.pick({3, 3, 3, 4})};
  return quiet_position(rules, rows * cols - 4 - dice.below(rules.players == 2 ? 9 : 7), dice);
}

// Each repeat takes new seeds if the tests are shuffled.
Dice dice_for(std::uint64_t test) {
  const auto seed = GTEST_FLAG_GET(shuffle) ? testing::UnitTest::GetInstance()->random_seed() : 0;
  return Dice(test + 10 * static_cast<std::uint64_t>(seed));
}

const Budget ample{.nodes = 300'000};

TEST(Proofs, DefenceAgreesWithMinimax) {
  Dice dice = dice_for(1);
  std::map<Answer, int> answers;
  for (int round = 0; round < 1500; ++round) {
    const Game game = small_position(dice);
    if (search::free_cells(game) > 12) continue;
    for (const Side side : {Side::mover, Side::others}) {
      Meter meter(ample, 0);
      const Arena arena(game, 256, meter);
      const Answer answer =
          search::Defence::of(arena, side, dice.pick({0U, 1U << 24}))->run(meter, {}).answer;
      ASSERT_EQ(answer, Forces(game, side == Side::mover).within(99) ? Answer::yes : Answer::no)
          << game;
      ++answers[answer];
    }
  }
  EXPECT_GT(std::min(answers[Answer::yes], answers[Answer::no]), 100);
}

// Returns whether there was a defence small enough to try.
bool check_used_cells(const Game& game, std::int64_t attacker) {
  Meter meter(ample, 0);
  const Arena arena(game, 256, meter);
  const Side side = attacker == 0 ? Side::mover : Side::others;
  const auto [answer, move, used] = search::Defence::of(arena, side, 1 << 24)->run(meter, {});
  if (answer != Answer::no || used.size() > 11) return false;
  Forces forces(game, attacker == 0);
  for (std::size_t i = 0; i < arena.cells.size(); ++i) {
    if (!used.has(i)) forces.mark(arena.cells[i], attacker);
  }
  EXPECT_FALSE(forces.has_line() || forces.within(99)) << game << attacker;
  return true;
}

TEST(Proofs, ADefenceHoldsWithEveryCellThatItDoesNotUseTaken) {
  Dice dice = dice_for(8);
  int holds = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    const auto rules = dice.pick<Rules>(
        {{4, 5, 2, 4}, {5, 5, 2, 4}, {5, 6, 2, 4}, {3, 4, 2, 3}, {4, 4, 2, 3}, {6, 6, 2, 5}});
    const std::int64_t marks =
        std::max<std::int64_t>(rules.rows * rules.cols - 7 - dice.below(14), 1);
    const Game game = quiet_position(rules, marks, dice);
    holds += check_used_cells(game, dice.below(2)) ? 1 : 0;
  }
  EXPECT_GT(holds, 300);
}

TEST(Proofs, ADefenceUsesTheCellForWhichItSkipsAnother) {
  const Game game = played({5, 6, 2, 4}, {{1, 0},
                                          {1, 2},
                                          {3, 1},
                                          {1, 1},
                                          {0, 2},
                                          {2, 0},
                                          {4, 2},
                                          {1, 3},
                                          {0, 4},
                                          {1, 5},
                                          {4, 5},
                                          {0, 0},
                                          {2, 3},
                                          {0, 5},
                                          {3, 3},
                                          {2, 1},
                                          {1, 4},
                                          {0, 1},
                                          {0, 3}});
  EXPECT_TRUE(check_used_cells(game, 1));
}

TEST(Proofs, DefenceStopsAtOnceIfItsMemoryIsTooSmall) {
  Meter meter(ample, 0);
  const Arena arena(Game({1, 200, 30, 6}), 256, meter);
  EXPECT_EQ(search::Defence::of(arena, Side::others, 0)->run(meter, {}).answer, Answer::starved);
  EXPECT_LT(meter.nodes(), 100U);
  meter.slice(100);
  EXPECT_NE(search::Defence::of(arena, Side::others, 1 << 28)->run(meter, {}).answer,
            Answer::starved);
}

TEST(Proofs, AlliesWhoWouldWinByPassingMustMove) {
  const Game game = played({3, 4, 3, 3}, {{2, 0}, {0, 3}, {0, 1}, {2, 3}});
  ASSERT_FALSE(Forces(game, false).within(99));
  Meter meter(ample, 0);
  const Arena arena(game, 256, meter);
  EXPECT_EQ(search::Defence::of(arena, Side::others, 1 << 24)->run(meter, {}).answer, Answer::no);
  EXPECT_EQ(Attack(arena, Side::others, 1 << 24).run(meter), Answer::unprovable);
}

// Adds as many of the defender's marks as the zone allows. Cells outside the arena are in no ring
// but the boundless ones.
void crowd(Forces& forces, const Game& game, const Arena& arena, const search::Zone& zone,
           std::int64_t defender, Dice& dice) {
  std::vector<Move> free = legal_moves(game);
  for (int ring = zone.bounded - 1; ring >= 0; --ring) {
    std::vector<std::size_t> outside;
    for (std::size_t i = 0; i < free.size(); ++i) {
      const auto at = std::find(arena.cells.begin(), arena.cells.end(), free[i].cell());
      if (at == arena.cells.end() || !zone.rings[static_cast<std::size_t>(ring)].has(
                                         static_cast<std::size_t>(at - arena.cells.begin())))
        outside.push_back(i);
    }
    if (outside.empty()) continue;
    const auto pick =
        free.begin() + static_cast<std::ptrdiff_t>(
                           outside[static_cast<std::size_t>(dice.below(std::ssize(outside)))]);
    forces.mark(pick->cell(), defender);
    free.erase(pick);
  }
}

TEST(Proofs, AWinStandsWithMoreMarksOutsideItsZone) {
  Dice dice = dice_for(9);
  int proofs = 0;
  for (int round = 0; round < 1200; ++round) {
    const auto rules =
        dice.pick<Rules>({{5, 5, 2, 4}, {5, 6, 2, 4}, {4, 7, 2, 4}, {2, 10, 2, 3}, {6, 6, 2, 5}});
    const Game game = quiet_position(rules, rules.rows * rules.cols - 12 - dice.below(10), dice);
    const std::int64_t defender = dice.below(2);
    const Budget budget{.nodes = 1000};
    Meter meter(budget, 0);
    const Arena arena(game, dice.pick({8U, 12U, 256U}), meter);
    Attack attack(arena, defender == 1 ? Side::mover : Side::others, 1 << 24);
    if (attack.run(meter, {}, 7) != Answer::yes) continue;
    for (int sample = 0; sample < 4; ++sample) {
      Forces forces(game, defender == 1);
      crowd(forces, game, arena, attack.proof().zone, defender, dice);
      ASSERT_TRUE(forces.within(attack.proof().plies)) << game << defender;
    }
    proofs += attack.proof().plies > 2 ? 1 : 0;
  }
  EXPECT_GT(proofs, 100);
}

// A tiny arena leaves most replies, and many of the defender's lines, outside.
TEST(Proofs, AttackAgreesWithMinimaxOnAllOfABoardOrPart) {
  Dice dice = dice_for(2);
  std::map<bool, int> proofs;
  for (int round = 0; round < 3000; ++round) {
    const Game game = small_position(dice);
    if (search::free_cells(game) > 12) continue;
    for (const Side side : {Side::mover, Side::others}) {
      const Budget budget{.nodes = 3000};
      Meter meter(budget, 0);
      const Arena arena(game, dice.pick({5U, 7U, 9U, 256U}), meter);
      Attack attack(arena, side, dice.pick({0U, 1U << 24}));
      if (attack.run(meter) != Answer::yes) continue;
      ASSERT_TRUE(Forces(game, side == Side::mover).within(attack.proof().plies)) << game;
      ++proofs[arena.whole];
    }
  }
  EXPECT_GT(std::min(proofs[false], proofs[true]), 50);
}

TEST(Proofs, ShortAttacksAgreeWithMinimaxFarFromTheEdge) {
  Dice dice = dice_for(3);
  int proofs = 0;
  for (int round = 0; round < 150; ++round) {
    const Rules rules{9, 9, dice.pick({2, 2, 3, 4}), dice.pick({3, 4, 4})};
    const Game game = quiet_position(rules, 3 + dice.below(8), dice, {2, 2}, 5);
    for (const Side side : {Side::mover, Side::others}) {
      Meter meter(ample, 0);
      const Arena arena(game, dice.pick({20U, 64U, 256U}), meter);
      Attack attack(arena, side, 1 << 24);
      if (attack.run(meter, {}, rules.players == 2 ? 5 : 4) != Answer::yes) continue;
      ASSERT_TRUE(Forces(game, side == Side::mover).within(attack.proof().plies)) << game;
      proofs += attack.proof().plies > 2 ? 1 : 0;
    }
  }
  EXPECT_GT(proofs, 20);
}

// These are too large for minimax. The two searches share no rule, so each checks the other.
TEST(Proofs, AttackAndDefenceAgree) {
  Dice dice = dice_for(4);
  std::map<std::pair<Answer, Answer>, int> answers;
  for (int round = 0; round < 150; ++round) {
    const auto rules = dice.pick<Rules>({{5, 5, 2, 4},
                                         {5, 6, 2, 4},
                                         {4, 8, 2, 4},
                                         {6, 6, 2, 4},
                                         {7, 7, 2, 5},
                                         {4, 5, 3, 3},
                                         {5, 5, 4, 3}});
    const Game game = quiet_position(rules, 3 + dice.below(10), dice);
    const Side side = dice.pick({Side::mover, Side::others});
    const Budget budget{.nodes = 10'000};
    Meter first(budget, 0);
    Meter second(budget, 0);
    const Arena arena(game, 256, first);
    const std::pair both(Attack(arena, side, 1 << 24).run(first),
                         search::Defence::of(arena, side, 1 << 24)->run(second, {}).answer);
    ASSERT_NE(both, std::pair(Answer::yes, Answer::no)) << game;
    ++answers[both];
  }
  EXPECT_GT((answers[{Answer::yes, Answer::yes}]), 15);
}

// The mover's moves are the test's, and all others follow proofs that must keep getting shorter.
class PlayOut {
 public:
  PlayOut(const Game& game, Dice& dice) : game_(game), referee_(game.rules()), dice_(dice) {
    for (const Move move : game.history()) referee_.play(move);
  }

  /// Tries every near reply for `wide` rounds, and after that one at a time.
  void expect_loss(std::size_t plies, int wide) {
    std::vector<Cell> replies = near_and_far();
    if (wide <= 0) replies = {replies[static_cast<std::size_t>(dice_.below(std::ssize(replies)))]};
    for (const Cell reply : replies) {
      const std::size_t before = game_.move_count();
      ASSERT_NO_FATAL_FAILURE(play_round(reply, plies, wide));
      for (; game_.move_count() > before; game_.undo()) referee_.undo();
    }
  }

  int lines_made = 0;

 private:
  void play_round(Cell reply, std::size_t plies, int wide) {
    const Budget budget{.nodes = 3'000'000};
    Meter meter(budget, 0);
    const Arena arena(game_, 256, meter, reply);
    Attack attack(arena, Side::others, 1 << 26);
    // A reply outside the arena must fall to the proof for a pass.
    const auto found = std::find(arena.cells.begin(), arena.cells.end(), reply);
    ASSERT_EQ(attack.run(meter, static_cast<std::size_t>(found - arena.cells.begin()), plies - 1),
              Answer::yes)
        << game_ << to_string(reply);
    const search::Proof& proof = attack.proof();
    ASSERT_EQ(play(reply), Status::continues) << game_;
    const auto allies = static_cast<std::size_t>(game_.rules().players - 1);
    for (std::size_t i = 1; i <= allies; ++i) {
      const std::size_t move = proof.moves[proof.length - i];
      const Status status =
          play(move == search::Position::pass ? idle_cell(arena, proof) : arena.cells[move]);
      ASSERT_TRUE(accepted(status)) << game_;
      if (status == Status::won) return void(++lines_made);
    }
    expect_loss(proof.plies - allies, wide - 1);
  }

  Status play(Cell cell) {
    const Move move{game_.turn(), cell.row, cell.col};
    game_.play(move);
    return referee_.play(move);
  }

  [[nodiscard]] Cell idle_cell(const Arena& arena, const search::Proof& proof) const {
    for (const Cell cell : game_.free_cells()) {
      const auto found = std::find(arena.cells.begin(), arena.cells.end(), cell);
      if (found == arena.cells.end() ||
          !proof.zone.used.has(static_cast<std::size_t>(found - arena.cells.begin())))
        return cell;
    }
    return {-1, -1};
  }

  std::vector<Cell> near_and_far() {
    const Rules& rules = game_.rules();
    std::set<std::pair<std::int64_t, std::int64_t>> cells{
        {0, 0},
        {1, rules.cols / 2},
        {rules.rows - 1, rules.cols - 2},
        {dice_.below(rules.rows), dice_.below(rules.cols)}};
    const std::int64_t reach = rules.win_length - 1;
    for (const Move mark : game_.history()) {
      for (std::int64_t down = -reach; down <= reach; ++down) {
        for (std::int64_t right = -reach; right <= reach; ++right)
          cells.insert({mark.row + down, mark.col + right});
      }
    }
    std::vector<Cell> free;
    for (const auto& [row, col] : cells) {
      if (accepted(game_.check({game_.turn(), row, col}))) free.push_back({row, col});
    }
    return free;
  }

  Game game_;
  NaiveReferee referee_;
  Dice& dice_;
};

TEST(Proofs, FourInARowIsPlayedOutToTheLine) {
  Dice dice = dice_for(5);
  for (const std::int64_t side : {9, 1'000'000'000}) {
    Game game({side, side, 2, 4});
    const Move first = solve(game, ample).variation.at(0);
    game.play(first);
    PlayOut play_out(game, dice);
    play_out.expect_loss(search::Proof::most_plies, 1);
    EXPECT_GT(play_out.lines_made, 40);
  }
}

TEST(Proofs, ThreeInARowIsPlayedOutToTheLineFromNearAndFarOpenings) {
  Dice dice = dice_for(6);
  for (const std::int64_t players : {3, 4, 8}) {
    PlayOut play_out(Game({1'000'000'000, 1'000'000'000, players, 3}), dice);
    play_out.expect_loss(search::Proof::most_plies, 2);
    EXPECT_GT(play_out.lines_made, 100);
  }
}

TEST(Proofs, WinsInSeededPositionsArePlayedOutToTheLine) {
  Dice dice = dice_for(7);
  int losses = 0;
  for (int round = 0; round < 400 && losses < 6 && !HasFailure(); ++round) {
    const std::int64_t corner = dice.pick({0, 500});
    const Game game =
        quiet_position({1000, 1000, 2, 5}, 9 + dice.below(8), dice, {corner, corner}, 6);
    const Budget budget{.nodes = 2000};
    Meter meter(budget, 0);
    const Arena arena(game, 256, meter);
    Attack attack(arena, Side::others, 1 << 24);
    if (attack.run(meter) != Answer::yes) continue;
    PlayOut(game, dice).expect_loss(attack.proof().plies, 1);
    ++losses;
  }
  EXPECT_EQ(losses, 6);
}

}  // namespace
