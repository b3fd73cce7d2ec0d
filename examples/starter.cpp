// Fill in process_moves, and then:
//   g++ -std=c++20 -O2 starter.cpp -o mine && inarow check -- ./mine
#include <iostream>
#include <string>
#include <vector>

struct Move {
  long long player, row, col;
};

// One status for each move: "Continue", "Invalid move", "Game Over", or such as "1 won".
std::vector<std::string> process_moves([[maybe_unused]] long long n, [[maybe_unused]] long long k,
                                       const std::vector<Move>& moves) {
  std::vector<std::string> statuses(moves.size(), "Continue");
  return statuses;
}

int main() {
  std::ios::sync_with_stdio(false);
  long long n = 0, k = 0;
  std::size_t count = 0;
  std::cin >> n >> k >> count;
  std::vector<Move> moves(count);
  for (Move& move : moves) std::cin >> move.player >> move.row >> move.col;
  for (const std::string& status : process_moves(n, k, moves)) std::cout << status << '\n';
}
