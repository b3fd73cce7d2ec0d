// Opening games, and finding things in them.
import assert from "node:assert/strict";
import {
  chooseFile,
  click,
  fillIn,
  judgeSaved,
  listedGames,
  open,
  pageTest,
  painted,
  paste,
  press,
  reload,
  sees,
  share,
  site,
} from "./steps.js";

async function giveRules(page, fields) {
  const asked = page.locator("#rules-dialog input:visible");
  await asked.first().waitFor();
  const names = await asked.evaluateAll((inputs) => inputs.map(({ name }) => name));
  await fillIn(page, fields);
  await page.click("#rules-dialog .primary");
  return names.join();
}

// Waits until the list's selected row is that attempt, and wholly in view.
function listShows(page, number) {
  return page.waitForFunction((number) => {
    const list = document.querySelector("#attempts").getBoundingClientRect();
    const row = document
      .querySelector(`#attempt-${number}[aria-selected=true]`)
      ?.getBoundingClientRect();
    return row && row.top >= list.top && row.bottom <= list.bottom + 1;
  }, number);
}

function longGame(length, refused) {
  let made = 0;
  const moves = Array.from({ length }, (_, i) =>
    refused.includes(i + 1) ? [9, i, 5] : [(made++ % 7) + 1, 999_000_000 + i, i * 1999],
  );
  return JSON.stringify({ n: 1e9, k: 7, moves });
}

pageTest("a pasted example opens at its start, and each attempt comes into view", async (page) => {
  const moves =
    "(1,5,5), (1,900,0), (2,700,700), (1,5,6), (2,10**12,0), (2,9,9), (1,5,7), (2,400,9)";
  await paste(page, `Input: (1000, 2, [${moves}])\nExpected Output: []`);
  await sees(page, "#attempt", "Before attempt 1 of 8");
  await sees(page, "#refusals", "3 refusals");
  for (const text of ["it is player 2's turn", "the board has rows 0 to 999", "Game Over"]) {
    await press(page, "Next refusal");
    await sees(page, "#attempt", text);
    assert.ok((await painted(page, "--fault")).pixels > 50, text);
  }
  await press(page, "Go to the win");
  await sees(page, "#attempt", "7 of 8: player 1 at (5, 7). 1 won: line from (5, 5) to (5, 7)");
  await page.getByRole("option", { name: "3 2 (700, 700) Continue" }).click();
  await page.keyboard.press("ArrowDown");
  await sees(page, "#attempt", "4 of 8");
});

pageTest("five refusals can be found among 200,000 attempts", async (page) => {
  const refused = [2, 777, 100_000, 100_001, 199_999];
  await open(page, longGame(200_000, refused));
  await sees(page, "#refusals", "5 refusals");
  for (const number of refused.toReversed()) {
    await press(page, "Previous refusal");
    await listShows(page, number);
  }
  assert.equal(await page.getAttribute("#previous-refusal", "aria-disabled"), "true");
  await press(page, "Last attempt");
  await listShows(page, 200_000);
  await press(page, "First attempt");
  await listShows(page, 1);
  await page.click("#go-attempt");
  await page.keyboard.type("123,456\n");
  await listShows(page, 123_456);
  assert.ok((await page.getByRole("option").count()) < 40);
});

pageTest("a list that is taller than a browser allows scrolls to both ends", async (page) => {
  await open(page, longGame(400_000, []));
  await listShows(page, 400_000);
  await page.$eval("#attempts", (list) => (list.scrollTop = 0));
  await page.click("#attempt-1");
  await listShows(page, 1);
  await page.$eval("#attempts", (list) => (list.scrollTop = list.scrollHeight));
  await page.click("#attempt-400000");
  await sees(page, "#attempt", "400,000 of 400,000");
});

pageTest("only the rules that a file lacks are asked for", async (page) => {
  await chooseFile(page, "player,row,col\n1,0,0\n2,4,6\n", "moves.csv");
  const all = await giveRules(page, { rows: "5", cols: "7", players: "2", winLength: "4" });
  assert.equal(all, "rows,cols,players,winLength");
  await sees(page, "#rules", /5\s×\s7\s· 2\splayers\s· 4\sin/);
  await sees(page, "#attempt", "2 of 2: player 2 at (4, 6). Continue");
  await chooseFile(page, '{"n": 9, "win_length": 5, "moves": [[1, 0, 0]]}');
  assert.equal(await giveRules(page, { players: "3" }), "players,winLength");
  await sees(page, "#rules", /9\s×\s9\s· 3\splayers\s· 5\sin/);
  await chooseFile(page, "k = 4\nplayer,row,col\n1,0,0\n");
  assert.equal(await giveRules(page, { rows: "6" }), "rows,cols,winLength");
  await sees(page, "#rules", /6\s×\s6\s· 4\splayers/);
});

