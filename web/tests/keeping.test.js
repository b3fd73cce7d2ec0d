// No game is lost.
import assert from "node:assert/strict";
import {
  anotherTab,
  chooseFile,
  click,
  dialogsClosed,
  judgeSaved,
  letComputerTake,
  listedGames,
  mayLeave,
  newGame,
  pageTest,
  press,
  released,
  reload,
  reopen,
  sees,
  share,
  site,
} from "./steps.js";

const links = released("page-links.txt").trim().split("\n");
const win = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0, 2],
];

async function twoPeoplePlay(page, ...cells) {
  await newGame(page, "Classic");
  await click(page, ...cells);
  await sees(page, "#attempt", `${cells.length} of ${cells.length}`);
}

async function assertListed(page, ...patterns) {
  const games = await listedGames(page);
  assert.equal(games.length, patterns.length, games.join("\n"));
  patterns.forEach((pattern, i) => assert.match(games[i], pattern));
}

async function deleteGame(page, text) {
  await page.click("#games");
  const row = page.locator("#game-list li").filter({ hasText: text });
  await row.getByRole("button", { name: "Delete" }).click();
  await press(page, "Delete for good");
  await page.locator("#delete-dialog").waitFor({ state: "hidden" });
  await page.keyboard.press("Escape");
}

// Writes the slots as a tab of the release does.
function writeReleased(page, slots) {
  return page.evaluate(
    (slots) =>
      new Promise((resolve) => {
        indexedDB.open("keyval-store").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("keyval", "readwrite");
          for (const key in slots) transaction.objectStore("keyval").put(slots[key], key);
          transaction.oncomplete = () => resolve();
        };
      }),
    slots,
  );
}

// Has the store refuse the moves of any game, as a full one does.
function setFull(page, isFull) {
  return page.evaluate((isFull) => {
    const put = (window.put ??= IDBObjectStore.prototype.put);
    IDBObjectStore.prototype.put = function (value, key) {
      if (!isFull || this.name !== "moves") return put.call(this, value, key);
      this.transaction.abort();
      throw new DOMException("", "QuotaExceededError");
    };
  }, isFull);
}

pageTest("a link that is opened twice is kept once, beside one's own game", async (page) => {
  await twoPeoplePlay(page, [2, 1]);
  for (let i = 0; i < 2; i++) {
    await page.goto(site.address + links[1]);
    await page.waitForURL(site.address);
    await sees(page, "#attempt", "6 of 6");
  }
  const year = new Date().getFullYear();
  await assertListed(
    page,
    /^7 × 8 · 3 players · 4 in a row From a link Unfinished · 6 attempts/,
    new RegExp(`^3 × 3 · 2 players · 3 in a row Unfinished · 1 attempt · .*${year}`),
  );
  await reopen(page, /3\s×\s3/);
  await sees(page, "#attempt", "1 of 1: player 1 at (2, 1)");
});

pageTest("looking in one tab keeps the moves of another", async (first) => {
  await twoPeoplePlay(first, [0, 0], [1, 0]);
  await first.waitForFunction(mayLeave);
  const second = await anotherTab(first);
  await click(second, [0, 1], [1, 1]);
  await second.waitForFunction(mayLeave);
  await first.bringToFront();
  await first.click("#back");
  await first.click("#forward");
  await assertListed(first, /4 attempts/);
  for (const tab of [second, first]) {
    await tab.reload();
    await sees(tab, "#attempt", "4 of 4");
  }
});

pageTest("two tabs that make different moves keep a game each", async (first) => {
  await twoPeoplePlay(first, [0, 0]);
  await first.waitForFunction(mayLeave);
  const second = await anotherTab(first);
  await click(second, [1, 1]);
  await second.waitForFunction(mayLeave);
  await click(first, [2, 2]);
  await sees(first, "#notice", "Another tab has changed this game");
  await assertListed(first, /2 attempts/, /2 attempts/);
  await reload(second);
  await sees(second, "#attempt", "2 of 2: player 2 at (1, 1)");
  await reload(first);
  await sees(first, "#attempt", "2 of 2: player 2 at (2, 2)");
});

pageTest("a move from an earlier position starts a variation", async (page) => {
  await twoPeoplePlay(page, ...win);
  await page.locator("#slider").fill("1");
  await click(page, win[1]);
  await sees(page, "#attempt", "2 of 5");
  await click(page, [2, 2]);
  await sees(page, "#notice", "The original is kept");
  await reload(page);
  await sees(page, "#attempt", "3 of 3: player 1 at (2, 2)");
  await assertListed(page, /Variation from attempt 3 Unfinished/, /Player 1 won · 5 attempts/);
  await reopen(page, "won");
  await sees(page, "#attempt", "2 of 5");
});

pageTest("a file and a link hold the whole game, and the link its position", async (page) => {
  await twoPeoplePlay(page, ...win);
  await page.click("#back");
  await page.click("#undo");
  assert.equal(await judgeSaved(page), "1 won on move 5 at (0, 2), 0 refused\n");
  const friend = await site.profile();
  const theirs = await friend.newPage();
  await theirs.goto(await share(page));
  await sees(theirs, "#attempt", "3 of 5");
  await friend.close();
});

pageTest("a long game survives a reload as soon as it is seen", async (page) => {
  await twoPeoplePlay(page, [0, 0]);
  const moves = Array.from({ length: 200_000 }, (_, i) => [(i % 7) + 1, 999_000_000 + i, i * 4999]);
  await page.evaluate(() => {
    const attempt = document.querySelector("#attempt");
    new MutationObserver(() => location.reload()).observe(attempt, { childList: true });
  });
  await Promise.all([
    page.waitForEvent("load"),
    chooseFile(page, `\uFEFF${JSON.stringify({ n: 1e9, k: 7, moves })}`),
  ]);
  await sees(page, "#attempt", "200,000 of 200,000");
  await page.click("#share");
  await sees(page, "#notice", "too long for a link");
});

