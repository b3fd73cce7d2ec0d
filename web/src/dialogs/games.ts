// The list of the games that this browser keeps.
import { create, element } from "../dom";
import { Form } from "../form";
import type { Library, Listed } from "../library";
import type { Table } from "../table";
import { counted, phrases, rulesPhrases } from "../words";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function describe({ entry, isStored, isCurrent }: Listed): HTMLElement[] {
  const state = phrases(
    entry.result,
    counted(entry.attempts, "attempt"),
    dates.format(entry.changed),
    isCurrent && "on the board",
  );
  return [
    create("strong", { textContent: phrases(...rulesPhrases(entry.rules)) }),
    create("span", { textContent: entry.name }),
    create("span", { textContent: state }),
    create("span", { textContent: isStored ? "" : "Not stored", className: "fault" }),
  ];
}

/** `refresh` runs before the list is read. */
export function gamesDialog(
  table: Table,
  library: Library,
  refresh: () => Promise<void>,
): () => void {
  const dialog = new Form("games-dialog");
  let doomed: Listed;
  const question = new Form("delete-dialog", async () => {
    if (doomed.isCurrent) await table.clear();
    await doomed.delete().finally(fill);
    question.close();
    element("games-title").focus();
  });

  function row(game: Listed, index: number): HTMLElement {
    const open = create("button", { type: "button", className: "choice", id: `game-${index}` });
    open.append(...describe(game));
    open.onclick = () => void dialog.attempt(async () => table.open(await game.open()));
    const remove = create("button", { type: "button", textContent: "Delete" });
    remove.setAttribute("aria-describedby", open.id);
    remove.onclick = () => {
      doomed = game;
      element("doomed").replaceChildren(...describe(game));
      question.open();
    };
    return create("li", {}, open, remove);
  }

  async function fill(): Promise<void> {
    const games = (await library.list()).filter(({ entry }) => entry.attempts > 0);
    element("game-list").replaceChildren(...games.map(row));
    element("no-games").hidden = games.length > 0;
  }

  return () =>
    void refresh()
      .then(fill)
      .then(
        () => dialog.open(),
        (error) => dialog.fail(error),
      );
}
