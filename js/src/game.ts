/// <reference lib="esnext.disposable" preserve="true" />
import { checked, core, numbers, statuses, textFrom } from "./engine.js";
import { batchOf, lengthOf, playBlock, whole, wholeRules } from "./input.js";
import type { Attempts, Cell, Move, RuleOptions, Rules, Status, Whole, Win } from "./types.js";

const reclaimer = new FinalizationRegistry<number>((address) => {
  core._game_delete(address);
});

export function moveFrom(found: number): Move | undefined {
  if (checked(found) === 0) return undefined;
  const block = numbers();
  return [block[0], block[1], block[2]];
}

/** @internal */
export let addressOf: (game: Game) => number;

/** A game in progress. Its memory is reclaimed once it is dropped, or at once by `dispose`. */
export class Game {
  readonly rules: Readonly<Rules>;
  #address = 0;

  static {
    addressOf = (game) => game.#live;
  }

  /** Throws a RangeError for a rule out of range. */
  constructor(rules: RuleOptions = {}) {
    const [rows, cols, players, winLength] = wholeRules(rules);
    this.rules = Object.freeze({ rows, cols, players, winLength });
    this.#own(checked(core._game_new(rows, cols, players, winLength)));
  }

  #own(address: number): void {
    this.dispose();
    this.#address = address;
    reclaimer.register(this, address, this);
  }

  get #live(): number {
    if (this.#address === 0) throw new ReferenceError("the game has been disposed of");
    return this.#address;
  }

  /** Attempts a move. A refusal changes nothing. */
  play(player: Whole, row: Whole, col: Whole): Status {
    return checked(
      core._game_play(this.#live, whole(player, "player"), whole(row, "row"), whole(col, "col")),
    ) as Status;
  }

  /** Attempts many moves, faster than one by one. If any is malformed, none is played. */
  playAll(moves: Attempts): Uint8Array {
    const batch = batchOf(moves);
    const all = new Uint8Array(lengthOf(batch));
    const before = this.moveCount;
    try {
      for (let first = 0; first < all.length;) {
        const count = playBlock(this.#live, batch, first);
        all.set(statuses().subarray(0, count), first);
        first += count;
      }
    } catch (error) {
      while (this.moveCount > before) this.undo();
      throw error;
    }
    return all;
  }

  /** The status that `play` would give. */
  check(player: Whole, row: Whole, col: Whole): Status {
    return core._game_check(
      this.#live,
      whole(player, "player"),
      whole(row, "row"),
      whole(col, "col"),
    ) as Status;
  }

  /** Why `play` would refuse this move, in words. */
  whyRefused(player: Whole, row: Whole, col: Whole): string | undefined {
    return (
      textFrom(
        core._game_why_refused(
          this.#live,
          whole(player, "player"),
          whole(row, "row"),
          whole(col, "col"),
        ),
      ) || undefined
    );
  }

  /** Takes back the last mark, also a winning one. */
  undo(): Move | undefined {
    return moveFrom(core._game_undo(this.#live));
  }

  /** Makes room for this many marks in all, to spare the steps of growth. */
  reserve(marks: Whole): void {
    checked(core._game_reserve(this.#live, Math.max(whole(marks, "marks"), 0)));
  }

  /** The next player in the cycle, even if the game has ended. */
  get turn(): number {
    return core._game_turn(this.#live);
  }

  owner(row: Whole, col: Whole): number | undefined {
    return core._game_owner(this.#live, whole(row, "row"), whole(col, "col")) || undefined;
  }

  get won(): boolean {
    return core._game_won(this.#live) !== 0;
  }

  get win(): Win | undefined {
    if (core._game_win(this.#live) === 0) return undefined;
    const [player, firstRow, firstCol, lastRow, lastCol] = numbers();
    return {
      player,
      line: [
        [firstRow, firstCol],
        [lastRow, lastCol],
      ],
    };
  }

  /** Whether no cell is free. */
  get full(): boolean {
    return core._game_full(this.#live) !== 0;
  }

  /** The number of accepted moves. */
  get moveCount(): number {
    return core._game_move_count(this.#live);
  }

  /** An accepted move, counted from 0. Throws a RangeError if there is none. */
  move(index: Whole): Move {
    return moveFrom(core._game_move(this.#live, whole(index, "index"))) as Move;
  }

  /** A new array of the accepted moves. */
  history(): Move[] {
    return Array.from({ length: this.moveCount }, (_, index) => this.move(index));
  }

  /** The first free cell at or after this one, row by row. */
  nextFreeCell(row: Whole, col: Whole): Cell | undefined {
    if (core._game_next_free_cell(this.#live, whole(row, "row"), whole(col, "col")) === 0)
      return undefined;
    const block = numbers();
    return [block[0], block[1]];
  }

  /** The free cells, row by row and lazily. */
  *freeCells(): Generator<Cell, void> {
    for (let cell = this.nextFreeCell(0, 0); cell; cell = this.nextFreeCell(cell[0], cell[1] + 1))
      yield [...cell];
  }

  copy(): Game {
    const copy = new Game(this.rules);
    copy.#own(checked(core._game_copy(this.#live)));
    return copy;
  }

  /** Games are equal if they have the same rules and history. */
  equals(other: Game): boolean {
    return checked(core._game_equals(this.#live, other.#live)) !== 0;
  }

  /** The board, or a window on a large one. */
  toString(): string {
    return textFrom(core._game_draw(this.#live)).trimEnd();
  }

  /** Frees the game's memory now. Any later use throws. `using game = new Game()` calls it. */
  dispose(): void {
    if (this.#address === 0) return;
    reclaimer.unregister(this);
    core._game_delete(this.#address);
    this.#address = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
