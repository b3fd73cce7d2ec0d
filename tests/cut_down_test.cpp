#include <gtest/gtest.h>

#include <algorithm>
#include <check/cut_down.hpp>
#include <check/test_set.hpp>
#include <inarow/game.hpp>

namespace {

using namespace inarow;
using namespace inarow::check;

Record game_named(const std::string& word) {
  for (const Case& next : test_set(default_seed)) {
    if (next.name.find(word) != std::string::npos) return next.game();
  }
  throw std::invalid_argument(word);
}

// A fault that shows at the first attempt of which `shows` is true.
FaultTest fault_at(const std::function<bool(const Game&, Move, Status)>& shows) {
  return [=](const Record& record) -> std::optional<std::size_t> {
    Game game(record.rules);
    for (std::size_t i = 0; i < record.moves.size(); ++i) {
      if (shows(game, record.moves[i], game.play(record.moves[i]))) return i + 1;
    }
    return std::nullopt;
  };
}

bool always() { return true; }

TEST(CutDown, LeavesOnlyTheLineOfAMissedWin) {
  const FaultTest misses_wins =
      fault_at([](auto&, Move, Status status) { return status == Status::won; });
  for (const char* name : {"win-by-player-1000", "antidiagonal-at-end-far", "large-scattered"}) {
    const Record game = cut_down(game_named(name), misses_wins, always);
    EXPECT_EQ(game.rules, (Rules{3, 3, 1, 3})) << name;
    EXPECT_EQ(game.moves.size(), 3U) << name;
    EXPECT_TRUE(misses_wins(game)) << name;
  }
}

TEST(CutDown, KeepsThePlayersAndTheBoardThatAFaultNeeds) {
  const FaultTest fault = fault_at([](auto&, Move move, Status status) {
    return accepted(status) && move.player == 10 && move.row == 999'999'999;
  });
  Record game{{largest_board, largest_board, 50}, {}};
  for (std::int64_t i = 0; i < 150; ++i) game.moves.push_back({i % 50 + 1, 999'999'999, i});
  game = cut_down(game, fault, always);
  EXPECT_EQ(game.rules, (Rules{largest_board, largest_board, 10, 3}));
  EXPECT_EQ(game.moves.size(), 10U);
}

TEST(CutDown, KeepsARefusalOffTheBoard) {
  const FaultTest fault = fault_at([](const Game& game, Move move, Status status) {
    return status == Status::off_board && move.col == game.rules().cols;
  });
  const Record game = cut_down(game_named("full-board-n13"), fault, always);
  EXPECT_EQ(game.rules, (Rules{1, 1, 1, 3}));
  EXPECT_EQ(game.moves.size(), 1U);
}

TEST(CutDown, StopsWhenToldWithAGameThatStillFails) {
  const FaultTest fault =
      fault_at([](auto&, Move, Status status) { return status == Status::won; });
  const Record whole = game_named("win-by-player-257");
  for (const int most : {0, 1, 5, 20}) {
    int tests = 0;
    const auto counted = [&](const Record& game) {
      ++tests;
      return fault(game);
    };
    EXPECT_TRUE(fault(cut_down(whole, counted, [&] { return tests < most; })));
    EXPECT_EQ(tests, most);
  }
}

TEST(CutDown, ReturnsAGameThatCannotBeCut) {
  const Record whole = game_named("near-misses");
  const auto only_whole = [&](const Record& game) {
    return game == whole ? std::optional<std::size_t>(1) : std::nullopt;
  };
  EXPECT_EQ(cut_down(whole, only_whole, always), whole);
}

}  // namespace
