#include <inarow/game.hpp>

int main() {  // NOLINT(bugprone-exception-escape): an exception fails the test, as it should
  inarow::Game game({.rows = 1'000'000'000, .cols = 1'000'000'000});
  return game.play({1, 0, 0}) == inarow::Status::continues ? 0 : 1;
}
