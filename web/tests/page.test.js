// Playing, by mouse and by touch.
import assert from "node:assert/strict";
import {
  anotherTab,
  click,
  fillIn,
  fillNewGame,
  judgeSaved,
  listedGames,
  letComputerTake,
  newGame,
  open,
  pageTest,
  painted,
  phone,
  pointOf,
  press,
  reload,
  sees,
} from "./steps.js";

pageTest("two people play to a win, past a refusal, and play again", async (page) => {
  await newGame(page, "Classic");
  await click(page, [0, 0], [0, 0]);
  await sees(page, "#notice", "Invalid move: cell (0, 0) is taken by player 1.");
  await sees(page, "[role=status]", "Player 2 to move (ring)");
  await click(page, [1, 0], [0, 1], [1, 1], [0, 2]);
  await sees(page, "[role=status]", "line from (0, 0) to (0, 2). Player 1 won");
  assert.equal(await judgeSaved(page), "1 won on move 5 at (0, 2), 0 refused\n");
  await page.click("#undo");
  await page.click("#hint");
  await sees(page, "#notice", "Hint: row 0, column 2.");
  await page.click("#redo");
  await press(page, "Play again");
  await sees(page, "#attempt", "Pick a cell");
  assert.match((await listedGames(page)).join(), /Player 1 won/);
});

pageTest(
  "the computer replies, undo returns to the person, and a reload keeps it all",
  async (page) => {
    await click(page, [0, 0]);
    await sees(page, "#attempt", "2 of 2: player 2 at (1, 1). Continue.");
    await page.click("#undo");
    await reload(page);
    await sees(page, "#attempt", "Before attempt 1 of 2.");
    await click(page, [2, 2]);
    await sees(page, "#attempt", "2 of 2: player 2 at (1, 1)");
    await sees(page, "#notice", "This is a variation");
  },
);

pageTest("the far corner is exact, by keyboard and by mouse", async (page) => {
  await newGame(page, "10⁹ × 10⁹", { players: "10^5" });
  await page.locator("#board").press("g");
  await page.keyboard.type("10^9 - 1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("999,999,999\n");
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
  await page.click("#last-move");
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
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
  phone,
);

pageTest("the computer takes over in the middle of a game", async (page) => {
  await open(page, "(3, 2, [[1, 0, 0], [2, 2, 2]])");
  await page.click("#undo");
  await letComputerTake(page, "2");
  await sees(page, "#attempt", "2 of 2: player 2 at (1, 1)");
  await page.click("#back");
  await sees(page, "#turn", "Player 2 is paused");
  assert.equal((await listedGames(page)).length, 2);
});

pageTest("the end says who won", async (page) => {
  await open(page, "(3, 2, [[1,0,0], [2,1,0], [1,0,1], [2,1,1], [1,0,2]])");
  for (const [seats, result] of [
    ["2", "You won"],
    ["1", "The computer won"],
    ["1,2,1-2", "Player 1 won"],
  ]) {
    await letComputerTake(page, seats);
    await sees(page, "#turn", result);
  }
  await open(page, "(1, 2, [[1, 0, 0]])");
  await sees(page, "#turn", /^Draw$/);
  assert.ok(await page.isVisible("#again"));
});

pageTest("three friends get three seats, and the computer's moves are summed up", async (page) => {
  await page.click("#new");
  await press(page, "Three on 7 × 7");
  await press(page, "Start");
  await sees(page, "#rules", /3\splayers\s· 3\sin\sa\srow$/);
  await click(page, [1, 1]);
  await sees(page, "#turn", "Player 2 to move");
  const one = await painted(page, "--glow");
  await letComputerTake(page, "2,3");
  await sees(page, "#summary", /made 2 moves: player 2 at \(\d, \d\), player 3 at/);
  assert.ok((await painted(page, "--glow")).pixels > 1.6 * one.pixels);
});

pageTest("a double click on a dialog's button plays no move", async (page) => {
  await fillNewGame(page, "Five in a row");
  const { x, y } = await page.locator("#new-dialog .primary").boundingBox();
  // With the events' own times, since a busy machine could part the clicks.
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const event = { type, x: x + 20, y: y + 20, button: "left", clickCount };
      await input.send("Input.dispatchMouseEvent", {
        ...event,
        timestamp: start + clickCount / 10,
      });
    }
    await sees(page, "#rules", /15\s×/);
  }
  assert.match(await page.textContent("#attempt"), /Pick a cell/);
  await page.mouse.click(x + 40, y + 20);
  await sees(page, "#attempt", "1 of 1");
});

