import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  chooseMove,
  fromJson,
  Game,
  judge,
  processMoves,
  readGames,
  readNotation,
  Status,
  statusName,
  statusText,
  toJson,
} from "inarow";

const cells = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0, 2],
];
const winOf = (ids) => cells.map((cell, i) => [ids[i % 2], ...cell]);

for (const ids of [
  ["X", "O"],
  [17, 5],
  [2, 1],
  [2 ** 53 - 1, "\ufeff\"'\\\n\0\u001b[2J\u2028é😀"],
  ["é".repeat(128), -1],
]) {
  test(`a game between ${JSON.stringify(ids).slice(0, 40)}`, () => {
    const [first, second] = ids;
    const game = new Game({ players: ids });
    const moves = winOf(ids);
    assert.deepEqual([game.turn, game.lastMove, game.over], [first, undefined, false]);
    assert.equal(game.play(...moves[0]), Status.Continues);
    assert.equal(game.whyRefused(first, 2, 2), `it is ${second}'s turn`);
    assert.equal(game.whyRefused(second, 0, 0), `cell (0, 0) is taken by ${first}`);
    const strangers = ["", "?", 0, 3, 10n ** 30n, "\ud800", "é".repeat(128) + "x", "x".repeat(999)];
    for (const stranger of [...strangers, typeof second === "number" ? `${second}` : 4])
      assert.equal(game.play(stranger, 2, 2), Status.UnknownPlayer);
    game.playAll(moves.slice(1, 4).values());
    assert.deepEqual(chooseMove(game), moves[4]);
    game.playAll(moves.slice(4));
    assert.deepEqual([game.owner(1, 0), game.win.player, game.lastMove], [second, first, moves[4]]);
    assert.deepEqual(JSON.parse(JSON.stringify(game.state())), {
      rules: { rows: 3, cols: 3, players: ids, winLength: 3 },
      turn: null,
      outcome: "won",
      winner: first,
      line: [cells[0], cells[4]],
      marks: moves,
    });
    assert.ok(!String(game).includes("\u001b"));
    assert.equal(processMoves(3, ids, moves)[4], `${first} won`);
    assert.equal(statusText(Status.Won, second), `${second} won`);
    for (const text of [
      game.toJson(),
      toJson(game),
      JSON.stringify(game),
      toJson({ rules: game.rules, moves }),
    ]) {
      assert.ok(Game.fromJson(text).equals(game.copy()));
      assert.deepEqual(fromJson(text), { rules: game.rules, moves });
    }
    assert.ok(!new Game({ players: ids }).equals(new Game()));
  });
}

test("IDs in typed arrays, tables and the notation", () => {
  const expected = Uint8Array.of(Status.Continues, Status.UnknownPlayer, Status.Continues);
  const flat = [2 ** 40, 0, 0, 1, 1, 1, 5, 1, 1];
  for (const moves of [Float64Array.from(flat), BigInt64Array.from(flat, BigInt)])
    assert.deepEqual(judge({ players: [2n ** 40n, 5] }, moves), expected);
  assert.equal(
    readGames("X 0 0\nZ 1 1\n7 2 2", { rows: 3, players: ["X"] })[0].moves.join(" "),
    "X,0,0 Z,1,1 7,2,2",
  );
  assert.deepEqual(readNotation("(3, ['\\x41'], [])")[0].rules.players, ["A"]);
});

test("bad IDs are named", () => {
  for (const players of [
    [],
    [""],
    ["a", "a"],
    [1, "1"],
    [2 ** 53],
    ["x".repeat(257)],
    [0.5],
    ["\ud800"],
  ])
    assert.throws(() => new Game({ players }), /^RangeError: players/);
  for (const players of ["XO", [null], [["X"]]])
    assert.throws(() => new Game({ players }), /^TypeError: players/);
  assert.throws(() => new Game().play("1", 0, 0), TypeError);
  assert.throws(() => new Game({ players: ["X"] }).play(null, 0, 0), TypeError);
});

