// Serves the built page from a subfolder, as a static host might, and opens it in Chromium.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

export function serve() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  return preview({
    root,
    base: "/some/folder/",
    logLevel: "error",
    preview: { port: 0, host: "127.0.0.1" },
  });
}

export function onPath(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

export async function startBrowser() {
  const server = await serve();
  const browser = await chromium.launch({
    executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  const address = server.resolvedUrls.local[0];
  return {
    address,
    /** A browser profile of its own, whose tabs share a store. */
    profile: (options = {}) =>
      browser.newContext({ viewport: { width: 1200, height: 760 }, ...options }),
    async stop() {
      await browser.close();
      await server.close();
    },
  };
}

export async function openTab(profile, address) {
  const page = await profile.newPage();
  await page.goto(address);
  await page.locator("#turn:not(:empty)").waitFor();
  return page;
}
