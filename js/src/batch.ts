// Many moves, handed to the engine a block at a time.
import { blockLength, checked, core, numbers, statuses } from "./engine.js";
import { triple, whole } from "./input.js";
import { seatOf } from "./rules.js";
import type { Attempts, FlatAttempts } from "./types.js";

/** Reading a move may run the user's code, so the game's address is asked for after each. */
export interface Target {
  readonly address: number;
  readonly hasIds: boolean;
}

export function isFlat(moves: unknown): moves is FlatAttempts {
  if (!ArrayBuffer.isView(moves)) return false;
  const { length } = moves as FlatAttempts;
  if (length % 3 === 0) return true;
  throw new TypeError(`move ${Math.floor(length / 3)}: expected 3 numbers, found ${length % 3}`);
}

function copyMove(
  target: Target,
  attempt: unknown,
  index: number,
  block: Int32Array,
  at: number,
): void {
  const move = triple(attempt, index);
  const player = move[0];
  block[at] = target.hasIds ? seatOf(target.address, player, index) : whole(player, index);
  block[at + 1] = whole(move[1], index);
  block[at + 2] = whole(move[2], index);
}

// Each move is read as it comes, since a generator may fill the same row again.
function collect(target: Target, moves: Iterable<unknown>): Int32Array {
  let all = new Int32Array(48);
  let size = 0;
  for (const move of moves) {
    if (size === all.length) {
      const larger = new Int32Array(2 * size);
      larger.set(all);
      all = larger;
    }
    copyMove(target, move, size / 3, all, size);
    size += 3;
  }
  return all.subarray(0, size);
}

function copyFlat(part: FlatAttempts, first: number, block: Int32Array): void {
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

// A getter may call the module, so rows are not read straight into its memory. A call from within
// another finds no spare block, and makes its own.
let spare: Int32Array | undefined;

function copyRows(target: Target, moves: readonly unknown[], first: number, count: number): void {
  const own = spare ?? new Int32Array(3 * blockLength);
  spare = undefined;
  const { hasIds } = target;
  for (let i = 0; i < count; i++) {
    const move = moves[first + i];
    // The usual row is spelt out and free of calls, as in `Game.play`.
    if (!hasIds && Array.isArray(move) && move.length === 3) {
      const player: unknown = move[0],
        row: unknown = move[1],
        col: unknown = move[2];
      if (
        typeof player === "number" &&
        typeof row === "number" &&
        typeof col === "number" &&
        (own[3 * i] = player | 0) === player &&
        (own[3 * i + 1] = row | 0) === row &&
        (own[3 * i + 2] = col | 0) === col
      )
        continue;
    }
    copyMove(target, move, first + i, own, 3 * i);
  }
  const block = numbers();
  if (count === blockLength) block.set(own);
  else for (let i = 0; i < 3 * count; i++) block[i] = own[i];
  spare = own;
}

/** Moves that can be counted. */
export class Batch {
  // When the last instance of a class is collected, V8 throws away the code compiled for it.
  static readonly sample = new Batch({ address: 0, hasIds: false }, []);

  readonly length: number;
  readonly #target: Target;
  readonly #moves: readonly unknown[] | FlatAttempts;
  readonly #hasSeats: boolean;

  constructor(target: Target, moves: Attempts) {
    const indexed = Array.isArray(moves) || isFlat(moves);
    this.#target = target;
    this.#moves = indexed ? (moves as unknown[] | FlatAttempts) : collect(target, moves);
    this.#hasSeats = !indexed || !target.hasIds;
    this.length = this.#moves.length / (Array.isArray(this.#moves) ? 1 : 3);
  }

  /** Plays the block that begins here, and returns its statuses until the next call to the core. */
  play(first: number): Uint8Array {
    const count = Math.min(blockLength, this.length - first);
    if (ArrayBuffer.isView(this.#moves)) {
      const part = this.#moves.subarray(3 * first, 3 * (first + count));
      copyFlat(part, first, numbers());
      for (let i = 0; !this.#hasSeats && i < count; i++) {
        const seat = seatOf(this.#target.address, part[3 * i], first + i);
        numbers()[3 * i] = seat;
      }
    } else {
      copyRows(this.#target, this.#moves, first, count);
    }
    checked(core._game_play_block(this.#target.address, count, this.length - first - count));
    return statuses();
  }

  playAll(): Uint8Array {
    const all = new Uint8Array(this.length);
    for (let first = 0; first < all.length; first += blockLength)
      all.set(this.play(first).subarray(0, all.length - first), first);
    return all;
  }
}
