#include <inarow/inarow.hpp>
#include <iostream>

int main() {
  for (const auto& game : inarow::read_games("3 2\n1 0 0"))
    std::cout << inarow::to_json(game.rules, game.moves) << '\n';
}
