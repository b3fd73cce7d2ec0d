// A whole program on std::map, which takes O(log marks) a move and answers as it reads.
#include <iostream>
#include <map>
#include <utility>

using namespace std;

using Player = int;
map<pair<int, int>, Player> board;

bool owns(int p, int r, int c) {
  auto it = board.find({r, c});
  return it != board.end() && it->second == p;
}

bool wins(int p, int r, int c) {
  const int dr[] = {0, 1, 1, 1}, dc[] = {1, 0, 1, -1};
  for (int d = 0; d < 4; d++) {
    int count = 1;
    for (int i = 1; owns(p, r + i * dr[d], c + i * dc[d]); i++) count++;
    for (int i = 1; owns(p, r - i * dr[d], c - i * dc[d]); i++) count++;
    if (count >= 3) return true;
  }
  return false;
}

int main() {
  int n, k, m, turn = 1;
  bool over = false;
  cin >> n >> k >> m;
  while (m-- > 0) {
    int p, r, c;
    cin >> p >> r >> c;
    if (over) {
      cout << "Game Over\n";
    } else if (p != turn || r < 0 || c < 0 || r >= n || c >= n || board.contains({r, c})) {
      cout << "Invalid move\n";
    } else {
      board[{r, c}] = p;
      turn = turn % k + 1;
      over = wins(p, r, c);
      if (over) cout << p << " won\n";
      if (!over) cout << "Continue\n";
    }
  }
}
