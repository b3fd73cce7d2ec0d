// The problem's answer: expected O(1) time a move and O(marks) space, whatever n and k are.

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

// A string, since row * n + col can pass 2^53, where numbers stop being exact.
const key = (row, col) => `${row},${col}`;

function makesLine(owners, player, row, col) {
  for (const [down, right] of DIRECTIONS) {
    const mine = (step) => owners.get(key(row + step * down, col + step * right)) === player;
    let length = 1;
    for (let step = 1; mine(step); step++) length++;
    for (let step = -1; mine(step); step--) length++;
    if (length >= 3) return true;
  }
  return false;
}

export function processMoves(n, k, moves) {
  const owners = new Map();
  let turn = 1;
  let over = false;
  const statuses = [];
  for (const [player, row, col] of moves) {
    const onBoard = row >= 0 && row < n && col >= 0 && col < n;
    if (over) {
      statuses.push("Game Over");
    } else if (player !== turn || !onBoard || owners.has(key(row, col))) {
      statuses.push("Invalid move");
    } else {
      owners.set(key(row, col), player);
      turn = (turn % k) + 1;
      over = makesLine(owners, player, row, col);
      statuses.push(over ? `${player} won` : "Continue");
    }
  }
  return statuses;
}
