// Runs your solution beside the engine, and prints a game on which they differ, cut down.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect, isDeepStrictEqual } from "node:util";
import { Game, processMoves } from "inarow";

function* games() {
  const examples = readFileSync(new URL("../tests/cases/examples.jsonl", import.meta.url), "utf8");
  for (const line of examples.trim().split("\n")) yield JSON.parse(line);
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  for (const n of [1, 2, 3, 4, 5, 6, 1e9]) {
    const nearEdge = () => (below(2) === 0 ? below(4) - 1 : n - below(4));
    for (let round = 0; round < 500; round++) {
      const k = [1, 2, 2, 3, 4][below(5)];
      const game = new Game({ rows: n, players: k });
      const moves = Array.from({ length: below(50) }, () => {
        const move = [below(10) > 0 ? game.turn : below(k + 3) - 1, nearEdge(), nearEdge()];
        game.play(...move);
        return move;
      });
      yield { n, k, moves };
    }
  }
}

// Without one run of moves, the longest first. The later players may shift to close the gap.
function* shorter(k, moves) {
  for (let length = moves.length; length > 0; length--) {
    for (let start = 0; start + length <= moves.length; start++) {
      for (let shift = 0; shift < k; shift++) {
        const shifted = ([p, r, c]) => [p >= 1 && p <= k ? ((p + shift - 1) % k) + 1 : p, r, c];
        yield [...moves.slice(0, start), ...moves.slice(start + length).map(shifted)];
      }
    }
  }
}

const [file, name] = process.argv.slice(2);
const exported = file ? await import(pathToFileURL(file)) : {};
const named = { ...exported.default, ...exported };
const solution = name ? named[name] : (named.processMoves ?? named.default);
if (typeof solution !== "function") {
  console.error(
    "Usage: node check.js YOUR_FILE.js [FUNCTION]\nThe file exports a function of (n, k, moves), by default processMoves.",
  );
  process.exit(1);
}

function yours(n, k, moves) {
  try {
    return solution(n, k, structuredClone(moves));
  } catch (error) {
    return String(error);
  }
}

const allGames = [...games()].sort((a, b) => (a.n > 1000) - (b.n > 1000));
const small = allGames.findIndex(({ n }) => n > 1000);
for (let [index, { n, k, moves }] of allGames.entries()) {
  if (index === small) {
    console.log(`The ${small} games on small boards agree.`);
    console.log("Now a board of side 10^9, on which an array makes Node run out of memory.");
  }
  const differs = (some) => !isDeepStrictEqual(yours(n, k, some), processMoves(n, k, some));
  if (!differs(moves)) continue;
  for (let cut = moves; cut; cut = [...shorter(k, moves)].find(differs)) moves = cut;
  const show = (value) => inspect(value, { breakLength: Infinity, compact: true });
  console.log(`Input: (${n}, ${k}, ${JSON.stringify(moves)})`);
  console.log(`Expected Output: ${show(processMoves(n, k, moves))}`);
  console.log(`Your output: ${show(yours(n, k, moves))}`);
  process.exit(1);
}
console.log(`All ${allGames.length} games agree.`);
