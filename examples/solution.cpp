// The problem's answer: expected O(1) time a move and O(marks) space, whatever n and k are.
#include <cstdlib>
#include <iostream>
#include <string>
#include <unordered_map>

struct Game {
  long long n, k, turn = 1;
  bool over = false;
  std::unordered_map<long long, long long> owners{};  // by row * n + col, which is below 10^18

  bool on_board(long long row, long long col) const {
    return 0 <= row && row < n && 0 <= col && col < n;
  }

  // How many of the mover's marks follow a cell. Never over two, or the game had ended.
  int beyond(long long row, long long col, int down, int right) const {
    if (!on_board(row + down, col + right)) return 0;
    const auto next = owners.find((row + down) * n + col + right);
    if (next == owners.end() || next->second != turn) return 0;
    return 1 + beyond(row + down, col + right, down, right);
  }

  std::string play(long long player, long long row, long long col) {
    if (over) return "Game Over";
    if (player != turn || !on_board(row, col)) return "Invalid move";
    if (owners.contains(row * n + col)) return "Invalid move";
    owners[row * n + col] = player;
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      if (beyond(row, col, -down, -right) + 1 + beyond(row, col, down, right) >= 3) over = true;
    }
    turn = turn % k + 1;
    return over ? std::to_string(player) + " won" : "Continue";
  }
};

long long read_number() {
  std::string word;
  std::cin >> word;
  return std::strtoll(word.c_str(), nullptr, 10);  // an enormous number becomes the largest
}

int main() {
  Game game{read_number(), read_number()};
  for (long long left = read_number(); left > 0; --left) {
    const long long player = read_number(), row = read_number(), col = read_number();
    std::cout << game.play(player, row, col) << '\n';
  }
}
