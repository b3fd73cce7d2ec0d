// A whole program on a HashMap, which reads with a Scanner.
import java.util.*;

public class Main {
  static final int[][] DIRS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  static final Map<Long, Integer> board = new HashMap<>();
  static int n;

  static boolean inside(int r, int c) {
    return r >= 0 && c >= 0 && r < n && c < n;
  }

  static long key(int r, int c) {
    return (long) r * n + c;
  }

  static int count(Integer p, int r, int c, int dr, int dc) {
    if (!inside(r + dr, c + dc) || !p.equals(board.get(key(r + dr, c + dc)))) return 0;
    return 1 + count(p, r + dr, c + dc, dr, dc);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    int k = in.nextInt(), turn = 1;
    boolean over = false;
    StringBuilder out = new StringBuilder();
    for (int m = in.nextInt(); m > 0; m--) {
      int p = in.nextInt(), r = in.nextInt(), c = in.nextInt();
      if (over) {
        out.append("Game Over\n");
      } else if (p != turn || !inside(r, c) || board.containsKey(key(r, c))) {
        out.append("Invalid move\n");
      } else {
        board.put(key(r, c), p);
        turn = turn % k + 1;
        for (int[] d : DIRS) {
          over |= count(p, r, c, d[0], d[1]) + count(p, r, c, -d[0], -d[1]) >= 2;
        }
        out.append(over ? p + " won\n" : "Continue\n");
      }
    }
    System.out.print(out);
  }
}
