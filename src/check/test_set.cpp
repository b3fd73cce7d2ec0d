// A program starts anew for each game, so the games are few and each tests much.
#include "test_set.hpp"

#include <algorithm>
#include <utility>

#include "large_games.hpp"
#include "quiet_games.hpp"
#include "script.hpp"
#include "won_games.hpp"

namespace inarow::check {
namespace {

using std::to_string;

constexpr std::array<const char*, steps.size()> step_names{"across", "down", "diagonal",
                                                           "antidiagonal"};
constexpr std::array<const char*, 3> last_mark_names{"start", "middle", "end"};

class SetBuilder {
 public:
  explicit SetBuilder(std::uint64_t seed) : dice_(seed) {}

  std::vector<Case> build() && {
    add_samples();
    role_ = Role::rules;
    add_small_boards();
    add_wins_on_three_by_three();
    add_wins_in_corners();
    add_longer_lines();
    add_players();
    add_large_boards();  // late, so that a misread rule shows before an array of the board does
    role_ = Role::speed;
    add_large_games();
    role_ = Role::prepared_keys;
    add("keys-prepared-against-libstdcxx", one_bucket);
    return std::move(cases_);
  }

 private:
  // The game is `make(arguments..., dice)`.
  void add(const std::string& name, auto make, const auto&... arguments) {
    const std::string number = to_string(1001 + cases_.size()).substr(1);
    cases_.push_back(
        {number + "-" + name, role_, [make = std::move(make), arguments..., seed = dice_.bits()] {
           Dice dice(seed);  // NOLINT(misc-const-correctness): `make` rolls it
           return make(arguments..., dice);
         }});
  }

  void add_given(const std::string& name, std::int64_t n, std::int64_t k, std::vector<Move> moves) {
    add(name, [record = Record{{n, n, k}, std::move(moves)}](Dice&) { return record; });
  }

  void add_win(const std::string& name, std::int64_t n, std::int64_t k, Cell last,
               std::vector<Run> runs) {
    const std::int64_t winner = dice_.pick({1, k, dice_.between(1, k)});
    const std::int64_t spare_rounds = n < 7 ? 0 : dice_.below(4);
    add("win-" + name, won_game, WinPlan{n, k, winner, last, std::move(runs), spare_rounds});
  }

  // Calls `use` with each direction, and each of the three marks as the last.
  static void for_each_three(auto use) {
    for (std::size_t way = 0; way < steps.size(); ++way) {
      for (std::size_t last = 0; last < 3; ++last) {
        const auto before = static_cast<std::int64_t>(last);
        use(std::string(step_names[way]) + "-at-" + last_mark_names[last],
            Run{steps[way], before, 2 - before});
      }
    }
  }

  void add_win_in_corner(const std::string& name, Run run, std::int64_t n, bool top, bool left) {
    const Cell corner{top ? 0 : n - 1, left ? 0 : n - 1};
    add_win(name + (top ? "-top" : "-bottom") + (left ? "-left" : "-right"), n, dice_.between(1, 4),
            last_mark_in_corner(run, corner, n), {run});
  }

  void add_samples() {
    add_given("example-no-moves", 3, 2, {});
    add_given("example-win-across", 5, 2,
              {{1, 0, 0}, {2, 1, 0}, {1, 0, 1}, {2, 1, 1}, {1, 0, 2}, {2, 2, 2}});
    add_given("example-invalid-moves", 4, 2,
              {{1, 0, 0}, {2, 0, 0}, {2, 0, 1}, {1, 0, 2}, {1, 1, 1}, {2, 1, 0}, {1, 2, 0}});
    add_given("example-three-players", 5, 3,
              {{1, 0, 4}, {2, 0, 0}, {3, 4, 4}, {1, 1, 3}, {2, 1, 0}, {3, 4, 3}, {1, 2, 2}});
    add_given("example-off-the-board", 2, 3, {{1, 0, 0}, {2, 2, 1}, {2, 1, 1}, {3, 0, 1}});
  }

  void add_small_boards() {
    add_given("one-move", 3, 2, {{1, 1, 1}});
    add_given("second-player-starts", 3, 2, {{2, 1, 1}, {1, 1, 1}});
    add("only-invalid-moves", only_refusals, 4, 3);
    for (const auto& [n, k] : {std::pair{1, 1},
                               {1, 2},
                               {2, 1},
                               {2, 5},
                               {3, 2},
                               {3, 10},
                               {4, 3},
                               {5, 3},
                               {8, 4},
                               {13, 12}}) {
      add("full-board-n" + to_string(n) + "-k" + to_string(k), full_board, n, k);
    }
    for (const auto& [n, k] : {std::pair{6, 2}, {7, 1}, {9, 2}, {12, 3}, {20, 2}, {64, 2}})
      add("near-misses-n" + to_string(n) + "-k" + to_string(k), crowded_corners, n, k);
  }

