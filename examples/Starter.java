// Fill in processMoves, and then:
//   javac Starter.java && inarow check -- java Starter
import java.io.*;
import java.util.*;

public class Starter {
  // A move is {player, row, col}.
  // One status for each move: "Continue", "Invalid move", "Game Over", or such as "1 won".
  static List<String> processMoves(int n, int k, int[][] moves) {
    List<String> statuses = new ArrayList<>();
    for (int[] move : moves) {
      statuses.add("Continue");
    }
    return statuses;
  }

  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    int n = readInt(in);
    int k = readInt(in);
    int[][] moves = new int[readInt(in)][];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = new int[] {readInt(in), readInt(in), readInt(in)};
    }
    PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
    for (String status : processMoves(n, k, moves)) {
      out.println(status);
    }
    out.flush();
  }

  private static int readInt(StreamTokenizer in) throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
}
