// Games from text, in every format that `inarow judge` reads.
import { checked, core, getText, isWellFormed, numbers, setText } from "./engine.js";
import { plainRules, setPlayers } from "./rules.js";
import type { GameRecord, Move, Players, RuleOptions, Rules } from "./types.js";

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
  if (typeof value !== "string") return true;
  setText(value);
  return isWellFormed(value);
};

/** @internal Has the engine read a text, and calls `use` while it holds that many records. */
export function withRecords<Result>(
  text: string,
  notationOnly: boolean,
  options: RuleOptions<Players>,
  use: (count: number) => Result,
): Result {
  if (typeof text !== "string") throw new TypeError("expected a string");
  const { rows, cols, players, winLength } = plainRules(options);
  const given = [options.rows, options.cols ?? options.rows, options.players, options.winLength];
  // 0 stands for a rule that is not given, so a given 0 becomes -1, as far out of range.
  const rules = [rows, cols, setPlayers(players), winLength].map((rule, i) =>
    given[i] === undefined ? 0 : rule || -1,
  );
  try {
    setText(text);
    return use(checked(core._read_records(notationOnly, ...rules)));
  } finally {
    core._ids_clear();
    core._records_free();
  }
}

function idOf(index: number, seat: number): number | string {
  const number = core._record_id(index, seat);
  return Number.isNaN(number) ? getText() : number;
}

/** @internal */
export function rulesOfRecord(index: number): Rules<Players> {
  core._record_moves(index);
  const [rows, cols, count, winLength, , idCount] = numbers();
  const players =
    idCount === 0 ? count : Array.from({ length: count }, (_, i) => idOf(index, i + 1));
  return { rows, cols, players, winLength };
}

function record(index: number): GameRecord<Players> {
  const rules = rulesOfRecord(index);
  const address = core._record_moves(index);
  const moves = new Array<Move<Players>>(numbers()[4]);
  // In halves, because making a BigInt of each costs more than reading it did.
  const halves = new Int32Array(core.HEAPU8.buffer, address, 6 * moves.length);
  const at = (i: number): number =>
    halves[i + 1] === halves[i] >> 31 ? halves[i] : halves[i + 1] * 2 ** 32 + (halves[i] >>> 0);
  for (let i = 0; i < moves.length; i++) moves[i] = [at(6 * i), at(6 * i + 2), at(6 * i + 4)];
  const { players } = rules;
  if (typeof players !== "number") {
    for (const move of moves)
      move[0] = players[Number(move[0]) - 1] ?? idOf(index, Number(move[0]));
  }
  return { rules, moves };
}

function records(count: number): GameRecord<Players>[] {
  return Array.from({ length: count }, (_, index) => record(index));
}

/** @internal */
export function requireOne(count: number): void {
  if (count !== 1) throw new TypeError(`expected one game, found ${count}`);
}

/**
 * Every game in a text: JSON, the problem's notation or a table. Rules given here replace the
 * text's, and `rows` alone make a square. Throws a ReadError.
 */
export function readGames(text: string, rules: RuleOptions<Players> = {}): GameRecord<Players>[] {
  return withRecords(text, false, rules, records);
}

/** The same for the problem's notation alone. `P` says what kind of players you expect. */
export function readNotation<P = number>(text: string): GameRecord<P>[] {
  return withRecords(text, true, {}, records) as GameRecord<P>[];
}

/** Reads one game such as `{"n": 5, "k": 2, "moves": [[1, 0, 0]]}`. */
export function fromJson<P = number>(text: string): GameRecord<P> {
  const games = readGames(text);
  requireOne(games.length);
  return games[0] as GameRecord<P>;
}

/** The value of `12`, `1e9`, `10^9 - 1` and the like, if the text is a whole number. */
export function readWholeNumber(text: string): number | undefined {
  setText(text.trim());
  const value = core._text_to_whole();
  return Number.isNaN(value) ? undefined : value;
}
