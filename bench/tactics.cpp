// How many wins the solver proves in a second, in won games that are cut short of their end.
#include <fmt/format.h>

#include <fstream>
#include <inarow/inarow.hpp>
#include <sstream>

namespace {

using inarow::Game;
using inarow::Result;

void print_row(const std::vector<Game>& won_games, std::size_t plies) {
  int positions = 0;
  int wins = 0;
  for (Game game : won_games) {
    if (game.move_count() < plies) continue;
    for (std::size_t i = 0; i < plies; ++i) game.undo();
    ++positions;
    wins += solve(game, {.seconds = 1}).result == Result::win ? 1 : 0;
  }
  fmt::print("| {} | {} | {} | {:.0f} |\n", plies, positions, wins,
             100.0 * wins / std::max(positions, 1));
  std::fflush(stdout);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::ifstream file(argc == 2 ? argv[1] : "");
  if (!file) throw std::runtime_error("expected a file of games that can be read");
  std::vector<Game> won_games;
  for (const auto& [rules, moves] :
       inarow::read_games((std::ostringstream() << file.rdbuf()).str())) {
    const Game game = inarow::replay(rules, moves);
    if (game.won() && rules.players == 2) won_games.push_back(game);
  }
  if (won_games.empty()) throw std::runtime_error("the file has no won game of two players");
  fmt::print(
      "\n| Plies before the end | Positions | Wins proved | % |\n| --: | --: | --: | --: |\n");
  for (const std::size_t plies : {9U, 13U, 17U, 21U}) print_row(won_games, plies);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
