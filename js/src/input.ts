// JavaScript's numbers and moves, as the engine's.
import { blockLength, checked, core, numbers } from "./engine.js";
import type { Attempts, FlatAttempts, RuleOptions } from "./types.js";

const beyondEveryLimit = 0x7fffffff;

function found(value: unknown): string {
  if (typeof value === "number" || value === null || value === undefined)
    return `found ${String(value)}`;
  return Array.isArray(value)
    ? `found an array of ${value.length}`
    : `found a value of type ${typeof value}`;
}

// `where` is a name, or the index of a move.
function wideWhole(value: unknown, where: string | number): number {
  if (typeof value === "bigint" || Number.isInteger(value)) {
    return Math.max(-1, Math.min(Number(value), beyondEveryLimit));
  }
  const message = `${typeof where === "number" ? `move ${where}` : where}: expected a whole number, ${found(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

/** A number that does not fit 32 bits becomes one that does, and is out of range on the same side. */
export function whole(value: unknown, where: string | number): number {
  return typeof value === "number" && (value | 0) === value ? value : wideWhole(value, where);
}

/** Throws unless this is three values in an array. */
export function triple(move: unknown, index: number): ArrayLike<unknown> {
  if ((Array.isArray(move) || ArrayBuffer.isView(move)) && (move as unknown[]).length === 3)
    return move as unknown[];
  throw new TypeError(`move ${index}: expected [player, row, col], ${found(move)}`);
}

/** A misspelt option must not pass for a default. */
export function onlyKeys(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`expected an object with any of ${known.join(", ")}, ${found(options)}`);
  }
  for (const key in options) {
    if (!known.includes(key))
      throw new TypeError(
        `unknown option ${JSON.stringify(key)}: expected any of ${known.join(", ")}`,
      );
  }
}

const ruleNames = ["rows", "cols", "players", "winLength"];

export function wholeRules(options: RuleOptions): [number, number, number, number] {
  onlyKeys(options, ruleNames);
  const { rows = 3, cols = rows, players = 2, winLength = 3 } = options;
  return [
    whole(rows, "rows"),
    whole(cols, "cols"),
    whole(players, "players"),
    whole(winLength, "winLength"),
  ];
}

/** The same with 0 for a rule that is not given. A given 0 becomes -1, as far out of range. */
export function givenRules(options: RuleOptions): number[] {
  const { rows, cols = rows, players, winLength } = options;
  const given = [rows, cols, players, winLength];
  return wholeRules(options).map((rule, i) => (given[i] === undefined ? 0 : rule || -1));
}

/** Moves that can be counted and indexed. */
export type Batch = readonly unknown[] | FlatAttempts;

export function batchOf(moves: Attempts): Batch {
  if (Array.isArray(moves)) return moves as unknown[];
  if (!ArrayBuffer.isView(moves)) return [...moves];
  if (moves.length % 3 === 0) return moves;
  throw new TypeError(
    `move ${Math.floor(moves.length / 3)}: expected 3 numbers, found ${moves.length % 3}`,
  );
}

export function lengthOf(batch: Batch): number {
  return ArrayBuffer.isView(batch) ? batch.length / 3 : batch.length;
}

function copyTriples(
  moves: readonly unknown[],
  first: number,
  count: number,
  block: Int32Array,
): void {
  for (let i = 0; i < count; i++) {
    const index = first + i;
    const move = triple(moves[index], index);
    block[3 * i] = whole(move[0], index);
    block[3 * i + 1] = whole(move[1], index);
    block[3 * i + 2] = whole(move[2], index);
  }
}

function copyFlat(moves: FlatAttempts, first: number, count: number, block: Int32Array): void {
  const part = moves.subarray(3 * first, 3 * (first + count));
  if (part instanceof BigInt64Array || part instanceof BigUint64Array) {
    // In halves, because making a BigInt of each costs more than judging it.
    const halves = new Int32Array(part.buffer, part.byteOffset, 2 * part.length);
    for (let i = 0; i < part.length; i++) block[i] = halves[2 * i + 1] === 0 ? halves[2 * i] : -1;
  } else if (part instanceof Float64Array || part instanceof Float32Array) {
    for (let i = 0; i < part.length; i++) block[i] = whole(part[i], first + Math.floor(i / 3));
  } else {
    block.set(part); // an unsigned number past 2^31 turns negative, which is out of range just the same
  }
}

/** Plays one block of the batch, and returns its length. The engine's statuses are then its own. */
export function playBlock(game: number, batch: Batch, first: number): number {
  const count = Math.min(blockLength, lengthOf(batch) - first);
  if (ArrayBuffer.isView(batch)) copyFlat(batch, first, count, numbers());
  else copyTriples(batch, first, count, numbers());
  checked(core._game_play_block(game, count, lengthOf(batch) - first - count));
  return count;
}
