// Level best against another program at five in a row, from given openings with both colours.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <inarow/read.hpp>
#include <inarow/search.hpp>
#include <sstream>

#include "brain.hpp"
#include "share.hpp"

namespace bench {
namespace {

struct Options {
  std::string program, file;
  std::size_t first = 1, openings = 20, moves = 6;
  std::uint64_t peer_nodes = 10'000;
  double peer_seconds = 5;
};

// Tournaments play an opening many times, so only the different ones are counted.
std::vector<inarow::Game> read_openings(const Options& options) {
  const std::string text = (std::ostringstream() << std::ifstream(options.file).rdbuf()).str();
  std::vector<inarow::Game> openings;
  for (const auto& [rules, moves] : inarow::read_games(text)) {
    if (rules != inarow::Rules{rules.rows, rules.rows, 2, 5})
      throw std::runtime_error("the protocol needs a square board, two players and five in a row");
    inarow::Game game(rules);
    for (const inarow::Move& move : moves) {
      if (game.move_count() < options.moves) game.play(move);
    }
    if (game.move_count() < options.moves || game.over()) continue;
    if (std::find(openings.begin(), openings.end(), game) == openings.end())
      openings.push_back(game);
  }
  if (options.first > openings.size() || options.openings > openings.size() - options.first + 1)
    throw std::runtime_error(
        fmt::format("{} has only {} different openings", options.file, openings.size()));
  const auto first = openings.begin() + static_cast<std::ptrdiff_t>(options.first - 1);
  return {first, first + static_cast<std::ptrdiff_t>(options.openings)};
}

// 0 for a draw.
std::int64_t winner_of(inarow::Game game, std::int64_t seat, const Options& options) {
  const Brain peer(options.program, options.peer_seconds, options.peer_nodes);
  peer.start(game.rules().rows);
  while (!game.over()) {
    const inarow::Move move =
        game.turn() == seat ? choose_move(game).value_or(inarow::Move{}) : peer.move(game);
    if (!accepted(game.play(move))) throw std::logic_error("illegal move");
  }
  return game.win().value_or(inarow::Win{}).player;
}

void match(const Options& options) {
  int wins = 0, draws = 0, losses = 0;
  for (const inarow::Game& opening : read_openings(options)) {
    for (const std::int64_t seat : {1, 2}) {
      const std::int64_t winner = winner_of(opening, seat, options);
      ++(winner == seat ? wins : winner == 0 ? draws : losses);
      fmt::print(stderr, "{} won, {} drawn, {} lost\n", wins, draws, losses);
    }
  }
  fmt::print(
      "\n| Against | Its nodes a move | Openings | Best wins | Draws | Losses | Points, % |\n"
      "| --- | --: | --: | --: | --: | --: | --: |\n| {} | {} | {}-{} | {} | {} | {} | {} |\n",
      std::filesystem::path(options.program).filename().string(),
      options.peer_nodes == 0 ? "no limit" : std::to_string(options.peer_nodes), options.first,
      options.first + options.openings - 1, wins, draws, losses,
      share(wins + draws / 2.0, wins + draws + losses));
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  bench::Options options;
  CLI::App app("Plays level best against a program that speaks the Gomocup protocol.");
  app.option_defaults()->always_capture_default();
  app.add_option("PROGRAM", options.program, "Its path")->required();
  app.add_option("OPENINGS", options.file, "A file of games")->required()->check(CLI::ExistingFile);
  app.add_option("--openings", options.openings, "How many to play, each with both colours")
      ->check(CLI::Range(1, 1'000'000));
  app.add_option("--first", options.first, "The opening to begin with")
      ->check(CLI::Range(1, 1'000'000));
  app.add_option("--moves", options.moves, "The length of an opening");
  app.add_option("--peer-nodes", options.peer_nodes, "Its nodes a move, or 0 for no limit");
  app.add_option("--peer-seconds", options.peer_seconds, "Its time a move")
      ->check(CLI::Range(0.001, 3600.0));
  CLI11_PARSE(app, argc, argv);
  bench::match(options);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
