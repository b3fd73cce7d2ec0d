// What the tests do with the page. Each step waits for a condition, and none for a time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { openTab, startBrowser } from "./browser.js";

const patience = Number(process.env.PATIENCE_MS ?? 60_000);

export const site = await startBrowser();
after(() => site.stop());

/** Any uncaught error, or any request to another place, fails the test. */
export function pageTest(name, steps, options) {
  test(name, { timeout: 3 * patience }, async () => {
    const profile = await site.profile(options);
    const faults = [];
    profile.setDefaultTimeout(patience);
    profile.on("weberror", (fault) => faults.push(fault.error().message));
    profile.on("request", (request) => {
      if (!request.url().startsWith(site.address)) faults.push(request.url());
    });
    try {
      await steps(await openTab(profile, site.address));
    } finally {
      await profile.close();
      assert.deepEqual(faults, []);
    }
  });
}

export const anotherTab = (page, fragment = "") => openTab(page.context(), site.address + fragment);

export const released = (name) =>
  readFileSync(new URL(`../../tests/released/${name}`, import.meta.url), "utf8");

export async function sees(page, selector, text) {
  try {
    await page.locator(selector).filter({ hasText: text }).first().waitFor();
  } catch (cause) {
    const found = await page.locator(selector).allTextContents();
    throw new Error(`${selector}: expected ${text}, found ${JSON.stringify(found)}`, { cause });
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const dialogsClosed = (page) =>
  page.waitForFunction(() => !document.querySelector("dialog[open]"));

// The pixel of a cell on a classic board, which lies in the middle with cells of at most 160.
export async function pointOf(page, row, col) {
  const box = await page.locator("#board").boundingBox();
  const size = Math.min(160, box.width / 3.3, box.height / 3.3);
  return [box.x + box.width / 2 + (col - 1) * size, box.y + box.height / 2 + (row - 1) * size];
}

export async function click(page, ...cells) {
  for (const [row, col] of cells) await page.mouse.click(...(await pointOf(page, row, col)));
}

export async function fillIn(page, fields) {
  for (const [name, value] of Object.entries(fields))
    await page.fill(`dialog[open] [name=${name}]`, value);
}

export async function fillNewGame(page, preset, fields = {}) {
  await page.click("#new");
  await press(page, preset);
  const { who = "people", ...texts } = fields;
  await page.check(`[name=who][value=${who}]`);
  await fillIn(page, texts);
}

export async function newGame(page, preset, fields) {
  await fillNewGame(page, preset, fields);
  await press(page, "Start");
  await dialogsClosed(page);
}

export async function letComputerTake(page, computer) {
  await page.click("#new");
  await page.check("[value=mixed]");
  await fillIn(page, { computer });
  await press(page, "Keep the board");
}

export async function paste(page, text) {
  await page.click("#open");
  await page.fill("textarea", text);
  await page.click("#open-dialog .primary");
}

export async function chooseFile(page, text, name = "game.json") {
  await page.click("#open");
  await page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

export async function share(page) {
  await page.click("#share");
  const link = await page.inputValue("[name=link]");
  await page.keyboard.press("Escape");
  return link;
}

/** How many pixels of the board have the colour of a CSS variable, and the middle of them. */
export function painted(page, variable) {
  return page.evaluate(async (variable) => {
    await new Promise(requestAnimationFrame);
    const board = document.querySelector("#board");
    const hex = getComputedStyle(board).getPropertyValue(variable);
    const wanted = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    let [pixels, x, y] = [0, 0, 0];
    for (let i = 0; i < data.length / 4; i++) {
      if (!wanted.every((value, part) => Math.abs(data[4 * i + part] - value) <= 2)) continue;
      [pixels, x, y] = [pixels + 1, x + (i % board.width), y + Math.floor(i / board.width)];
    }
    const { left, top } = board.getBoundingClientRect();
    return { pixels, middle: [left + x / pixels, top + y / pixels] };
  }, variable);
}

export async function open(page, text) {
  await chooseFile(page, text);
  await dialogsClosed(page);
}

export const phone = { viewport: { width: 320, height: 620 }, hasTouch: true, isMobile: true };

export const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));

/** The list is read after all writes, so this also waits for those. */
export async function listedGames(page) {
  await page.click("#games");
  await page.locator("#games-dialog[open]").waitFor();
  const games = await page.locator("#game-list .choice").allInnerTexts();
  await page.keyboard.press("Escape");
  return games.map((game) => game.replaceAll(/\s+/g, " "));
}

export async function reopen(page, text) {
  await page.click("#games");
  await page.locator("#game-list .choice").filter({ hasText: text }).click();
  await dialogsClosed(page);
}

export async function reload(page) {
  await listedGames(page);
  await page.reload();
  await page.locator("#turn:not(:empty)").waitFor();
}

export async function judgeSaved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const command = fileURLToPath(new URL("../../build/inarow", import.meta.url));
  return execFileSync(command, ["judge", "-o", "summary", await download.path()], {
    encoding: "utf8",
  });
}
