// Times the page in Chromium on games of 200,000 moves. Usage: page.js BENCH_EXPORT
import { execFileSync } from "node:child_process";
import { openTab, startBrowser } from "../web/tests/browser.js";

// Runs in the page. The milliseconds from choosing a file until it has been drawn.
async function openFile(text) {
  const files = new DataTransfer();
  files.items.add(new File([text], "game"));
  document.querySelector("#open").click();
  const start = performance.now();
  Object.assign(document.querySelector("#file"), { files: files.files }).dispatchEvent(
    new Event("change"),
  );
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector("#attempt").textContent.startsWith("200,000")) await frame();
  await frame();
  await frame();
  return performance.now() - start;
}

// Runs in the page, with the mouse button held. Drags in a circle, and returns frames a second.
async function drag() {
  const frames = 120;
  const start = performance.now();
  for (let i = 0; i < frames; i++) {
    const [clientX, clientY] = [Math.cos, Math.sin].map((wave) => 400 + 150 * wave(i / 10));
    document
      .querySelector("#board")
      .dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
    await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (performance.now() - start);
}

async function framesASecond(page) {
  await page.mouse.move(550, 400);
  await page.mouse.down();
  const before = await page.locator("#board").screenshot();
  const rate = await page.evaluate(drag);
  if (before.equals(await page.locator("#board").screenshot()))
    throw new Error("The board did not move.");
  await page.mouse.up();
  return rate.toFixed(0);
}

const site = await startBrowser();
console.log(
  "\n| Shape | Players | Open JSON, ms | Open notation, ms | Pan, frames/s | Zoomed out, frames/s |",
);
console.log(`|---${"|--:".repeat(5)}|`);
for (const [shape, players] of [
  ["scattered", 2],
  ["packed", 2],
  ["packed", 100_000],
]) {
  const json = execFileSync(process.argv[2], [shape, players, 200_000], {
    encoding: "utf8",
    maxBuffer: 1e9,
  }).split("\n")[1];
  const { n, k, moves } = JSON.parse(json);
  const other = await openTab(await site.profile(), site.address);
  const notationTime = await other.evaluate(openFile, `(${n}, ${k}, ${JSON.stringify(moves)})`);
  await other.context().close();
  const page = await openTab(await site.profile(), site.address);
  const jsonTime = await page.evaluate(openFile, json);
  if (shape === "packed") {
    // The middle of the square, where marks fill the view.
    await page.click("#go");
    for (const name of ["row", "col"]) await page.fill(`#go-dialog [name=${name}]`, "270");
    await page.keyboard.press("Enter");
  }
  const cells = [
    shape,
    players,
    jsonTime.toFixed(0),
    notationTime.toFixed(0),
    await framesASecond(page),
  ];
  for (let i = 0; i < 6; i++) await page.click("#zoom-out");
  console.log(`| ${[...cells, await framesASecond(page)].join(" | ")} |`);
  await page.context().close();
}
await site.stop();