pageTest("players' IDs and a file's name are shown as text, and kept", async (page) => {
  await chooseFile(page, "player,row,col\n<b>Ann,0,0\nEve,1,1\n", "<i>x.csv");
  await giveRules(page, { rows: "3", players: "<b>Ann, 17" });
  await sees(page, "#attempt", "Eve at (1, 1). Invalid move: no player has that ID");
  await click(page, [2, 2]);
  await reload(page);
  await sees(page, "#turn", "<b>Ann to move");
  await page.click("#hint");
  await sees(page, "#notice", "Hint: row");
  assert.match((await listedGames(page))[0], /<i>x\.csv/);
  assert.equal(await page.locator("b, i").count(), 0);
  assert.equal(await judgeSaved(page), "unfinished, 1 refused\n");
  await page.goto(await share(page));
  await sees(page, "#name", "From a link");
  await sees(page, "#attempt", "3 of 3: player 17 at (2, 2)");
});

pageTest("a bad file gets the command's message and its name", async (page) => {
  await chooseFile(page, '{"n": 3, "k": 2, "moves": [[1, 0', "cut.json");
  await sees(page, "#open-dialog [role=alert]", /^cut\.json:1:\d+: expected/);
  await page.keyboard.press("Escape");
  await chooseFile(page, "player,row,col\n1,0,0\n2,O,1\n", "typo.csv");
  await giveRules(page, { rows: "3", players: "2" });
  await sees(
    page,
    "#rules-dialog [role=alert]",
    /^typo\.csv:3:3: expected a whole number for the row/,
  );
});

pageTest("any game of several can be chosen", async (page) => {
  const games = Array.from(
    { length: 70 },
    (_, i) => `{"n": 99, "k": 2, "moves": [[1, ${i + 1}, 0]]}`,
  );
  await chooseFile(page, games.join("\n"), "all.jsonl");
  await page.getByRole("button", { name: /^Game 2 / }).click();
  await sees(page, "#attempt", "player 1 at (2, 0)");
  await chooseFile(page, games.join("\n"), "all.jsonl");
  await fillIn(page, { number: "70" });
  await page.keyboard.press("Enter");
  await sees(page, "#attempt", "player 1 at (70, 0)");
  await sees(page, "#name", "all.jsonl, game 70");
});

pageTest("a dropped file and a pasted link open, and a damaged link says so", async (page) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["(5, 3, [[1, 4, 4], [2, 0, 0]])"], "dropped.txt"));
    return transfer;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await sees(page, "#name", "dropped.txt");
  await page.click("#back");
  const link = await share(page);
  await paste(page, link);
  await sees(page, "#name", "From a link");
  for (const cut of [link.slice(0, -1), link.slice(0, -3), `${site.address}#at=1&ga`]) {
    await page.goto(cut);
    await sees(page, "#notice", "The link is cut off");
    await page.click("#dismiss");
  }
  await page.goto(`${site.address}#game={"n":0,"k":2,"moves":[]}`);
  await sees(page, "#notice", "The link holds no game");
  await sees(page, "#attempt", "1 of 2: player 1 at (4, 4)");
});

pageTest("IDs may have leading zeros, or spaces between them", async (page) => {
  for (const [players, first, second] of [
    ["001,002", "001", "002"],
    ["X O", "X", "O"],
  ]) {
    await chooseFile(page, `player,row,col\n${first},0,0\n${second},1,1\n`, "ids.csv");
    await giveRules(page, { rows: "3", players });
    await sees(page, "#attempt", `${second} at (1, 1). Continue`);
  }
});

pageTest("a link opens from within a sentence", async (page) => {
  await open(page, "(5, 3, [[1, 4, 4]])");
  await paste(page, `Look at this: <${await share(page)}>. Thanks!`);
  await sees(page, "#name", "From a link");
});
