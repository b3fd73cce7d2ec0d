// The keyboard, and what a screen reader is given.
import assert from "node:assert/strict";
import axe from "axe-core";
import {
  chooseFile,
  fillNewGame,
  newGame,
  open,
  pageTest,
  painted,
  phone,
  pointOf,
  press,
  sees,
} from "./steps.js";

const hears = (page, text) => sees(page, "#spoken-aside p", text);

async function assertEnterPlaysOutlined(page) {
  const outline = await painted(page, "--accent");
  assert.ok(outline.pixels > 0, "no cell is outlined");
  await page.keyboard.press("Enter");
  await page.mouse.move(...outline.middle);
  assert.match(await page.getAttribute("#board", "title"), /: player \d$/);
}

pageTest(
  "an error names its field, stands in view beside it, and takes the focus",
  async (page) => {
    for (const [fields, message] of [
      [{ winLength: "0" }, "In a row must be from 1 to 2,000,000,000."],
      [{ rows: "3.5" }, "Rows must be a whole number"],
      [{ who: "mixed", computer: "3" }, "The computer's seats must be from 1 to 2"],
    ]) {
      await fillNewGame(page, "Classic", fields);
      await press(page, "Start");
      await sees(page, ".field:has(:focus[aria-invalid=true]) [role=alert]", message);
      const id = await page.getAttribute(":focus", "aria-describedby");
      const { y, height } = await page.locator(`#${id}`).boundingBox();
      assert.ok(y >= 0 && y + height <= 380);
      await page.keyboard.press("Escape");
    }
  },
  { viewport: { width: 600, height: 380 } },
);

pageTest("the rules, the cell on entering and a repeated refusal are announced", async (page) => {
  await newGame(page, "Five in a row");
  await hears(page, /15\s×\s15\s· 2\splayers\s· 5\sin\sa\srow/);
  await page.locator("#share").press("Tab");
  await hears(page, "Row 7, column 7: free");
  for (let i = 0; i < 3; i++) await page.keyboard.press("Enter");
  await page.locator("#spoken-aside p", { hasText: "is taken" }).nth(1).waitFor();
});

pageTest("Enter plays the outlined cell", async (page) => {
  await newGame(page, "Classic", { rows: "100", cols: "100" });
  await page.locator("#board").press("Shift+ArrowRight");
  await page.mouse.move(...(await pointOf(page, 0, 0)));
  await assertEnterPlaysOutlined(page);
  for (const key of ["ArrowUp", "ArrowRight", "Shift+ArrowLeft", "+", "+", "+", "+"])
    await page.keyboard.press(key);
  await assertEnterPlaysOutlined(page);
  await page.mouse.move(700, 600);
  await page.mouse.down();
  await page.mouse.move(50, 100);
  await page.mouse.up();
  await assertEnterPlaysOutlined(page);
  await page.click("#hint");
  await sees(page, "#notice", "Hint: row");
  const [row, col] = (await page.textContent("#notice-text")).match(/\d+/g);
  await assertEnterPlaysOutlined(page);
  await sees(page, "#attempt", `4 of 4: player 2 at (${row}, ${col})`);
});

pageTest("a cell can be chosen through the accessibility tree alone", async (page) => {
  await newGame(page, "Classic");
  const browser = await page.context().newCDPSession(page);
  async function find(name) {
    await page.getByRole("button", { name }).waitFor();
    const { nodes } = await browser.send("Accessibility.getFullAXTree");
    return nodes.find((node) => node.role?.value === "button" && node.name.value === name);
  }
  const { backendDOMNodeId } = await find("Row 2, column 1: free");
  const { object } = await browser.send("DOM.resolveNode", { backendNodeId: backendDOMNodeId });
  const functionDeclaration = "function () { this.click(); }"; // a button's default action
  await browser.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
  await sees(page, "[role=status]", "player 1 at (2, 1)");
  assert.equal((await find("Row 2, column 1: player 1")).backendDOMNodeId, backendDOMNodeId);
});

for (const [name, options] of [
  ["a desktop, light", {}],
  ["a phone, dark", { ...phone, colorScheme: "dark" }],
]) {
  pageTest(
    `axe-core finds nothing on ${name}`,
    async (page) => {
      await page.evaluate(axe.source);
      async function check(selector) {
        await page.locator(selector).first().waitFor();
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
          [],
        );
        await page.keyboard.press("Escape");
      }
      await check("#cells button");
      await open(page, "(900, 1, [[1, 0, 0], [1, 0, 1], [1, 0, 2], [1, 1, 1]])");
      await check("[role=option]");
      for (const button of ["games", "open", "share", "go", "go-attempt"]) {
        await page.click(`#${button}`);
        await check("dialog[open]");
      }
      await fillNewGame(page, "Classic", { who: "mixed", rows: "0" });
      await press(page, "Start");
      await check("[aria-invalid]");
      await chooseFile(page, "1 0 0");
      await check("#rules-dialog[open]");
      await chooseFile(page, "(3, 2, [])\n(4, 2, [])");
      await check("#choice-dialog[open]");
    },
    options,
  );
}
