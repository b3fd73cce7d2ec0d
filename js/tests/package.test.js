// The package as users get it, its manual, and its example.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { readNotation } from "inarow";

const root = fileURLToPath(new URL("../../", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "inarow-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });

test("the tarball installs elsewhere, and the manual's examples run and pass its types", () => {
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    run("npm", "pack", "--silent", join(root, "js")).trim(),
  );
  writeFileSync(join(folder, "types.mts"), readFileSync(join(root, "js/tests/types.mts")));
  for (const page of ["README.md", "docs/javascript.md"]) {
    const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(root, page), "utf8"));
    const expected = [...code.matchAll(/\/\/ (.*\n)/g)].map((match) => match[1]);
    for (const name of ["example.js", "example.ts"]) writeFileSync(join(folder, name), code);
    assert.equal(run("node", "example.js"), expected.join(""));
    run(
      join(root, "node_modules/.bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "example.ts",
      "types.mts",
    );
  }
});

test("the checker tells a right solution from a wrong one", () => {
  const check = (file) =>
    spawnSync("node", [join(root, "examples/check.js"), file], { encoding: "utf8" });
  const right = join(root, "examples/solution.js");
  assert.equal(check(right).status, 0);
  const wrong = join(folder, "wrong.mjs");
  writeFileSync(wrong, readFileSync(right, "utf8").replace("col, 1, -1)", "col, 1, 1)"));
  const { status, stdout } = check(wrong);
  assert.equal(status, 1);
  const [{ rules, moves }] = readNotation(stdout.split("\n")[0]);
  assert.equal(moves.length, 2 * rules.players + 1);
  assert.match(stdout, /'1 won' \]\nYour output: .* 'Continue' \]/);
});