pageTest(
  "a game is deleted only when that is confirmed, and another tab can play on",
  async (page) => {
    await twoPeoplePlay(page, [0, 0]);
    await page.waitForFunction(mayLeave);
    const second = await anotherTab(page);
    await page.bringToFront();
    await page.click("#games");
    await press(page, "Delete");
    await press(page, "Keep it");
    await page.keyboard.press("Escape");
    await assertListed(page, /1 attempt/);
    await deleteGame(page, /1\sattempt/);
    await sees(page, "#attempt", "Pick a cell");
    await reload(page);
    await assertListed(page);
    await click(second, [1, 1]);
    await second.waitForFunction(mayLeave);
    await assertListed(page, /2 attempts/);
  },
);

pageTest("a full store says so, and drops nothing", async (page) => {
  await twoPeoplePlay(page, [0, 0]);
  await twoPeoplePlay(page, [1, 1], [2, 2]);
  await page.waitForFunction(mayLeave);
  await setFull(page, true);
  await click(page, [0, 1]);
  await sees(page, "#alarm", "storage is full");
  assert.equal(await page.evaluate(mayLeave), false);
  await chooseFile(page, "(5, 2, [])");
  await dialogsClosed(page);
  await assertListed(page, /3 attempts.*Not stored/, /1 attempt/);
  await reopen(page, "Not stored");
  await sees(page, "#attempt", "3 of 3");
  await page.click("#games");
  await page.locator("#games-dialog[open]").waitFor();
  await setFull(page, false);
  await page.getByRole("button", { name: "Delete" }).last().click();
  await press(page, "Delete for good");
  await page.locator("#alarm").waitFor({ state: "hidden" });
  await page.reload();
  await sees(page, "#attempt", "3 of 3");
  await assertListed(page, /3 attempts/);
});

pageTest("a game that exceeds the browser's own quota is reported", async (page) => {
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(site.address).origin;
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  const moves = Array.from({ length: 100_000 }, (_, i) => [1, i * 7919, (i * i) % 999_983]);
  await chooseFile(page, JSON.stringify({ n: 1e9, k: 1, moves }));
  await sees(page, "#alarm", "storage is full");
  await sees(page, "#attempt", "100,000 of 100,000");
});

pageTest("the released page's games open, also those that it writes later", async (page) => {
  await writeReleased(page, JSON.parse(released("page-store.json")));
  await page.reload();
  await sees(page, "#attempt", "3 of 6: player 3 at (5, 4)");
  await page.click("#new");
  assert.equal(await page.inputValue("[name=computer]"), "2,3");
  assert.equal(await page.inputValue("[name=level]"), "normal");
  await page.keyboard.press("Escape");
  await reopen(page, "10⁹");
  await sees(page, "#attempt", "3 of 4: player 2 at (1000000000000, 0). Invalid move");

  await writeReleased(page, JSON.parse(released("page-store.json")));
  assert.equal((await listedGames(page)).length, 2);
  await deleteGame(page, /4\sattempts/);
  await writeReleased(page, JSON.parse(released("page-store-later.json")));
  await reload(page);
  await assertListed(page, /1 attempt/, /9 attempts/, /6 attempts/);
});

pageTest("a released game stays in its slot while the store is full", async (page) => {
  await writeReleased(page, JSON.parse(released("page-store.json")));
  await setFull(page, true);
  for (let i = 0; i < 2; i++) await assertListed(page, /Not stored/, /Not stored/);
  page.once("dialog", (question) => question.accept());
  await reload(page);
  await assertListed(page, /6 attempts/, /4 attempts/);
});

pageTest("released links open, and the same games get links no longer than those", async (page) => {
  for (const [i, attempt] of ["4 of 4: player 2 at (1, 0)", "6 of 6: player 3"].entries()) {
    const tab = await anotherTab(page, links[i]);
    await sees(tab, "#attempt", attempt);
    assert.ok((await share(tab)).length <= (site.address + links[i]).length);
  }
});

pageTest("a list that was left open deletes no move made since", async (page) => {
  await twoPeoplePlay(page, ...win.slice(0, 2));
  await listedGames(page);
  const second = await anotherTab(page);
  await second.click("#games");
  await press(second, "Delete");
  await page.bringToFront();
  await click(page, win[2]);
  await assertListed(page, /3 attempts/);
  await second.bringToFront();
  await press(second, "Delete for good");
  await sees(second, "#delete-dialog [role=alert]", "Another tab has played on");
  await assertListed(page, /3 attempts/);
});

pageTest("a variation keeps an original that another tab has deleted", async (page) => {
  await twoPeoplePlay(page, ...win.slice(0, 4));
  await page.click("#back");
  await listedGames(page);
  await deleteGame(await anotherTab(page), /4\sattempts/);
  await page.bringToFront();
  await click(page, [2, 2]);
  await sees(page, "#notice", "The original is kept");
  assert.equal((await listedGames(page)).filter((game) => /4 attempts/.test(game)).length, 2);
});

pageTest("a deleted game stays deleted when the computer moves first", async (page) => {
  await newGame(page, "Classic");
  await letComputerTake(page, "1");
  await sees(page, "#attempt", "1 of 1");
  await deleteGame(page, /1\sattempt/);
  await sees(page, "#attempt", "Pick a cell");
  await assertListed(page);
});

pageTest("new seats do not change who won", async (page) => {
  await twoPeoplePlay(page, ...win);
  await letComputerTake(page, "1");
  await assertListed(page, /Player 1 won/);
});