test("a full board is drawn, and a refusal says so", () => {
  const game = new Game({ rows: 1 });
  assert.deepEqual([game.state().outcome, game.state().turn], ["playing", 1]);
  assert.equal(statusName(game.play(1, 0, 0)), "Continues");
  assert.deepEqual([game.state().outcome, game.state().winner, game.over], ["drawn", null, true]);
  assert.equal(statusName(game.check(1, 0, 0)), "OutOfTurn");
  assert.equal(game.whyRefused(1, 0, 0), "the board is full");
});

test("JSON keeps every attempt, and a game is restored whole or not at all", () => {
  const moves = [Int32Array.of(1, 0, 0), [2n, 10n ** 30n, -1]];
  const text = '{"n": 3, "k": 2, "moves": [[1, 0, 0], [2, 1000000000000000000000000000000, -1]]}';
  assert.equal(toJson({ rules: { rows: 3n }, moves }), text);
  assert.deepEqual(fromJson(toJson({ rules: {}, moves: Int8Array.of(1, 0, 0) })).moves, [
    [1, 0, 0],
  ]);
  assert.throws(() => toJson({ rules: {} }), /moves: expected/);
  assert.throws(() => toJson({ rules: {}, moves: [[1, NaN, 0]] }), /move 0/);
  assert.throws(() => Game.fromJson(text), /^RangeError: move 1 is refused: the board has/);
  assert.throws(() => Game.fromJson(text + text), /expected one game, found 2/);
});

test("moves may come from code that reuses its row or calls the module", () => {
  const moves = Array.from({ length: 3000 }, (_, i) => [(i % 2) + 1, 7 * i, i]);
  const expected = new Uint8Array(moves.length);
  const meddle = () => {
    processMoves(9, 2, winOf([1, 2]));
    new Game({ rows: 1e9 }).reserve(2000); // and so the memory grows
  };
  function* reusing() {
    const row = [];
    for (const move of moves) {
      meddle();
      yield Object.assign(row, move);
    }
  }
  assert.deepEqual(judge({ rows: 1e9 }, reusing()), expected);
  const game = new Game({ rows: 1e9 });
  const get = (array, key) => (meddle(), array[key]);
  assert.deepEqual(game.playAll(new Proxy(moves, { get })), expected);
  assert.deepEqual(game.history(), moves);
  const disposing = new Proxy(moves, {
    get: (array, key) => (key === "5" && game.dispose(), array[key]),
  });
  assert.throws(() => game.playAll(disposing), /disposed/);
});

test("the example's server keeps its game through a restart", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "inarow-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const program = fileURLToPath(new URL("../../examples/server.js", import.meta.url));
  async function start() {
    const child = spawn(process.execPath, [program, "game.json", "0"], { cwd: folder });
    context.after(() => child.kill());
    const address = String(await once(child.stdout, "data")).trim();
    const headers = { "content-type": "application/json" };
    const ask = async (body) => {
      const response = await fetch(address, body && { method: "POST", headers, body });
      return [response.status, await response.json()];
    };
    return { child, ask };
  }
  const first = await start();
  assert.equal((await first.ask('["red", 3, 3]'))[0], 200);
  assert.deepEqual(await first.ask('["blue", 0, 0]'), [
    409,
    { status: "OutOfTurn", reason: "it is green's turn" },
  ]);
  for (const body of ["{", "null", '["green", "0", 0]'])
    assert.equal((await first.ask(body))[0], 400);
  first.child.kill("SIGKILL");
  await once(first.child, "exit");
  const { ask } = await start();
  mkdirSync(join(folder, "game.json.new"));
  assert.equal((await ask('["green", 0, 0]'))[0], 500);
  const [, { turn, marks }] = await ask();
  assert.deepEqual([turn, marks], ["green", [["red", 3, 3]]]);
});

// Last, since it leaves little memory.
test("dropped copies fail only the call that cannot be served", () => {
  const game = new Game({ rows: 32, players: 8 });
  assert.throws(() => {
    for (;;) game.copy();
  }, /^RangeError: out of memory.*dispose/);
  const moves = Array.from({ length: 200_000 }, (_, i) => [(i % 2) + 1, i, i]);
  assert.equal(processMoves(1e9, 2, moves).at(-1), "Continue");
  assert.equal(judge({ rows: 1e9 }, moves).at(-1), Status.Continues);
  assert.equal(game.play(1, 0, 0), Status.Continues);
});
