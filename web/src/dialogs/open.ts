// Opening a file, a text or a link. It asks for any rules that are missing, and for one of several games.
import type { Players, RuleOptions } from "inarow";
import { create, element, messageOf, setText } from "../dom";
import { numberWithin, playersIn, ruleIn } from "../fields";
import { gamesIn, lackingRules, sourceOf, type Lack, type Source } from "../files";
import { FieldError, Form } from "../form";
import { readLink } from "../link";
import type { GameRecord } from "../players";
import { openedSession } from "../session";
import type { Table } from "../table";
import { count, counted, phrases, rulesPhrases } from "../words";

const mostListed = 50;

type Choose = (source: Source, games: GameRecord[]) => Promise<void>;

function choiceDialog(table: Table): Choose {
  let open: (number: number) => Promise<void>;
  let total = 0;
  const dialog = new Form("choice-dialog", (form) => open(numberWithin(form, "number", 1, total)));

  function row({ rules, moves }: GameRecord, index: number): HTMLElement {
    const about = phrases(...rulesPhrases(rules), counted(moves.length, "attempt"));
    const button = create(
      "button",
      { type: "button", className: "choice" },
      create("strong", { textContent: `Game ${index + 1}` }),
      create("span", { textContent: about }),
    );
    button.onclick = () => void dialog.attempt(() => open(index + 1));
    return create("li", {}, button);
  }

  return async ({ name, opensAtStart }, games) => {
    total = games.length;
    open = (number) => {
      const title = total > 1 ? `${name}, game ${count(number)}` : name;
      return table.open(openedSession(games[number - 1], title, opensAtStart ? 0 : undefined));
    };
    if (total === 1) return open(1);
    setText("choice-about", `${name} holds ${count(total)} games.`);
    element("choice-list").replaceChildren(...games.slice(0, mostListed).map(row));
    element("choice-by-number").hidden = total <= mostListed;
    dialog.open({ number: "" });
  };
}

function rulesDialog(choose: Choose): (source: Source, lacks: Lack[]) => void {
  let asked: { source: Source; lacks: Lack[] };
  const dialog = new Form("rules-dialog", (form) => {
    const { source, lacks } = asked;
    const rules: RuleOptions<Players> = {};
    if (lacks.includes("rows")) {
      rules.rows = ruleIn(form, "rows");
      if (form.text("cols")) rules.cols = ruleIn(form, "cols");
    }
    if (lacks.includes("players")) rules.players = playersIn(form);
    if (lacks.includes("winLength") || form.text("winLength"))
      rules.winLength = ruleIn(form, "winLength");
    return choose(source, gamesIn(source, rules));
  });
  return (source, lacks) => {
    asked = { source, lacks };
    setText("rules-about", `${source.name} lacks some rules. These apply to every game in it.`);
    for (const name of ["rows", "cols"]) dialog.showField(name, lacks.includes("rows"));
    dialog.showField("players", lacks.includes("players"));
    dialog.field("winLength").placeholder = lacks.includes("winLength") ? "" : "as it says, or 3";
    dialog.open({ rows: "", cols: "", players: "", winLength: "" });
  };
}

export function openDialog(table: Table): () => void {
  const choose = choiceDialog(table);
  const askForRules = rulesDialog(choose);

  async function read(source: Source): Promise<void> {
    const linked = readLink(source.text);
    if (linked) return table.open(linked);
    let games: GameRecord[];
    try {
      games = gamesIn(source);
    } catch (error) {
      const lacks = lackingRules(source);
      if (lacks.length === 0) throw error;
      dialog.close();
      return askForRules(source, lacks);
    }
    if (games.length > 1) dialog.close();
    return choose(source, games);
  }

  const blame = (field: string) => (error: unknown) => {
    throw new FieldError(field, messageOf(error));
  };
  const readText = (text: string): Promise<void> =>
    read({ name: "Pasted text", text, opensAtStart: true }).catch(blame("text"));
  const readFiles = (files: File[]): void =>
    void dialog.attempt(async () => {
      if (files.length > 1) throw new FieldError("file", "Open one file at a time.");
      await sourceOf(files[0]).then(read).catch(blame("file"));
    });

  const dialog = new Form("open-dialog", (form) => readText(form.field("text").value));
  const chooser = dialog.field("file");
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) readFiles([...chooser.files]);
    chooser.value = ""; // so that the same file, once mended, can be chosen again
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    for (const other of document.querySelectorAll("dialog")) other.close();
    readFiles([...event.dataTransfer.files]);
  });
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (!text || document.querySelector("dialog[open]")) return;
    dialog.fill({ text });
    void dialog.attempt(() => readText(text));
  });
  return () => dialog.open();
}
