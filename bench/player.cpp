// Level best in one seat, against a stock player in every other.
#include <fmt/format.h>

#include <inarow/search.hpp>
#include <numeric>
#include <stdexcept>

#include "opponents.hpp"
#include "share.hpp"

namespace bench {
namespace {

constexpr int games = 240;  // each seat equally often, for two to four players
constexpr double seconds_a_move = 0.01;

using Opponent = inarow::Cell (*)(const inarow::Game&, Dice&, double);

// 0 for a draw.
std::int64_t winner_of(const inarow::Rules& rules, std::int64_t seat, Opponent opponent,
                       std::uint64_t seed) {
  inarow::Game game(rules);
  Dice dice(seed);
  while (!game.over()) {
    const inarow::Cell cell = game.turn() == seat ? choose_move(game, inarow::Level::best,
                                                                {.seconds = seconds_a_move}, seed)
                                                        .value_or(inarow::Move{})
                                                        .cell()
                                                  : opponent(game, dice, seconds_a_move);
    if (!accepted(game.play({game.turn(), cell.row, cell.col})))
      throw std::logic_error("illegal move");
  }
  return game.win().value_or(inarow::Win{}).player;
}

void match(const inarow::Rules& rules, const char* name, Opponent opponent) {
  std::vector<int> wins_by_seat(static_cast<std::size_t>(rules.players));
  int losses = 0;
  for (int i = 0; i < games; ++i) {
    const std::int64_t seat = i % rules.players + 1;
    const std::int64_t winner = winner_of(rules, seat, opponent, static_cast<std::uint64_t>(i));
    if (winner != 0) ++(winner == seat ? wins_by_seat[static_cast<std::size_t>(seat - 1)] : losses);
  }
  const int wins = std::reduce(wins_by_seat.begin(), wins_by_seat.end());
  const double ratio = static_cast<double>(wins * (rules.players - 1)) / losses;
  fmt::print("| {0} x {0}, {1} in a row | {2} | {3} | {4} | {5} | {6} | {7} |\n", rules.rows,
             rules.win_length, rules.players, name, share(wins, games),
             share(losses, games, static_cast<double>(rules.players - 1)),
             losses == 0 ? "no loss" : fmt::format("{:.1f}x", ratio),
             fmt::join(wins_by_seat, ", "));
  std::fflush(stdout);
}

}  // namespace
}  // namespace bench

int main() try {
  using namespace bench;
  fmt::print(
      "\n| Board | Players | Against | Best wins, % | One other seat wins, % | Ratio | Best's wins "
      "by seat |\n| --- | --: | --- | --: | --: | --: | --- |\n");
  for (const inarow::Rules& rules :
       {inarow::Rules{6, 6, 2, 4}, {5, 5, 3}, {7, 7, 3}, {5, 5, 4}, {7, 7, 4}}) {
    match(rules, "random", random_move);
    match(rules, "win-or-block", win_or_block);
    match(rules, "plain MCTS", plain_tree_search);
  }
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
