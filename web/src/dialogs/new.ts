// The rules of a new game, and who plays it.
import type { Level } from "inarow";
import { create, element, messageOf, setText } from "../dom";
import { ruleIn } from "../fields";
import { FieldError, Form } from "../form";
import { playerCount, type Rules } from "../players";
import { Seats } from "../seats";
import { newSession } from "../session";
import type { Table } from "../table";
import { whyUnwinnable } from "../words";

const presets = {
  Classic: { rows: 3, cols: 3, players: 2, winLength: 3 },
  "Three on 7 × 7": { rows: 7, cols: 7, players: 3, winLength: 3 },
  "Five in a row": { rows: 15, cols: 15, players: 2, winLength: 5 },
  "10⁹ × 10⁹": { rows: 1e9, cols: 1e9, players: 2, winLength: 3 },
};

function rulesIn(form: Form): Rules {
  const [rows, cols, players, winLength] = (["rows", "cols", "players", "winLength"] as const).map(
    (name) => ruleIn(form, name),
  );
  return { rows, cols, players, winLength };
}

function seatsIn(form: Form, players: number): Seats {
  const [who, level] = [form.text("who"), form.text("level") as Level];
  if (who === "people") return new Seats("", level, players);
  if (who === "computer") return new Seats(players > 1 ? `2-${players}` : "", level, players);
  try {
    return new Seats(form.text("computer"), level, players);
  } catch (error) {
    throw new FieldError("computer", messageOf(error));
  }
}

function whoPlays(seats: Seats, players: number): string {
  if (seats.people === players) return "people";
  return seats.people === 1 && !seats.isComputer(1) ? "computer" : "mixed";
}

export function newGameDialog(table: Table): () => void {
  const dialog = new Form("new-dialog", (form, button) => {
    if (button === "seats")
      return table.changeSeats(seatsIn(form, table.session.timeline.players.count));
    const rules = rulesIn(form);
    return table.open(newSession(rules, seatsIn(form, playerCount(rules))));
  });

  function refresh(): void {
    dialog.showField("computer", dialog.text("who") === "mixed");
    dialog.showField("level", dialog.text("who") !== "people");
    try {
      setText("unwinnable", whyUnwinnable(rulesIn(dialog)) ?? "");
    } catch {
      setText("unwinnable", ""); // Start says what is wrong
    }
  }
  element("new-dialog").addEventListener("input", refresh);

  let hasChosenWho = false;
  element("who").addEventListener("click", () => (hasChosenWho = true));
  for (const [textContent, rules] of Object.entries(presets)) {
    const onclick = (): void => {
      // Several players are most likely friends.
      dialog.fill(rules.players > 2 && !hasChosenWho ? { ...rules, who: "people" } : rules);
      refresh();
    };
    element("presets").append(create("button", { type: "button", textContent, onclick }));
  }

  return () => {
    const { timeline, seats } = table.session;
    const players = timeline.players.count;
    const who = whoPlays(seats, players);
    hasChosenWho = false;
    dialog.open({ ...timeline.game.rules, players, who, computer: seats.text, level: seats.level });
    refresh();
  };
}