pageTest(
  "on a phone a notice covers neither the header nor the board",
  async (page) => {
    await newGame(page, "Classic");
    for (let i = 0; i < 2; i++) await page.touchscreen.tap(...(await pointOf(page, 0, 0)));
    await sees(page, "#notice", "is taken");
    const [notice, board] = [
      await page.locator("#notice").boundingBox(),
      await page.locator("#board").boundingBox(),
    ];
    assert.ok(notice.y >= board.y + board.height && notice.y + notice.height <= 621);
    const flash = await page.$eval(
      "#board",
      (board) => getComputedStyle(board).webkitTapHighlightColor,
    );
    assert.equal(flash, "rgba(0, 0, 0, 0)");
  },
  phone,
);

pageTest("a worker that fails to load is reported, and tried again", async (first) => {
  await first.context().route("**/worker-*", (route) => route.abort());
  const page = await anotherTab(first);
  await click(page, [0, 0]);
  await sees(page, "#turn", "The computer could not start");
  await page.context().unroute("**/worker-*");
  await sees(page, "#attempt", "2 of 2");
});

pageTest("the view's controls are there only when they are needed", async (page) => {
  assert.ok(await page.isHidden("#view"));
  await newGame(page, "Five in a row");
  assert.ok(await page.isHidden("#view"));
  await page.locator("#board").press("+");
  await page.click("#fit");
  assert.ok(await page.isHidden("#view"));
  await page.evaluate(() => {
    window.labels = new Set();
    CanvasRenderingContext2D.prototype.fillText = (text) => window.labels.add(text);
  });
  await newGame(page, "Classic", { rows: "50", cols: "58" });
  await page.click("#fit");
  await page.waitForFunction(() => ["0", "49", "57"].every((label) => window.labels.has(label)));
  assert.ok(await page.isVisible("#go"));
});

pageTest("on a board too large to fit, Fit shows all the marks", async (page) => {
  await open(page, "(10^9, 2, [[1, 500, 500], [2, 530, 540]])");
  await page.click("#fit");
  await page.mouse.move(400, 400);
  const [row, col] = (await page.getAttribute("#board", "title")).match(/\d+/g);
  assert.ok(Math.abs(row - 515) <= 2 && Math.abs(col - 520) <= 2, `${row}, ${col}`);
  assert.ok((await painted(page, "--glow")).pixels > 0);
});

pageTest("rules that nobody can win get a warning", async (page) => {
  await fillNewGame(page, "Classic", { winLength: "4" });
  await sees(page, "#unwinnable", "4 in a row do not fit");
  await fillIn(page, { winLength: "3", players: "4" });
  assert.equal(await page.textContent("#unwinnable"), "");
  await fillIn(page, { players: "5" });
  await press(page, "Start");
  await sees(page, "#warning", "no player gets more than 2 marks");
});

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `twelve players and the winning line stand out, ${colorScheme}`,
    async (page) => {
      const moves = Array.from({ length: 25 }, (_, i) => [
        (i % 12) + 1,
        i % 12,
        Math.floor(i / 12),
      ]);
      await open(page, JSON.stringify({ n: 12, k: 12, moves }));
      assert.ok((await painted(page, "--win")).pixels > 400);
      const colours = [];
      for (let played = 0; played < 12; played++) {
        await page.locator("#slider").fill(String(played));
        colours.push(
          await page.$eval("#badge", (badge) => [
            ...badge.getContext("2d").getImageData(48, 12, 1, 1).data,
          ]),
        );
      }
      for (const [i, a] of colours.entries()) {
        for (const b of colours.slice(0, i))
          assert.ok(Math.hypot(...a.map((part, j) => part - b[j])) > 45, `${a} and ${b}`);
      }
    },
    { colorScheme },
  );
}
