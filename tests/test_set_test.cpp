#include <gtest/gtest.h>

#include <algorithm>
#include <check/test_set.hpp>
#include <inarow/game.hpp>

namespace {

using namespace inarow;
using namespace inarow::check;

bool fits_32_bits(const Move& move) {
  const auto [least, most] = std::minmax({move.player, move.row, move.col});
  return least >= INT32_MIN && most <= INT32_MAX;
}

std::uint64_t fingerprint(std::uint64_t seed) {
  std::uint64_t hash = 0;
  const auto add = [&](std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t number : numbers)
      hash = hash * 1'099'511'628'211 + static_cast<std::uint64_t>(number);
  };
  for (const Case& next : test_set(seed)) {
    const Record game = next.game();
    add({game.rules.rows, game.rules.players});
    for (const Move& move : game.moves) add({move.player, move.row, move.col});
  }
  return hash;
}

TEST(TestSet, KeepsToTheLimitsAndItsNamesUnderManySeeds) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    for (const Case& next : test_set(seed)) {
      if (next.role >= Role::speed && seed >= 2) continue;
      SCOPED_TRACE(next.name + ", seed " + std::to_string(seed));
      const auto [rules, moves] = next.game();
      ASSERT_EQ(rules, (Rules{rules.rows, rules.rows, rules.players, 3}));
      ASSERT_LE(rules.rows, 1'000'000'000);
      ASSERT_LE(rules.players, 100'000);
      ASSERT_LE(moves.size(), 200'000U);
      ASSERT_TRUE(std::ranges::all_of(moves, fits_32_bits));

      Game game(rules);
      for (const Move& move : moves) game.play(move);
      const auto named = [&](const char* word) {
        return next.name.find(word) != std::string::npos;
      };
      EXPECT_TRUE(game.won() || !named("win-"));
      EXPECT_TRUE((game.full() && !game.won()) || !named("full-board"));
      EXPECT_TRUE(game.move_count() == 0 || !named("only-invalid"));
    }
  }
}

TEST(TestSet, ReachesEveryLimitInOneGame) {
  EXPECT_TRUE(std::ranges::any_of(test_set(default_seed), [](const Case& next) {
    const auto [rules, moves] = next.game();
    return rules.rows == 1'000'000'000 && rules.players == 100'000 && moves.size() == 200'000 &&
           std::ranges::count(judge(rules, moves), Status::continues) > 190'000;
  }));
}

TEST(TestSet, HasNamesThatSortInItsOrderWhateverTheSeed) {
  const std::vector<Case> cases = test_set(default_seed);
  EXPECT_TRUE(std::ranges::is_sorted(cases, {}, &Case::name));
  EXPECT_TRUE(std::ranges::is_sorted(cases, {}, &Case::role));
  EXPECT_TRUE(std::ranges::equal(cases, test_set(7), {}, &Case::name, &Case::name));
}

// People quote a seed and a game's name. Change the number only together with the set.
TEST(TestSet, IsTheSameUnderEveryCompilerAndLibrary) {
  EXPECT_EQ(fingerprint(default_seed), 16601359289982012383U);
  EXPECT_NE(fingerprint(default_seed), fingerprint(2));
}

}  // namespace
