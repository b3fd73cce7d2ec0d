// A program of its own, because it replaces operator new.
#include <gtest/gtest.h>

#include <cstdlib>
#include <inarow/inarow.hpp>

namespace {

int until_failure = -1;  // allocations that will still succeed; negative for all of them
std::size_t largest = 0;

// Large tables are aligned to huge pages, so both forms of new must come here.
void* allocate(std::size_t size, std::size_t alignment) {
  void* block = nullptr;
  if (until_failure == 0 || posix_memalign(&block, alignment, size) != 0) throw std::bad_alloc();
  if (until_failure > 0) --until_failure;
  largest = std::max(largest, size);
  return block;
}

}  // namespace

void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return allocate(size, static_cast<std::size_t>(alignment));
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}
[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

namespace inarow {
namespace {

bool runs_out(auto action, int after = 0) {
  until_failure = after;
  try {
    action();
  } catch (const std::bad_alloc&) {
    until_failure = -1;
    return true;
  }
  until_failure = -1;
  return false;
}

// Two players' rows, each of which wins only at this length.
Move along_rows(std::int64_t index, std::int64_t win_length) {
  const std::int64_t own = index / 2;
  return {index % 2 + 1, index % 2, own + own / (win_length - 1)};
}

class Allocation : public testing::TestWithParam<std::int64_t> {
 protected:
  Rules rules{limit, limit, 2, GetParam()};
};

TEST_P(Allocation, AFailureLeavesTheGameAsItWas) {
  Game game(rules);
  int failures = 0;
  largest = 0;
  for (std::int64_t i = 0; i < 140'000; ++i) {
    const Move move = along_rows(i, rules.win_length);
    for (int after = 0; runs_out([&] { game.play(move); }, after); ++after) {
      ++failures;
      Status status{};
      ASSERT_TRUE(runs_out([&] { game.play({&move, 1}, {&status, 1}); }, after));
      ASSERT_EQ(game.move_count(), i);
      ASSERT_EQ(game.check(move), Status::continues);
    }
    ASSERT_EQ(game.last_move(), move);
  }
  EXPECT_GE(failures, 13);
  EXPECT_GT(largest, 4 << 20);
}

TEST_P(Allocation, AFailureInTheMiddleOfABatchPlaysNoneOfIt) {
  std::vector<Move> moves(300'000);
  for (std::size_t i = 0; i < moves.size(); ++i)
    moves[i] = along_rows(static_cast<std::int64_t>(i), rules.win_length);
  std::vector<Status> statuses(moves.size());
  int after = 0;
  for (Game game(rules); runs_out([&] { game.play(moves, statuses); }, after); ++after) {
    ASSERT_EQ(game, Game(rules));
    game = Game(rules);
  }
  EXPECT_GE(after, 2);
}

TEST_P(Allocation, ARefusalNeverAllocates) {
  Game game(rules);
  for (std::int64_t i = 0; i < 1100; ++i) {
    game.play(along_rows(i, rules.win_length));
    const std::array<Move, 4> refused{
        {{0, 5, 5}, {3 - game.turn(), 5, 5}, {game.turn(), -1, 5}, {game.turn(), 0, 0}}};
    std::array<Status, 4> statuses{};
    ASSERT_FALSE(runs_out([&] {
      for (const Move move : refused) game.play(move);
    }));
    ASSERT_FALSE(runs_out([&] { game.play(refused, statuses, 1'000'000); }));
    ASSERT_EQ(statuses, (std::array{Status::unknown_player, Status::out_of_turn, Status::off_board,
                                    Status::cell_taken}));
  }
}

TEST_P(Allocation, AFailedAssignmentChangesNothing) {
  for (const std::int64_t from : {30, 100}) {
    for (const std::int64_t to : {3, 1000}) {
      const Game source({from, from, 2, rules.win_length});
      Game target({to, to, 2, rules.win_length});
      target.play({1, 2, 2});
      const Game before = target;
      int after = 0;
      for (; runs_out([&] { target = source; }, after); ++after) {
        EXPECT_EQ(target, before);
        EXPECT_EQ(target.play({2, 2, 2}), Status::cell_taken);
      }
      EXPECT_GT(after, 0);
    }
  }
}

TEST_P(Allocation, MemoryFollowsTheMarksAlone) {
  rules.players = limit;
  for (const std::size_t marks : {10U, 20'000U, 300'000U}) {
    // The marks come first, or are spread evenly among a million attempts.
    for (const std::size_t gap : {std::size_t{1}, 1'000'000 / marks}) {
      std::vector<Move> moves(1'000'000);
      for (std::size_t i = 0; i < marks; ++i) {
        const auto number = static_cast<std::int64_t>(i);
        moves[i * gap] = {number + 1, number * 6007, number * 4001};
      }
      std::vector<Status> statuses(moves.size());
      const auto bytes_a_mark = [&](auto play) {
        largest = 0;
        Game game(rules);
        play(game);
        EXPECT_EQ(game.move_count(), marks);
        return largest / std::max<std::size_t>(marks, 1000);
      };
      const auto one_by_one = bytes_a_mark([&](Game& game) {
        for (const Move move : moves) game.play(move);
      });
      EXPECT_LE(one_by_one, 41);
      EXPECT_GE(one_by_one, marks < 1000 ? 0 : 20);
      EXPECT_LE(bytes_a_mark([&](Game& game) { game.play(moves, statuses); }),
                gap > 1 ? 90 : 90 * 16)
          << marks << ", " << gap;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(WinLengths, Allocation, testing::Values(3, 40));

}  // namespace
}  // namespace inarow
