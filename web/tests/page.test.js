import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { after, test } from "node:test";
import { chooseFile, newGame, startBrowser } from "./browser.js";

const site = await startBrowser();
after(() => site.stop());

// Any uncaught error, or any request to another place, fails the test.
function pageTest(name, steps, options) {
  test(name, async () => {
    const page = await site.open(options);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(site.address) || faults.push(request.url()),
    );
    const sees = (selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();
    await steps(page, sees);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

// The pixel of a cell on a classic board, which lies in the middle with cells of at most 160.
async function pointOf(page, row, col) {
  const box = await page.locator("#board").boundingBox();
  const size = Math.min(160, box.width / 3.3, box.height / 3.3);
  return [box.x + box.width / 2 + (col - 1) * size, box.y + box.height / 2 + (row - 1) * size];
}

async function click(page, ...cells) {
  for (const [row, col] of cells) await page.mouse.click(...(await pointOf(page, row, col)));
}

async function paste(page, text) {
  await page.click("#open");
  await page.fill("textarea", text);
  await page.getByRole("button", { name: "Replay" }).click();
}

async function reload(page) {
  // A timer set now runs after the page's own, and a read of its store waits for the write.
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    await new Promise((resolve) => {
      indexedDB.open("keyval-store").onsuccess = ({ target }) => {
        target.result.transaction("keyval").objectStore("keyval").count().onsuccess = resolve;
      };
    });
  });
  await page.reload();
}

async function judgeSaved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const command = fileURLToPath(new URL("../../build/inarow", import.meta.url));
  return execFileSync(command, ["judge", "-o", "summary", await download.path()], {
    encoding: "utf8",
  });
}

pageTest(
  "two people play to a win, past a refusal, and the command judges the saved file",
  async (page, sees) => {
    await newGame(page, "Classic", { computer: "" });
    await click(page, [0, 0], [0, 0]);
    await sees("#notice", "Invalid move: cell (0, 0) is taken by player 1.");
    await sees("[role=status]", "Player 2 to move (ring)");
    await click(page, [1, 0], [0, 1], [1, 1], [0, 2]);
    await sees("[role=status]", "1 won");
    assert.equal(await judgeSaved(page), "1 won on move 5 at (0, 2), 0 refused\n");
    await page.click("#undo");
    await sees("#turn", "Player 1 to move");
    assert.equal(await judgeSaved(page), "unfinished, 0 refused\n");
    await page.click("#hint");
    await sees("#notice", "Hint: row 0, column 2.");
    await page.click("#redo");
    await sees("#turn", "1 won");
  },
);

pageTest(
  "the computer replies, undo returns to the person, and a reload keeps it all",
  async (page, sees) => {
    await click(page, [0, 0]);
    await sees("#attempt", "2 of 2: player 2 at (1, 1). Continue.");
    await page.click("#undo");
    await sees("#attempt", "Before attempt 1 of 2.");
    await reload(page);
    await sees("#attempt", "Before attempt 1 of 2.");
    await click(page, [2, 2]);
    await sees("#attempt", "2 of 2: player 2 at (1, 1)");
  },
);

