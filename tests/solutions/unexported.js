// A script that exports nothing: a function in a variable, among helpers, with a demo call.
const dirs = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function cellKey(r, c, n) {
  return r < 0 || c < 0 || r >= n || c >= n ? null : r + ":" + c;
}

function isWin(board, move, n) {
  const [p, r, c] = move;
  return dirs.some(([dr, dc]) => {
    const line = [-2, -1, 0, 1, 2].map((i) => board.get(cellKey(r + i * dr, c + i * dc, n)));
    return [0, 1, 2].some((i) => line[i] === p && line[i + 1] === p && line[i + 2] === p);
  });
}

var gameStatus = function (n, k, moves) {
  const board = new Map();
  let next = 1;
  let finished = false;
  let res = [];
  for (const move of moves) {
    const key = cellKey(move[1], move[2], n);
    if (finished) {
      res.push("Game Over");
    } else if (move[0] !== next || key === null || board.has(key)) {
      res.push("Invalid move");
    } else {
      board.set(key, move[0]);
      finished = isWin(board, move, n);
      res.push(finished ? move[0] + " won" : "Continue");
      next = (next % k) + 1;
    }
  }
  return res;
};

console.log(gameStatus(3, 2, [[1, 0, 0]]));
