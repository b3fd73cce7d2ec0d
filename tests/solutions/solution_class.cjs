// A CommonJS module with a method of class Solution, and a guarded demo.
const assert = require("node:assert");

class Solution {
  judgeMoves(n, k, moves) {
    const board = {};
    let turn = 0;
    let winner = null;
    return moves.map(([player, row, col]) => {
      if (winner !== null) return "Game Over";
      if (player - 1 !== turn || !this.inRange(n, row, col)) return "Invalid move";
      if (board[[row, col]]) return "Invalid move";
      board[[row, col]] = player;
      turn = (turn + 1) % k;
      if (!this.connects(board, row, col)) return "Continue";
      winner = player;
      return `${winner} won`;
    });
  }

  inRange(n, row, col) {
    return Math.min(row, col) >= 0 && Math.max(row, col) < n;
  }

  connects(board, row, col) {
    const same = (dr, dc) => board[[row + dr, col + dc]] === board[[row, col]];
    for (let dr = -1; dr <= 1; dr++) {
      for (let dc = -1; dc <= 1; dc++) {
        if (dr === 0 && dc === 0) continue;
        if (same(dr, dc) && (same(2 * dr, 2 * dc) || same(-dr, -dc))) return true;
      }
    }
    return false;
  }
}

module.exports = { Solution };

if (require.main === module) {
  assert.deepEqual(new Solution().judgeMoves(3, 2, [[2, 0, 0]]), ["Invalid move"]);
  console.log("ok");
}
