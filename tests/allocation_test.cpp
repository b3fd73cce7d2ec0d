// A program of its own, because it replaces operator new.
#include <gtest/gtest.h>

#include <cstdlib>
#include <inarow/inarow.hpp>

namespace {

bool failing = false;
std::size_t allocated = 0;

}  // namespace

void* operator new(std::size_t size) {
  void* const block = failing ? nullptr : std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  allocated += size;
  return block;
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}

namespace inarow {
namespace {

bool runs_out(auto action) {
  failing = true;
  try {
    action();
  } catch (const std::bad_alloc&) {
    failing = false;
    return true;
  }
  failing = false;
  return false;
}

TEST(Allocation, AFailureLeavesTheGameAsItWas) {
  Game game({limit, limit, 3});
  int failures = 0;
  for (std::int64_t i = 0; i < 600; ++i) {
    const Game before = game;
    const Move move{game.turn(), i, i};
    if (!runs_out([&] { game.play(move); })) continue;
    ++failures;
    Status status{};
    ASSERT_TRUE(runs_out([&] { game.play({&move, 1}, {&status, 1}); }));
    ASSERT_EQ(game, before);
    ASSERT_EQ(game.play(move), Status::continues);
  }
  EXPECT_GE(failures, 4);
}

TEST(Allocation, AFailedAssignmentChangesNothing) {
  for (const std::int64_t from : {30, 100}) {
    for (const std::int64_t to : {3, 1000}) {
      const Game source({from, from});
      Game target({to, to});
      target.play({1, 2, 2});
      const Game before = target;
      ASSERT_TRUE(runs_out([&] { target = source; }));
      EXPECT_EQ(target, before);
      EXPECT_EQ(target.play({2, 2, 2}), Status::cell_taken);
    }
  }
}

TEST(Allocation, MemoryFollowsTheMarksAlone) {
  allocated = 0;
  Game game({limit, limit, limit});
  for (std::int64_t i = 0; i < 100'000; ++i) game.play({game.turn(), i % 10, 0});
  EXPECT_EQ(game.move_count(), 10);
  EXPECT_LT(allocated, 1024);
}

}  // namespace
}  // namespace inarow
