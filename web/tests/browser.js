// Serves the built page from a subfolder, as a static host might, and opens it in Chromium.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

export async function startBrowser() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const server = await preview({
    root,
    base: "/some/folder/",
    logLevel: "error",
    preview: { port: 0, host: "127.0.0.1" },
  });
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  const address = server.resolvedUrls.local[0];
  return {
    address,
    async open(options = {}, suffix = "") {
      const page = await browser.newPage({ viewport: { width: 1200, height: 760 }, ...options });
      await page.goto(address + suffix);
      await page.locator("#turn:not(:empty)").waitFor();
      return page;
    },
    async stop() {
      await browser.close();
      await server.close();
    },
  };
}

export async function chooseFile(page, text) {
  await page.click("#open");
  await page.setInputFiles("#file", {
    name: "game.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}

export async function newGame(page, preset, fields = {}) {
  await page.click("#new");
  await page.getByRole("button", { name: preset }).click();
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, value);
  await page.getByRole("button", { name: "Start" }).click();
}