pageTest("the far corner is exact, by keyboard and by mouse", async (page, sees) => {
  await newGame(page, "10⁹ × 10⁹", { computer: "", players: "10^5" });
  await page.locator("#board").press("g");
  await page.keyboard.type("10^9 - 1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("999999999\n");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await sees("#attempt", "player 1 at (999999999, 999999998)");
  const box = await page.locator("#board").boundingBox();
  const corner = [box.x + box.width - 12, box.y + box.height - 12];
  await page.mouse.move(...corner);
  await page.mouse.wheel(0, 100);
  await page.mouse.click(...corner);
  await sees("#attempt", "player 2 at (999999999, 999999999)");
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
  await sees("#notice", "(999999999, 999999999) is taken by player 2");
  await sees("#attempt", "2 of 2");
});

pageTest(
  "a finger taps and pinches",
  async (page, sees) => {
    await page.touchscreen.tap(...(await pointOf(page, 0, 2)));
    await sees("#attempt", "2 of 2");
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
    await sees("#attempt", "2 of 2");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
);

pageTest(
  "a replay shows each status and reason, and playing on loses nothing",
  async (page, sees) => {
    await paste(
      page,
      "Input: (3, 2, [(1, 0, 0), (1, 1, 1), (2, 10**12, 0), (2, 1, 0)])\nExpected Output: []",
    );
    await page.click("#back");
    await sees(
      "#attempt",
      "3 of 4: player 2 at (1000000000000, 0). Invalid move: the board has rows 0 to 2",
    );
    await page.locator("#slider").fill("2");
    await sees("#attempt", "Invalid move: it is player 2's turn.");
    assert.equal(await judgeSaved(page), "unfinished, 2 refused\n");
    await click(page, [2, 2]);
    await sees("#attempt", "3 of 3: player 2 at (2, 2)");
    await page.click("#bring-back");
    await sees("#attempt", "2 of 4");
  },
);

pageTest("a long game opens, is too long for a link, and survives a reload", async (page, sees) => {
  const moves = Array.from({ length: 200_000 }, (_, i) => [(i % 7) + 1, 999_000_000 + i, i * 4999]);
  await chooseFile(page, `\uFEFF${JSON.stringify({ n: 1e9, k: 7, moves })}`);
  await sees("#attempt", "200,000 of 200,000");
  await page.click("#share");
  await sees("#notice", "too long for a link");
  await reload(page);
  await sees("#attempt", "200,000 of 200,000");
});

pageTest(
  "a link carries a game, and a bad link or file leaves the game alone",
  async (page, sees) => {
    await paste(page, "(5, 3, [[1, 4, 4]])");
    await page.click("#share");
    const link = await page.inputValue("[name=link]");
    await page.keyboard.press("Escape");
    const friend = await site.open({}, new URL(link).hash);
    assert.match(await friend.textContent("#attempt"), /player 1 at \(4, 4\)/);
    await friend.close();

    const markup = "<img src=x onerror=alert(1)>";
    for (const text of [
      markup,
      "%E0%A4%A",
      '{"n":0,"k":2,"moves":[]}',
      JSON.stringify({ n: 3, k: 2, moves: [[1, markup, 0]] }),
    ]) {
      await page.goto(`${site.address}#game=${text}`);
      await sees("#notice", "The link holds no game");
      await page.click("#dismiss");
    }
    await chooseFile(page, markup);
    await sees("#open-dialog [role=alert]", "<img");
    assert.equal(await page.locator("img").count(), 1);
    await reload(page);
    await sees("#attempt", "1 of 1: player 1 at (4, 4)");
  },
);

pageTest("a replaced game can be had back after moves and a reload", async (page, sees) => {
  const game = '{"n": 3, "k": 2, "moves": [[1, 2, 1]]}';
  for (const text of [`${game}\r\n${game}`, `[${game}, ${game}]`]) {
    await paste(page, text);
    await sees("#notice", "the first of 2 games");
  }
  await newGame(page, "Classic");
  await click(page, [0, 0]);
  await sees("#attempt", "2 of 2");
  await reload(page);
  await page.click("#open");
  await page.click("#earlier");
  await sees("#attempt", "1 of 1: player 1 at (2, 1)");
});

pageTest("the computer takes over in the middle of a game", async (page, sees) => {
  await paste(page, "(3, 2, [[1, 0, 0], [2, 2, 2]])");
  await page.click("#undo");
  await page.click("#new");
  await page.fill("[name=computer]", "2");
  await page.getByRole("button", { name: "Seats only" }).click();
  await sees("#attempt", "2 of 2: player 2 at (1, 1)");
  await page.click("#back");
  await sees("#turn", "Player 2 is paused");
});

pageTest("bad rules and seats are explained", async (page, sees) => {
  for (const [fields, message] of [
    [{ rows: "3.5" }, "Rows: expected a whole"],
    [{ players: "0" }, "players must be from 1"],
    [{ computer: "3" }, "seats must be from 1 to 2"],
  ]) {
    await newGame(page, "Classic", fields);
    await sees("#new-dialog [role=alert]", message);
    await page.keyboard.press("Escape");
  }
});
