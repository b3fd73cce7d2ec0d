// Games to and from files and other texts.
import { readGames, toJson, type Players, type ReadError, type RuleOptions } from "inarow";
import { create, messageOf } from "./dom";
import type { GameRecord } from "./players";

const longestText = 100_000_000;

export interface Source {
  name: string;
  text: string;
  /** A pasted example is there to be stepped through, and a file for its result. */
  opensAtStart: boolean;
}

export async function sourceOf(file: File): Promise<Source> {
  if (file.size > longestText)
    throw new Error(`${file.name}: the page opens files of up to ${longestText / 1e6} MB`);
  return { name: file.name, text: await file.text(), opensAtStart: false };
}

const isReadError = (error: unknown): error is ReadError => error instanceof SyntaxError;

/** Its errors begin with the source's name, as the command's do. */
export function gamesIn({ name, text }: Source, rules: RuleOptions<Players> = {}): GameRecord[] {
  try {
    return readGames(text, rules);
  } catch (cause) {
    throw new Error(`${name}:${isReadError(cause) ? "" : " "}${messageOf(cause)}`, { cause });
  }
}

export type Lack = "rows" | "players" | "winLength";

// With IDs, any player is well formed, whether a number or a text.
const trialRules = { rows: 3, players: ["?"], winLength: 3 };

/** How far the reader gets, as a number that grows with the line and the column. */
function reach(text: string, rules: RuleOptions<Players>): number {
  try {
    readGames(text, rules);
    return Infinity;
  } catch (error) {
    return isReadError(error) ? error.line * longestText + error.column : 0;
  }
}

/** The rules without which the reader stops sooner. `rows` stands for the board. */
export function lackingRules({ text }: Source): Lack[] {
  const furthest = reach(text, trialRules);
  if (furthest <= reach(text, {})) return [];
  return (Object.keys(trialRules) as Lack[]).filter(
    (rule) => reach(text, { ...trialRules, [rule]: undefined }) < furthest,
  );
}

export function download(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([toJson(record), "\n"], { type: "application/json" }));
  create("a", { href, download: "inarow.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
