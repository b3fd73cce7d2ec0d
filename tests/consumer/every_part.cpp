// Uses each part once, for toolchains that the full tests are not built with.
#include <cstdlib>
#include <inarow/inarow.hpp>
#include <iostream>

namespace {

void expect(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "Expected " << what << '\n';
  std::exit(1);
}

}  // namespace

int main() {
  using namespace inarow;
  constexpr std::int64_t last = limit - 1;
  Game game({.rows = limit, .cols = limit, .players = 1});
  for (std::int64_t i = 0; i < 10'000; ++i)
    expect(game.play({1, last - 2 * i, last}) == Status::continues, "no line among spaced marks");
  expect(game.play({1, last - 1, last}) == Status::won, "a line in the far corner");

  const Record record = read_notation("(3, 2, [[1, 4294967296, 0]])").at(0);
  expect(process_moves(3, 2, record.moves).at(0) == "Invalid move", "no wrapping at 32 bits");

  expect(solve(Game({.rows = 3, .cols = 3})).result == Result::draw, "a draw on 3 x 3");
  expect(solve(Game({.rows = limit, .cols = limit})).result == Result::win, "a win with room");
}
