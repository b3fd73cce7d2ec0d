// Starts the page, and connects its buttons and keys.
import { Game } from "inarow";
import { goToDialog, newGameDialog, openDialog, shareDialog } from "./dialogs";
import { gamesDialog } from "./dialogs/games";
import { element, messageOf, notify } from "./dom";
import { download } from "./exchange";
import { readLink } from "./link";
import { Seats } from "./seats";
import { newSession } from "./session";
import { collectReleasedGames, library, reportUnreadable } from "./storage";
import { Table } from "./table";

await collectReleasedGames();
const resumed = await library.resume().catch(reportUnreadable);
const table = new Table(
  library,
  resumed ?? newSession(new Game().rules, new Seats("2", "best", 2)),
);

// The game then leaves the address, so that a reload keeps later moves.
async function followLink(): Promise<void> {
  try {
    const session = readLink(location.hash);
    if (!session) return;
    await table.open(session);
  } catch (error) {
    notify(messageOf(error));
  }
  history.replaceState(null, "", location.pathname + location.search);
}

const commands: Record<string, () => void> = {
  new: newGameDialog(table),
  open: openDialog(table),
  games: gamesDialog(table, library, collectReleasedGames),
  save: () => download(table.session.timeline.record()),
  share: shareDialog(table),
  undo: () => table.step(-1),
  redo: () => table.step(1),
  hint: () => table.hint(),
  back: () => table.seek(table.session.timeline.played - 1),
  forward: () => table.seek(table.session.timeline.played + 1),
  "zoom-in": () => table.board.zoom(1),
  "zoom-out": () => table.board.zoom(-1),
  last: () => table.goToLastMove(),
  go: goToDialog(table),
  dismiss: () => notify(""),
};
for (const [id, command] of Object.entries(commands)) {
  element(id).addEventListener("click", () => {
    if (element(id).ariaDisabled !== "true") command();
  });
}

const shortcuts: Record<string, string | undefined> = {
  u: "undo",
  r: "redo",
  h: "hint",
  l: "last",
  g: "go",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
};
element("board").addEventListener("keydown", (event) => {
  const id = shortcuts[event.key.toLowerCase()];
  if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  element(id).click();
});

const slider = element<HTMLInputElement>("slider");
slider.addEventListener("input", () => table.seek(slider.valueAsNumber));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => table.redraw());
addEventListener("hashchange", () => void followLink());
await followLink();
