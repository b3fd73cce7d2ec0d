// Starts the page, and connects its buttons and keys.
import { Game } from "inarow";
import { goToDialog, newGameDialog, openDialog, replay, shareDialog } from "./dialogs";
import { element, messageOf, notify } from "./dom";
import { download, takeLinkedGame } from "./exchange";
import { Seats } from "./seats";
import { loadSession } from "./session";
import { Table } from "./table";
import { Timeline } from "./timeline";

const stored = await loadSession("current").catch((error) => {
  notify(`The stored game could not be opened: ${messageOf(error)}`);
});
const { rules } = new Game();
const table = new Table(
  stored ?? {
    timeline: new Timeline({ rules, moves: [] }, false),
    seats: new Seats("2", "best", rules.players),
  },
);

function followLink(): void {
  try {
    const game = takeLinkedGame();
    if (game) replay(table, [game]);
  } catch (error) {
    notify(`The link holds no game: ${messageOf(error)}`);
  }
}

const commands: Record<string, () => void> = {
  new: newGameDialog(table),
  open: openDialog(table),
  save: () => download(table.record),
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
addEventListener("hashchange", followLink);
followLink();
