// Times the library against referees made of stock parts.
#include <fmt/format.h>

#include <algorithm>
#include <inarow/game.hpp>
#include <stdexcept>

#include "peers.hpp"
#include "timing.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using Judge = std::vector<Status> (*)(const Rules&, std::span<const Move>);

constexpr Judge play_one_by_one = judge_with<inarow::Game, false>;
constexpr Judge tuned_growing = judge_with<Tuned, false>;

// Nanoseconds a move for each judge, once all of them agree on every status.
std::vector<double> time_judges(std::span<const Workload> games, const std::vector<Judge>& judges,
                                int rounds) {
  std::size_t moves = 0;
  for (const auto& game : games) {
    moves += game.moves.size();
    const auto expected = judges[0](game.rules, game.moves);
    for (const Judge judge : judges) {
      if (judge(game.rules, game.moves) != expected) throw std::logic_error("the sides disagree");
    }
  }
  std::vector<std::function<void()>> sides;
  sides.reserve(judges.size());
  for (const Judge judge : judges) {
    sides.emplace_back([=] {
      for (const auto& game : games) judge(game.rules, game.moves);
    });
  }
  auto times = race(sides, rounds);
  for (double& time : times) time *= 1e9 / static_cast<double>(moves);
  return times;
}

void print_ratios(std::string_view name, const std::vector<double>& ratios) {
  fmt::print("`{}`: geometric mean {:.2f}x, from {:.2f}x to {:.2f}x.\n", name,
             geometric_mean(ratios), std::ranges::min(ratios), std::ranges::max(ratios));
}

void long_games(std::size_t length, const std::vector<int>& win_lengths, int rounds) {
  fmt::print("\n### {} moves, ns a move\n\n", length);
  fmt::print(
      "| Shape | Players | In a row | Textbook | Floor | Tuned | `judge` | Ratio "
      "| `play` | Ratio |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  std::vector<double> judge_ratios;
  std::vector<double> play_ratios;
  for (const Shape shape : shapes) {
    for (const std::int64_t players : {2, 100'000}) {
      for (const int win_length : win_lengths) {
        const std::array games{long_game(shape, players, win_length, length)};
        const auto time = time_judges(
            games,
            {judge_with<Floor>, judge_with<Tuned>, inarow::judge, tuned_growing, play_one_by_one},
            rounds);
        // Apart, because the heap that it leaves in pieces would slow whichever side came next.
        const auto textbook = time_judges(games, {inarow::judge, judge_with<Textbook>}, 1);
        const double tuned = std::min(time[1], time[3]);
        judge_ratios.push_back(tuned / time[2]);
        play_ratios.push_back(tuned / time[4]);
        fmt::print(
            "| {} | {} | {} | {:.0f} | {:.1f} | {:.1f} | {:.1f} | {:.1f}x | {:.1f} | {:.1f}x |\n",
            name_of(shape), players, win_length, textbook[1], time[0], tuned, time[2],
            judge_ratios.back(), time[4], play_ratios.back());
      }
    }
  }
  fmt::print("\n");
  print_ratios("judge", judge_ratios);
  print_ratios("play", play_ratios);
}

void small_boards() {
  fmt::print("\n### Short games, construction included, ns a move\n\n");
  fmt::print(
      "| Side | Players | In a row | Array | `judge` | Ratio | `play` | Ratio "
      "|\n|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  std::vector<double> judge_ratios;
  std::vector<double> play_ratios;
  for (const auto& [side, players, win_length] : std::vector<std::array<int, 3>>{{3, 2, 3},
                                                                                 {4, 3, 3},
                                                                                 {5, 2, 4},
                                                                                 {7, 4, 3},
                                                                                 {8, 3, 4},
                                                                                 {15, 2, 5},
                                                                                 {19, 4, 4},
                                                                                 {32, 2, 3},
                                                                                 {32, 4, 5}}) {
    const auto games =
        short_games({side, side, players, win_length}, static_cast<std::size_t>(100'000 / side));
    const auto time =
        time_judges(games, {judge_with<PlainArray>, inarow::judge, play_one_by_one}, 9);
    judge_ratios.push_back(time[0] / time[1]);
    play_ratios.push_back(time[0] / time[2]);
    fmt::print("| {} | {} | {} | {:.1f} | {:.1f} | {:.1f}x | {:.1f} | {:.1f}x |\n", side, players,
               win_length, time[0], time[1], judge_ratios.back(), time[2], play_ratios.back());
  }
  fmt::print("\n");
  print_ratios("judge", judge_ratios);
  print_ratios("play", play_ratios);
}

void refusals() {
  fmt::print("\n### 200000 attempts, nine in ten refused, ns a move\n\n");
  fmt::print("| Reason | Tuned | `judge` | Ratio | `play` | Ratio |\n|---|--:|--:|--:|--:|--:|\n");
  for (const bool only_taken : {false, true}) {
    const std::array games{refused_game(only_taken, 200'000)};
    const auto time =
        time_judges(games, {judge_with<Tuned>, inarow::judge, tuned_growing, play_one_by_one}, 21);
    const double tuned = std::min(time[0], time[2]);
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f}x | {:.1f} | {:.1f}x |\n",
               only_taken ? "cell taken" : "any", tuned, time[1], tuned / time[1], time[3],
               tuned / time[3]);
  }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  const std::string_view only = argc > 1 ? argv[1] : "";
  if (only.empty() || only == "long") bench::long_games(200'000, {3, 5}, 11);
  if (only.empty() || only == "huge") bench::long_games(2'000'000, {3, 5}, 3);
  if (only.empty() || only == "short") bench::small_boards();
  if (only.empty() || only == "refused") bench::refusals();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
