// A short run in Firefox, which Playwright cannot drive as Debian builds it.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath, serve } from "./browser.js";

test("Firefox plays, keeps games and opens a link", { timeout: 300_000 }, async (context) => {
  const server = await serve();
  context.after(() => server.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath(process.env.FIREFOX ?? "firefox-esr"),
    defaultViewport: { width: 1200, height: 760 },
    timeout: 120_000,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  const sees = (selector, text) =>
    page.waitForFunction(
      (selector, text) => document.querySelector(selector)?.textContent.includes(text),
      {},
      selector,
      text,
    );

  const address = server.resolvedUrls.local[0];
  await page.goto(address);
  await sees("#turn", "Player 1 to move");
  await page.click("#board");
  await sees("#attempt", "2 of 2: player 2");
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.reload();
  await sees("#attempt", "2 of 2: player 2");

  const game = encodeURIComponent('{"n":1e9,"k":2,"moves":[[1,999999999,0],[1,0,0]]}');
  await page.evaluate((fragment) => (location.hash = fragment), `#at=1&game=${game}`);
  await sees("#attempt", "1 of 2: player 1 at (999999999, 0)");
  await page.click("#attempt-2");
  await sees("#attempt", "it is player 2's turn");
  await page.click("#games");
  await sees("#game-list li:nth-child(2)", "Unfinished");
  assert.deepEqual(faults, []);
});
