// A module whose default export is a class made from (n, k), with a method for one move.
export default class Game {
  constructor(n, k) {
    this.n = n;
    this.k = k;
    this.rows = new Map();
    this.turn = 1;
    this.ended = false;
  }

  at(row, col) {
    return this.rows.get(row)?.get(col);
  }

  put(player, row, col) {
    if (!this.rows.has(row)) this.rows.set(row, new Map());
    this.rows.get(row).set(col, player);
  }

  length(row, col, dr, dc) {
    const player = this.at(row, col);
    let count = 1;
    for (let i = 1; this.at(row + i * dr, col + i * dc) === player; i++) count++;
    for (let i = 1; this.at(row - i * dr, col - i * dc) === player; i++) count++;
    return count;
  }

  move(player, row, col) {
    if (this.ended) return "Game Over";
    if (player !== this.turn) return "Invalid move";
    if (row < 0 || row >= this.n || col < 0 || col >= this.n) return "Invalid move";
    if (this.at(row, col) !== undefined) return "Invalid move";
    this.put(player, row, col);
    const lengths = [-1, 0, 1].map((dc) => this.length(row, col, 1, dc));
    this.ended = Math.max(this.length(row, col, 0, 1), ...lengths) >= 3;
    this.turn = (this.turn % this.k) + 1;
    return this.ended ? `${player} won` : "Continue";
  }
}
