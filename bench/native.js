// A tuned solution in plain JavaScript, to check and to time the engine against.

export class Referee {
  turn = 1;
  over = false;
  rows = new Map();

  constructor(n, k) {
    this.n = n;
    this.k = k;
  }

  #run(player, row, col, down, right) {
    if (this.rows.get(row + down)?.get(col + right) !== player) return 0;
    return this.rows.get(row + 2 * down)?.get(col + 2 * right) === player ? 2 : 1;
  }

  #line(player, row, col, down, right) {
    return (
      this.#run(player, row, col, down, right) + this.#run(player, row, col, -down, -right) >= 2
    );
  }

  play(player, row, col) {
    if (this.over) return "Game Over";
    if (player !== this.turn || row < 0 || row >= this.n || col < 0 || col >= this.n)
      return "Invalid move";
    let cols = this.rows.get(row);
    if (cols === undefined) this.rows.set(row, (cols = new Map()));
    else if (cols.has(col)) return "Invalid move";
    cols.set(col, player);
    this.turn = (player % this.k) + 1;
    this.over =
      this.#line(player, row, col, 0, 1) ||
      this.#line(player, row, col, 1, 0) ||
      this.#line(player, row, col, 1, 1) ||
      this.#line(player, row, col, 1, -1);
    return this.over ? `${player} won` : "Continue";
  }
}

export function processMoves(n, k, moves) {
  const referee = new Referee(n, k);
  return moves.map((move) => referee.play(move[0], move[1], move[2]));
}
