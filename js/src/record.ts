// Games as text, in every format that `inarow judge` reads.
import { checked, core, getText, setText } from "./engine.js";
import { givenRules } from "./input.js";
import type { Move, RuleOptions, Rules } from "./types.js";

/** A game as it was written down: every attempt, legal or not. */
export interface GameRecord {
  rules: Rules;
  moves: Move[];
}

/** What malformed text throws. The line and the column count from 1. */
export interface ReadError extends SyntaxError {
  line: number;
  column: number;
}

core.parseJson = () => {
  let value: unknown;
  try {
    value = JSON.parse(getText());
  } catch {
    return false;
  }
  if (typeof value === "string") setText(value);
  return true;
};

function read(text: string, notationOnly: boolean, options: RuleOptions): GameRecord[] {
  if (typeof text !== "string") throw new TypeError("expected a string");
  const given = givenRules(options);
  setText(text);
  const count = checked(core._read_records(notationOnly, ...given));
  const values = new Float64Array(core.HEAPU8.buffer, core._records_address(), count);
  const records = [];
  for (let at = 0; at < count; ) {
    const rules = { rows: values[at++], cols: values[at++], players: values[at++], winLength: values[at++] };
    const moves = new Array<Move>(values[at++]);
    for (let i = 0; i < moves.length; i++) moves[i] = [values[at++], values[at++], values[at++]];
    records.push({ rules, moves });
  }
  core._records_free();
  return records;
}

/**
 * Every game in a text: JSON, the problem's notation or a table. Rules given here replace the
 * text's, and `rows` alone make a square. Throws a ReadError.
 */
export function readGames(text: string, rules: RuleOptions = {}): GameRecord[] {
  return read(text, false, rules);
}

/** The same for the problem's notation alone. */
export function readNotation(text: string): GameRecord[] {
  return read(text, true, {});
}

/** The value of `12`, `1e9`, `10^9 - 1` and the like, if the text is a whole number. */
export function readWholeNumber(text: string): number | undefined {
  setText(text.trim());
  const value = core._text_to_whole();
  return Number.isNaN(value) ? undefined : value;
}

/** Reads one game such as `{"n": 5, "k": 2, "moves": [[1, 0, 0]]}`. */
export function fromJson(text: string): GameRecord {
  const records = readGames(text);
  if (records.length !== 1) throw new TypeError(`expected one game, found ${records.length}`);
  return records[0];
}

/** One line of JSON, as `inarow judge` and `fromJson` read it. */
export function toJson({ rules, moves }: GameRecord): string {
  const { rows, cols, players: k, winLength } = rules;
  return JSON.stringify({
    ...(rows === cols ? { n: rows } : { rows, cols }),
    k,
    win_length: winLength,
    moves,
  });
}
