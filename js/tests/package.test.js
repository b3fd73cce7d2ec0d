// The package as users get it, and its manual.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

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
