// For the packages' benchmarks: prints the seconds that C++ takes to judge a long game, and the
// game.
#include <fmt/format.h>

#include <inarow/inarow.hpp>

#include "timing.hpp"
#include "workloads.hpp"

int main(int argc, char** argv) {
  using namespace bench;
  const std::string_view name = argc == 4 ? argv[1] : "";
  for (const Shape shape : shapes) {
    if (name_of(shape) != name) continue;
    const Workload game = long_game(shape, std::stoll(argv[2]), 3, std::stoul(argv[3]));
    const double seconds =
        race({[&] { std::ignore = inarow::judge(game.rules, game.moves); }}, 21)[0];
    fmt::print("{}\n{}\n", seconds, inarow::to_json(game.rules, game.moves));
    return 0;
  }
  std::fputs("Usage: bench_export SHAPE PLAYERS MOVES\n", stderr);
  return 2;
}
