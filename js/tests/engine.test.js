import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import {
  accepted,
  chooseMove,
  fromJson,
  Game,
  judge,
  processMoves,
  readNotation,
  readWholeNumber,
  solve,
  Status,
  statusText,
  toJson,
} from "inarow";
import * as native from "../../bench/native.js";
import { core } from "../dist/engine.js";

const won = JSON.parse("[[1, 0, 0], [2, 1, 0], [1, 0, 1], [2, 1, 1], [1, 0, 2]]");

function played(rules, moves) {
  const game = new Game(rules);
  game.playAll(moves);
  return game;
}

test("the case files", () => {
  const folder = new URL("../../tests/cases/", import.meta.url);
  const lines = readdirSync(folder).flatMap((name) =>
    readFileSync(new URL(name, folder), "utf8").trim().split("\n"),
  );
  assert.ok(lines.length > 5);
  for (const line of lines) {
    const { n, k, win_length, moves, expected } = JSON.parse(line);
    if (n && !win_length) assert.deepEqual(processMoves(n, k, moves), expected);
    const record = fromJson(line);
    assert.deepEqual(
      Array.from(judge(record.rules, record.moves), (status, i) => statusText(status, moves[i][0])),
      expected,
    );
  }
});

test("every form of a long game agrees with a plain solution", () => {
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const moves = Array.from({ length: 9000 }, () => [below(4), below(152) - 1, below(152) - 1]);
  const expected = native.processMoves(150, 3, moves);
  assert.equal(expected.at(-1), "Game Over");
  const flat = moves.flat();
  for (const form of [
    moves,
    moves.values(),
    moves.map((move) => move.map(BigInt)),
    moves.map((move) => Int16Array.from(move)),
    ...[Int16Array, Int32Array, Uint32Array, Float64Array].map((Type) => Type.from(flat)),
    ...[BigInt64Array, BigUint64Array].map((Type) => Type.from(flat, BigInt)),
  ]) {
    assert.deepEqual(processMoves(150, 3, form), expected);
  }
});

test("numbers of any size are judged, never wrapped", () => {
  const expected = Uint8Array.of(Status.OffBoard, Status.UnknownPlayer);
  for (const big of [2 ** 31, 2 ** 32, -(2 ** 32), 1e300, 2n ** 32n, 2n ** 64n, -(10n ** 400n)]) {
    const moves = [
      [1, big, 0],
      [BigInt(big) + 1n, 0, 0],
    ];
    assert.deepEqual(judge({ rows: 2e9 }, moves), expected);
    assert.deepEqual(
      Uint8Array.from(moves, (move) => new Game().play(...move)),
      expected,
    );
  }
  const flat = [1, 2 ** 32, 0, 2 ** 32 + 1, 0, 0];
  assert.deepEqual(judge({}, Float64Array.from(flat)), expected);
  assert.deepEqual(judge({}, BigInt64Array.from(flat, BigInt)), expected);
  assert.throws(() => new Game({ rows: 2 ** 32 + 3 }), /^RangeError: rows must be from 1 to/);
});

test("a malformed move throws with its index, and plays nothing", () => {
  const game = new Game({ rows: 1e9, players: 1 });
  const good = Array.from({ length: 3000 }, (_, i) => [1, 0, 2 * i]);
  for (const move of [
    [1, NaN, 0],
    [1, 0.5, 0],
    [1, Infinity, 0],
    [1, "0", 0],
    [1, null, 0],
    [1, 0],
    [1, 0, 0, 0],
    "100",
    null,
    {},
  ]) {
    assert.throws(() => game.playAll([...good, move]), /Error: move 3000: expected/);
    assert.equal(game.moveCount, 0);
  }
  assert.throws(() => judge({}, Float64Array.of(1, 0, 0, 2, 0.5, 0)), /move 1: /);
  assert.throws(() => judge({}, Int32Array.of(1, 0, 0, 2)), /move 1: /);
  assert.throws(() => game.play(1, 0), /col: expected a whole number, found undefined/);
  assert.throws(() => new Game({ n: 5 }), /unknown option "n"/);
  assert.throws(() => new Game(5, 2), TypeError);
  for (let i = 0; i < 100_000; i++) assert.throws(() => processMoves(0, 2, []), RangeError);
  assert.equal(processMoves(3, 2, won).at(-1), "1 won");
});

