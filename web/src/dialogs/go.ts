// Going to a cell, or to an attempt.
import type { Cell } from "inarow";
import { numberWithin } from "../fields";
import { Form } from "../form";
import type { Table } from "../table";

export function goToCellDialog(table: Table): () => void {
  const dialog = new Form("go-dialog", (form) => {
    const { rows, cols } = table.session.timeline.game.rules;
    const cell: Cell = [
      numberWithin(form, "row", 0, rows - 1),
      numberWithin(form, "col", 0, cols - 1),
    ];
    form.close(); // first, since closing moves the focus
    table.board.goTo(cell);
  });
  return () => dialog.open({ row: "", col: "" });
}

export function goToAttemptDialog(table: Table): () => void {
  const dialog = new Form("attempt-dialog", (form) => {
    const number = numberWithin(form, "attempt", 1, table.session.timeline.length);
    form.close(); // first, so that the change is heard
    table.seek(number);
  });
  return () => dialog.open({ attempt: "" });
}
