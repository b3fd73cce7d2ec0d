// Starts the page, and connects its buttons and keys.
import { Game } from "inarow";
import { ignoreClicksThroughDialogs } from "./clicks";
import { gamesDialog } from "./dialogs/games";
import { goToAttemptDialog, goToCellDialog } from "./dialogs/go";
import { newGameDialog } from "./dialogs/new";
import { openDialog } from "./dialogs/open";
import { shareDialog } from "./dialogs/share";
import { element, messageOf, notify } from "./dom";
import { download } from "./files";
import { readLink } from "./link";
import { Seats } from "./seats";
import { newSession } from "./session";
import { collectReleasedGames, library, reportUnreadable } from "./storage";
import { Table } from "./table";
import type { Timeline } from "./timeline";

await collectReleasedGames();
const resumed = await library.resume().catch(reportUnreadable);
const table = new Table(
  library,
  resumed ?? newSession(new Game().rules, new Seats("2", "best", 2)),
);

// The game then leaves the address, so that a reload keeps later moves.
async function followLink(): Promise<void> {
  try {
    const session = readLink(location.href);
    if (!session) return;
    await table.open(session);
  } catch (error) {
    notify(messageOf(error));
  }
  history.replaceState(null, "", location.pathname + location.search);
}

const seekTo = (find: (timeline: Timeline) => number | undefined) => (): void => {
  const played = find(table.session.timeline);
  if (played !== undefined) table.seek(played);
};

const commands: Record<string, () => void> = {
  new: newGameDialog(table),
  open: openDialog(table),
  games: gamesDialog(table, library, collectReleasedGames),
  save: () => download(table.session.timeline.record()),
  share: shareDialog(table),
  undo: () => table.step(-1),
  redo: () => table.step(1),
  hint: () => table.hint(),
  again: () => void table.playAgain(),
  first: seekTo(() => 1),
  back: seekTo(({ played }) => played - 1),
  forward: seekTo(({ played }) => played + 1),
  last: seekTo(({ length }) => length),
  "previous-refusal": seekTo((timeline) => timeline.findRefusal(-1)),
  "next-refusal": seekTo((timeline) => timeline.findRefusal(1)),
  winning: seekTo(({ winningAttempt }) => winningAttempt?.number),
  "go-attempt": goToAttemptDialog(table),
  "zoom-in": () => table.board.zoom(1),
  "zoom-out": () => table.board.zoom(-1),
  fit: () => table.board.fit(),
  "last-move": () => table.goToLastMove(),
  go: goToCellDialog(table),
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
  l: "last-move",
  f: "fit",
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
ignoreClicksThroughDialogs();
addEventListener("hashchange", () => void followLink());
await followLink();