test("a game from start to win and back", () => {
  const game = played({ rows: 3, cols: 4 }, won.slice(0, 4));
  assert.deepEqual(game.rules, { rows: 3, cols: 4, players: 2, winLength: 3 });
  assert.deepEqual([game.turn, game.moveCount, game.win, game.full], [1, 4, undefined, false]);
  assert.deepEqual([game.owner(1, 0), game.owner(2, 2)], [2, undefined]);
  assert.deepEqual(
    [game.check(2, 2, 2), game.check(1, 0, 0), game.check(1, 0, 2)],
    [Status.OutOfTurn, Status.CellTaken, Status.Won],
  );
  assert.equal(game.whyRefused(2, 2, 2), "it is player 1's turn");
  assert.equal(game.whyRefused(1, 2, 2), undefined);
  assert.equal([...game.freeCells()].join(" "), "0,2 0,3 1,2 1,3 2,0 2,1 2,2 2,3");
  const before = game.copy();
  assert.ok(accepted(game.play(1, 0, 2)) && game.won && !game.equals(before));
  assert.equal(game.play(2, 2, 2), Status.GameOver);
  assert.equal(JSON.stringify(game.win), '{"player":1,"line":[[0,0],[0,2]]}');
  assert.match(String(game), /\*X\*/);
  assert.deepEqual(game.history(), won);
  assert.throws(() => game.move(-1), RangeError);
  assert.deepEqual(game.undo(), [1, 0, 2]);
  assert.ok(game.equals(before));
  game[Symbol.dispose]();
  game.dispose();
  assert.throws(() => game.turn, /disposed/);
});

test("refused moves take no room on the board", () => {
  const before = core.HEAPU8.length;
  const moves = new Int32Array(3e7).fill(1);
  assert.equal(judge({ rows: 1e9 }, moves).at(-1), Status.OutOfTurn);
  assert.equal(processMoves(1e9, 2, moves).at(-1), "Invalid move");
  assert.equal(core.HEAPU8.length, before);
});

test("dropped games are reclaimed, and running out of memory is an error", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  for (let i = 0; i < 100; i++) {
    new Game({ rows: 1e9 }).reserve(1e6);
    collect();
    await setImmediate();
  }
  assert.ok(core.HEAPU8.length < 200e6);
  const game = played({ rows: 1e9 }, won);
  assert.throws(() => game.reserve(1e9), /out of memory/);
  assert.deepEqual(game.history(), won);
});

test("a variation replays to the result", () => {
  const rules = { rows: 1e9, players: ["a", "b", "c"] };
  const { result, move, variation } = solve(new Game(rules));
  assert.equal(result, "loss");
  assert.deepEqual(variation[0], ["a", ...move]);
  assert.notEqual(played(rules, variation).win.player, "a");
  assert.equal(played({}, solve(new Game()).variation).moveCount, 9);
});

test("a draw many moves deep fits the stack", () => {
  assert.equal(solve(new Game({ rows: 7, winLength: 5 })).variation.length, 49);
  const strip = new Game({ rows: 1, cols: 256, players: 3, winLength: 4 });
  assert.notEqual(solve(strip, { nodes: 20000 }).result, "win");
});

test("search", () => {
  assert.equal(solve(new Game()).result, "draw");
  assert.equal(solve(new Game({ rows: 1e9 })).result, "win");
  assert.deepEqual(solve(played({}, won)), {
    result: "loss",
    move: undefined,
    nodes: 0,
    cutShort: false,
    variation: [],
  });
  const gomoku = new Game({ rows: 15, winLength: 5 });
  assert.deepEqual(solve(gomoku, { nodes: 1000 }), {
    result: "unknown",
    move: [7, 7],
    nodes: 1000,
    cutShort: true,
    variation: [],
  });
  assert.equal(solve(gomoku, { seconds: 0.01 }).result, "unknown");
  assert.deepEqual(chooseMove(played({}, won.slice(0, 3)), { level: "normal" }), [2, 0, 2]);
  assert.equal(chooseMove(played({}, won)), undefined);
  assert.ok(
    new Set([1, 2, 3, 4, 5n].map((seed) => String(chooseMove(gomoku, { level: "easy", seed }))))
      .size > 1,
  );
  for (const options of [{ level: "hard" }, { nodes: -1 }, { seconds: NaN }]) {
    assert.throws(() => chooseMove(gomoku, options), /must be/);
  }
});

test("the notation and JSON", () => {
  const [first, second] = readNotation(
    "Input: (10**9, 2, [(1, 0, 0),])\nrows = 2, cols = 3, k = 1, moves = []",
  );
  assert.deepEqual(first, {
    rules: { rows: 1e9, cols: 1e9, players: 2, winLength: 3 },
    moves: [[1, 0, 0]],
  });
  assert.deepEqual([fromJson(toJson(first)), fromJson(toJson(second))], [first, second]);
  assert.deepEqual([" 10^9 - 1", "0.5"].map(readWholeNumber), [999_999_999, undefined]);
  assert.throws(() => readNotation("(3, 2,\n[[1, x]])"), /^SyntaxError: 2:6: expected/);
  assert.equal(
    judge({}, fromJson('{"n": 3, "k": 2, "moves": [[1, 1e999, 0]]}').moves)[0],
    Status.OffBoard,
  );
  for (const text of [
    "null",
    '{"n":3,"k":2}',
    '{"n":3,"moves":[]}',
    '{"rows":3,"k":2,"moves":[]}',
    '{"n":3,"rows":4,"k":2,"moves":[]}',
    '{"n":"3","k":2,"moves":[]}',
    '{"n":3,"k":2,"moves":[[1]]}',
  ]) {
    assert.throws(() => fromJson(text), /^SyntaxError: 1:\d+: expected/);
  }
});
