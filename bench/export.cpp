// For the packages' benchmarks: prints the seconds that C++ takes to judge a long game, and the
// game.
#include <fmt/format.h>

#include <inarow/inarow.hpp>

#include "timing.hpp"
#include "workloads.hpp"

int main(int argc, char** argv) {
  using namespace bench;
  const std::string_view name = argc == 4 ? argv[1] : "";
  const auto* const shape = std::ranges::find(shapes, name, name_of);
  if (shape != shapes.end() || name == "refused") {
    const std::size_t length = std::stoul(argv[3]);
    const Workload game = shape == shapes.end() ? refused_game(false, length)
                                                : long_game(*shape, std::stoll(argv[2]), 3, length);
    const double seconds =
        race({[&] { std::ignore = inarow::judge(game.rules, game.moves); }}, 21)[0];
    fmt::print("{}\n{}\n", seconds, inarow::to_json(game.rules, game.moves));
    return 0;
  }
  std::fputs("Usage: bench_export SHAPE|refused PLAYERS MOVES\n", stderr);
  return 2;
}
