// The four dialogs. Each function prepares one, and returns what opens it.
import { readGames, readWholeNumber, type Cell, type GameRecord, type Level } from "inarow";
import { element, Form, notify } from "./dom";
import { readFile } from "./exchange";
import { linkTo } from "./link";
import { Seats } from "./seats";
import { newSession, openedSession } from "./session";
import type { Table } from "./table";

const presets = {
  Classic: { rows: 3, cols: 3, players: 2, winLength: 3, computer: "2" },
  "Three on 7 × 7": { rows: 7, cols: 7, players: 3, winLength: 3, computer: "2,3" },
  "Five in a row": { rows: 15, cols: 15, players: 2, winLength: 5, computer: "2" },
  "10⁹ × 10⁹": { rows: 1e9, cols: 1e9, players: 2, winLength: 3, computer: "2" },
};

function numberIn(form: Form, name: string): number {
  const field = form.field(name);
  const value = readWholeNumber(field.value);
  if (value !== undefined) return value;
  throw new Error(
    `${field.labels?.[0].textContent.trim()}: expected a whole number, such as 12 or 10^9.`,
  );
}

export function newGameDialog(table: Table): () => void {
  const dialog = new Form("new-dialog", (form, button) => {
    const seatsFor = (players: number): Seats =>
      new Seats(form.field("computer").value.trim(), form.field("level").value as Level, players);
    if (button === "seats")
      return table.changeSeats(seatsFor(table.session.timeline.game.rules.players));
    const [rows, cols, players, winLength] = ["rows", "cols", "players", "winLength"].map((name) =>
      numberIn(form, name),
    );
    return table.open(newSession({ rows, cols, players, winLength }, seatsFor(players)));
  });
  for (const [textContent, values] of Object.entries(presets)) {
    const onclick = (): void => dialog.fill(values);
    element("presets").append(
      Object.assign(document.createElement("button"), { type: "button", textContent, onclick }),
    );
  }
  return () => {
    const { timeline, seats } = table.session;
    dialog.open({ ...timeline.game.rules, computer: seats.text, level: seats.level });
  };
}

async function replay(table: Table, games: GameRecord[]): Promise<void> {
  await table.open(openedSession(games[0], ""));
  if (games.length > 1) notify(`This is the first of ${games.length} games.`);
}

export function openDialog(table: Table): () => void {
  const dialog = new Form("open-dialog", (form) =>
    replay(table, readGames(form.field("text").value)),
  );
  const chooser = element<HTMLInputElement>("file");
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) void dialog.attempt(async () => replay(table, await readFile(file)));
    chooser.value = ""; // so that the same file, once mended, can be chosen again
  });
  return () => dialog.open();
}

export function goToDialog(table: Table): () => void {
  const dialog = new Form("go-dialog", (form) => {
    const cell: Cell = [numberIn(form, "row"), numberIn(form, "col")];
    const { rows, cols } = table.session.timeline.game.rules;
    if (!table.board.has(cell))
      throw new Error(`The last cell is row ${rows - 1}, column ${cols - 1}.`);
    form.close(); // first, since closing moves the focus
    table.board.goTo(cell);
  });
  return () => dialog.open({ row: "", col: "" });
}

export function shareDialog(table: Table): () => void {
  const dialog = new Form("share-dialog", async (form) => {
    form.field("link").select();
    if (!isSecureContext) throw new Error("The link is selected: copy it by hand.");
    await navigator.clipboard.writeText(form.field("link").value);
    notify("The link is copied.");
  });
  return () => {
    const link = linkTo(table.session.timeline);
    if (link) dialog.open({ link });
    else notify("This game is too long for a link. Save it as a file instead.");
  };
}