  void add_wins_on_three_by_three() {
    for (std::size_t way = 0; way < steps.size(); ++way) {
      const Cell step = steps[way];
      const std::int64_t lines = way < 2 ? 3 : 1;
      for (std::int64_t line = 0; line < lines; ++line) {
        const Cell middle = moved({1, 1}, transposed(step), line - lines / 2);
        const std::int64_t before = dice_.below(3);
        add_win(step_names[way] + ("-on-3x3-line-" + to_string(line)), 3, 2,
                moved(middle, step, before - 1), {{step, before, 2 - before}});
      }
    }
    add("win-on-the-last-free-cell", won_game, WinPlan{3, 2, 1, {2, 2}, {{steps[2], 2, 0}}, 2});
    add("win-by-player-3-on-3x3", won_game, WinPlan{3, 3, 3, {1, 1}, {{steps[3], 1, 1}}});
  }

  // Two opposite corners have all four edges. The large board gets the other two.
  void add_wins_in_corners() {
    for_each_three([&](const std::string& name, Run run) {
      for (const bool top : {true, false})
        add_win_in_corner(name, run, dice_.between(4, 11), top, top == (run.step.col >= 0));
    });
  }

  void add_longer_lines() {
    for (std::size_t way = 0; way < steps.size(); ++way) {
      for (const auto& [before, after] : {std::pair{1, 2}, {2, 1}, {2, 2}}) {
        const Run run{steps[way], before, after};
        const std::int64_t n = dice_.between(6, 12);
        const Cell last = last_mark_in_corner(run, {dice_.below(n), dice_.below(n)}, n);
        add_win(step_names[way] + ("-joining-" + to_string(before) + "-and-" + to_string(after)), n,
                dice_.between(1, 3), last, {run});
      }
    }
    add_win("two-lines-crossing", 9, 2, {4, 4}, {{steps[0], 1, 1}, {steps[1], 1, 1}});
    add_win("two-lines-meeting", 9, 3, {4, 4}, {{steps[2], 0, 2}, {steps[3], 2, 0}});
    add_win("three-lines", 9, 2, {4, 4}, {{steps[0], 0, 2}, {steps[1], 2, 0}, {steps[2], 1, 1}});
  }

  void add_players() {
    for (const auto& [k, winner] :
         {std::pair{10, 10}, {12, 11}, {130, 128}, {256, 256}, {300, 257}, {1000, 1000}}) {
      const std::int64_t before = dice_.below(3);
      const Run run{steps[dice_.index(steps.size())], before, 2 - before};
      add("win-by-player-" + to_string(winner), won_game, WinPlan{100, k, winner, {50, 50}, {run}});
    }
  }

  void add_large_boards() {
    add("rows-that-wrap-n256", wrapping_lines, 256);
    add("joined-digits-n1000", joined_digits, 1000);
    add_given("largest-board-no-moves", largest_board, most_players, {});
    add_given("largest-board-one-move", largest_board, 2,
              {{1, largest_board - 1, largest_board - 1}});
    add("largest-board-only-invalid-moves", only_refusals, largest_board, most_players);
    for (const std::int64_t n : {std::int64_t{65'536}, std::int64_t{100'000}, largest_board}) {
      add("near-misses-n" + to_string(n), crowded_corners, n, 2);
      add("rows-that-wrap-n" + to_string(n), wrapping_lines, n);
      add("colliding-keys-n" + to_string(n), colliding_keys, n);
    }
    add("joined-digits-n1000000000", joined_digits, largest_board);
    add("players-10-apart", twin_players, 20, 10);
    add("players-256-apart", twin_players, 512, 256);
    // Across a power of two, where a narrow number overflows and a board of tiles has a seam.
    std::vector<std::int64_t> powers{4, 5, 6, 7, 8, 10, 15, 16, 20, 24, 28, 29};
    dice_.shuffle(powers);
    for_each_three([&](const std::string& name, Run run) {
      for (const bool top : {true, false})
        add_win_in_corner(name + "-far", run, largest_board, top, top != (run.step.col >= 0));
      const std::int64_t seam = std::int64_t{1} << powers.back();
      powers.pop_back();
      const std::int64_t n = dice_.between(seam + 8, std::min(4 * seam, largest_board));
      add_win(name + "-over-a-power-of-two", n, dice_.between(2, 9),
              moved({seam, seam}, run.step, run.before - 1), {run});
    });
  }

  void add_large_games() {
    add("large-scattered-marks", scattered_marks, 2, 1);
    add("large-packed-board", packed_board);
    add("large-row-and-column", long_lines, steps[0], steps[1]);
    add("large-diagonals", long_lines, steps[2], steps[3]);
    add("large-invalid-moves-and-game-over", many_refusals);
    add("large-colliding-keys-of-every-width", every_key_width);
    add("large-100000-players", twin_players, most_players, 1 << 16);
    // A win takes more than two rounds, so it cannot have many more players.
    add("large-win-by-a-player-past-16-bits", scattered_marks, 66'000,
        dice_.between(65'537, 66'000));
  }

  Dice dice_;
  Role role_ = Role::sample;
  std::vector<Case> cases_;
};

}  // namespace

std::vector<Case> test_set(std::uint64_t seed) { return SetBuilder(seed).build(); }

}  // namespace inarow::check
