import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromJson, readGames } from "inarow";

const read = (name) => readFileSync(new URL(`../../tests/${name}`, import.meta.url), "utf8");
const rulesOf = ({ win_length: winLength, ...others } = {}) => ({ ...others, winLength });

test("the file of inputs", () => {
  const cases = read("inputs.jsonl").trim().split("\n").map(JSON.parse);
  assert.ok(cases.length > 80);
  for (const { name, input, options, games, error } of cases) {
    const attempt = () => readGames(input, rulesOf(options));
    if (games) {
      const expected = games.map(({ rules, moves }) => ({ rules: rulesOf(rules), moves }));
      assert.deepEqual(attempt(), expected, name);
    } else {
      const [line, column] = error.split(":").map(Number);
      assert.throws(attempt, { name: "SyntaxError", message: error, line, column }, name);
    }
  }
});

test("the rules given are checked as a game's are", () => {
  assert.equal(readGames("1 0 0", { rows: 5n, players: 2 })[0].rules.cols, 5);
  assert.throws(() => readGames("(3, 2, [])", { players: 0 }), /^RangeError: players must be/);
  assert.throws(() => readGames("(3, 2, [])", { n: 5 }), /unknown option "n"/);
  assert.throws(() => readGames(new Uint8Array(1)), TypeError);
});

test("games of earlier releases", () => {
  for (const name of ["command.json", "javascript.json"]) {
    const { rules, moves } = fromJson(read(`released/${name}`));
    assert.deepEqual(rules, { rows: 1e9, cols: 2e9, players: 3, winLength: 4 });
    assert.equal(moves.join(" "), "1,0,0 2,999999999,999999999 3,5,5");
  }
});
