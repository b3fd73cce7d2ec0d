import assert from "node:assert/strict";
import {
  click,
  fillNewGame,
  judgeSaved,
  newGame,
  pageTest,
  paste,
  pointOf,
  reload,
  sees,
} from "./steps.js";

pageTest(
  "two people play to a win, past a refusal, and the command judges the saved file",
  async (page) => {
    await newGame(page, "Classic", { computer: "" });
    await click(page, [0, 0], [0, 0]);
    await sees(page, "#notice", "Invalid move: cell (0, 0) is taken by player 1.");
    await sees(page, "[role=status]", "Player 2 to move (ring)");
    await click(page, [1, 0], [0, 1], [1, 1], [0, 2]);
    await sees(page, "[role=status]", "1 won");
    assert.equal(await judgeSaved(page), "1 won on move 5 at (0, 2), 0 refused\n");
    await page.click("#undo");
    await sees(page, "#turn", "Player 1 to move");
    await page.click("#hint");
    await sees(page, "#notice", "Hint: row 0, column 2.");
    await page.click("#redo");
    await sees(page, "#turn", "1 won");
  },
);

pageTest(
  "the computer replies, undo returns to the person, and a reload keeps it all",
  async (page) => {
    await click(page, [0, 0]);
    await sees(page, "#attempt", "2 of 2: player 2 at (1, 1). Continue.");
    await page.click("#undo");
    await sees(page, "#attempt", "Before attempt 1 of 2.");
    await reload(page);
    await sees(page, "#attempt", "Before attempt 1 of 2.");
    await click(page, [2, 2]);
    await sees(page, "#attempt", "2 of 2: player 2 at (1, 1)");
  },
);

pageTest("the far corner is exact, by keyboard and by mouse", async (page) => {
  await newGame(page, "10⁹ × 10⁹", { computer: "", players: "10^5" });
  await page.locator("#board").press("g");
  await page.keyboard.type("10^9 - 1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("999999999\n");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await sees(page, "#attempt", "player 1 at (999999999, 999999998)");
  const box = await page.locator("#board").boundingBox();
  const corner = [box.x + box.width - 12, box.y + box.height - 12];
  await page.mouse.move(...corner);
  await page.mouse.wheel(0, 100);
  await page.mouse.click(...corner);
  await sees(page, "#attempt", "player 2 at (999999999, 999999999)");
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(600, 600, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(...corner);
  assert.match(
    await page.getAttribute("#board", "title"),
    /^Row 99999998\d, column 99999998\d: free/,
  );
  await page.click("#last");
  await page.mouse.click(...corner);
  await sees(page, "#notice", "(999999999, 999999999) is taken by player 2");
  await sees(page, "#attempt", "2 of 2");
});

pageTest(
  "a finger taps and pinches",
  async (page) => {
    await page.touchscreen.tap(...(await pointOf(page, 0, 2)));
    await sees(page, "#attempt", "2 of 2");
    const picture = () => page.locator("#board").screenshot();
    const before = await picture();
    const [x, y] = await pointOf(page, 1, 1);
    const touch = await page.context().newCDPSession(page);
    for (const [type, gap] of [
      ["touchStart", 100],
      ["touchMove", 60],
      ["touchEnd", 0],
    ]) {
      const touchPoints = gap
        ? [
            { x: x - gap, y },
            { x: x + gap, y },
          ]
        : [];
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.notDeepEqual(await picture(), before);
    await sees(page, "#attempt", "2 of 2");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
);

pageTest("the computer takes over in the middle of a game", async (page) => {
  await paste(page, "(3, 2, [[1, 0, 0], [2, 2, 2]])");
  await page.click("#undo");
  await page.click("#new");
  await page.fill("[name=computer]", "2");
  await page.getByRole("button", { name: "Seats only" }).click();
  await sees(page, "#attempt", "2 of 2: player 2 at (1, 1)");
  await page.click("#back");
  await sees(page, "#turn", "Player 2 is paused");
});

pageTest("bad rules and seats are explained", async (page) => {
  for (const [fields, message] of [
    [{ rows: "3.5" }, "Rows: expected a whole"],
    [{ players: "0" }, "players must be from 1"],
    [{ computer: "3" }, "seats must be from 1 to 2"],
  ]) {
    await fillNewGame(page, "Classic", fields);
    await page.click("#new-dialog .primary");
    await sees(page, "#new-dialog [role=alert]", message);
    await page.keyboard.press("Escape");
  }
});
