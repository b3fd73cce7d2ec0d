// A whole program on std::unordered_map with the standard hash, which logs to standard error.
#include <cstdio>
#include <unordered_map>

using ll = long long;
std::unordered_map<ll, int> board;

ll key(int r, int c) { return r * (1LL << 32) + c; }

int owner(int r, int c) {
  auto it = board.find(key(r, c));
  return it == board.end() ? 0 : it->second;
}

bool wins(int p, int r, int c) {
  const int dirs[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  for (const auto& d : dirs) {
    int streak = 0;
    for (int i = -2; i <= 2; i++) {
      streak = owner(r + i * d[0], c + i * d[1]) == p ? streak + 1 : 0;
      if (streak == 3) return true;
    }
  }
  return false;
}

int main() {
  int n, k, m, turn = 1, winner = 0;
  if (scanf("%d %d %d", &n, &k, &m) != 3) return 1;
  fprintf(stderr, "%d moves\n", m);
  for (int p, r, c; m > 0 && scanf("%d %d %d", &p, &r, &c) == 3; m--) {
    if (winner != 0) {
      puts("Game Over");
    } else if (p != turn || r < 0 || c < 0 || r >= n || c >= n || owner(r, c) != 0) {
      puts("Invalid move");
    } else {
      board[key(r, c)] = p;
      turn = turn % k + 1;
      if (wins(p, r, c)) {
        printf("%d won\n", winner = p);
      } else {
        puts("Continue");
      }
    }
  }
}
