// Times the npm package beside a solution in plain JavaScript. Usage: javascript.js BENCH_EXPORT
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { Game, judge, processMoves } from "inarow";
import * as native from "./native.js";

// The median seconds of each side. Sides take turns, each on a swept heap.
function race(sides, repeat = 1) {
  const times = sides.map(() => []);
  for (let round = 0; round < 9; round++) {
    sides.forEach((side, index) => {
      globalThis.gc();
      const start = performance.now();
      for (let i = 0; i < repeat; i++) side();
      times[index].push((performance.now() - start) / 1000 / repeat);
    });
  }
  return times.map((side) => side.sort((a, b) => a - b)[4]);
}

function longGame(shape, k, length) {
  const output = execFileSync(process.argv[2], [shape, k, length], {
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  const [cpp, text] = output.split("\n");
  const { n, moves } = JSON.parse(text);
  const array = Int32Array.from(moves.flat());
  const rules = { rows: n, players: k };
  deepStrictEqual(processMoves(n, k, moves), native.processMoves(n, k, moves));
  deepStrictEqual(judge(rules, array), judge(rules, moves));
  const times = race([
    () => native.processMoves(n, k, moves),
    () => processMoves(n, k, moves),
    () => {
      const referee = new native.Referee(n, k);
      for (const move of moves) referee.play(move[0], move[1], move[2]);
    },
    () => {
      const game = new Game(rules);
      for (const move of moves) game.play(move[0], move[1], move[2]);
      game.dispose();
    },
  ]);
  // By itself, as the C++ time was taken.
  times.push(Number(cpp), ...race([() => judge(rules, array)], 3));
  const [peer, ours, peerPlay, play, bare, arrays] = times.map((time) => (time * 1e9) / length);
  const cells = [
    shape,
    k,
    length,
    peer.toFixed(0),
    ours.toFixed(1),
    `${(peer / ours).toFixed(1)}x`,
    peerPlay.toFixed(0),
    play.toFixed(0),
    bare.toFixed(1),
    arrays.toFixed(1),
    (arrays / bare).toFixed(2),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

console.log(
  "\n| Shape | Players | Moves | Native | `processMoves` | Ratio | Native `play` | `Game.play` | C++ | Array | Array over C++ |",
);
console.log(`|---${"|--:".repeat(10)}|`);
longGame("scattered", 2, 200_000);
longGame("clustered", 100_000, 200_000);
longGame("packed", 2, 200_000);
longGame("refused", 2, 200_000);
longGame("scattered", 2, 2_000_000);

const six = JSON.parse("[[1, 0, 0], [2, 1, 0], [1, 0, 1], [2, 1, 1], [1, 0, 2], [2, 2, 2]]");
const [peer, ours] = race(
  [() => native.processMoves(5, 2, six), () => processMoves(5, 2, six)],
  100_000,
);
console.log(
  `\nA six-move game: native ${(peer * 1e9).toFixed(0)} ns, \`processMoves\` ${(ours * 1e9).toFixed(0)} ns.`,
);
