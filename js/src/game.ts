/// <reference lib="esnext.disposable" preserve="true" />
import { Batch } from "./batch.js";
import { checked, core, numbers, textFrom } from "./engine.js";
import { whole } from "./input.js";
import { requireOne, rulesOfRecord, withRecords } from "./read.js";
import { newGame, plainRules, seatOf } from "./rules.js";
import type {
  Attempts,
  Cell,
  Move,
  Player,
  PlayerId,
  Players,
  RuleOptions,
  Rules,
  State,
  Status,
  Whole,
  Win,
} from "./types.js";

const reclaimer = new FinalizationRegistry<number>((address) => {
  core._game_delete(address);
});

// A constant, so that the compiler can call the WebAssembly directly.
const playMove = core._game_play;

// New games are refused while this much is left, so that those that exist, and calls that keep
// nothing, go on working.
const headroom = 2 ** 27;

/** @internal */
export let addressOf: <P>(game: Game<P>) => number;
/** @internal */
export let moveFrom: <P>(game: Game<P>, found: number) => Move<P> | undefined;

/** A game in progress. Its memory is reclaimed once it is dropped, or at once by `dispose`. */
export class Game<P = number> {
  readonly rules: Readonly<Rules<P>>;
  readonly #ids: readonly Player<P>[] | undefined;
  #address = 0;
  #plainAddress = 0; // the same, but 0 in a game with IDs

  /** @internal It keeps the compiled code alive, as `Batch.sample` does. */
  static readonly sample: unknown = new Game();

  static {
    addressOf = (game) => game.#live;
    moveFrom = (game, found) => game.#moveFrom(found);
  }

  /** Throws a RangeError for a rule out of range. */
  constructor(rules?: RuleOptions<P>);
  /** @internal */
  constructor(rules: undefined, original: Game<P>);
  constructor(rules: RuleOptions<P> = {}, original?: Game<P>) {
    const copies = original instanceof Game;
    const plain = copies
      ? original.rules
      : Object.freeze(plainRules(rules as RuleOptions<Players>));
    this.rules = plain as Rules<P>;
    this.#ids = Array.isArray(plain.players) ? plain.players : undefined;
    if (core.HEAPU8.length > 2 ** 31 - 4 * headroom) checked(core._has_room(headroom));
    this.#address = copies ? checked(core._game_copy(original.#live)) : newGame(plain);
    if (this.#ids === undefined) this.#plainAddress = this.#address;
    reclaimer.register(this, this.#address, this);
  }

  /** Restores what `toJson` wrote. Throws a ReadError, or a RangeError if a move is refused. */
  static fromJson<P = Players>(text: string): Game<P> {
    return withRecords(text, false, {}, (count) => {
      requireOne(count);
      const game = new Game(rulesOfRecord(0) as RuleOptions<P>);
      checked(core._record_replay(0, game.#live));
      return game;
    });
  }

  get #live(): number {
    if (this.#address === 0) throw new ReferenceError("the game has been disposed of");
    return this.#address;
  }

  #seatOf(player: PlayerId): number {
    return this.#ids === undefined ? whole(player, "player") : seatOf(this.#live, player, "player");
  }

  #playerIn(seat: number): Player<P> {
    return this.#ids === undefined ? (seat as Player<P>) : this.#ids[seat - 1];
  }

  #moveFrom(found: number): Move<P> | undefined {
    if (checked(found) === 0) return undefined;
    const block = numbers();
    return [this.#playerIn(block[0]), block[1], block[2]];
  }

  /** Attempts a move. A refusal changes nothing. */
  play(player: PlayerId, row: Whole, col: Whole): Status {
    // Spelt out and free of calls, so that it is quick even before the compiler has seen it.
    if (
      typeof player === "number" &&
      typeof row === "number" &&
      typeof col === "number" &&
      (player | 0) === player &&
      (row | 0) === row &&
      (col | 0) === col &&
      this.#plainAddress !== 0
    ) {
      const status = playMove(this.#plainAddress, player, row, col);
      if (status >= 0) return status as Status;
    }
    return checked(
      playMove(this.#live, this.#seatOf(player), whole(row, "row"), whole(col, "col")),
    ) as Status;
  }

  /** Attempts many moves, faster than one by one. If any is malformed, none is played. */
  playAll(moves: Attempts): Uint8Array {
    const address = (): number => this.#live;
    const batch = new Batch(
      {
        get address() {
          return address();
        },
        hasIds: this.#ids !== undefined,
      },
      moves,
    );
    const before = this.moveCount;
    try {
      return batch.playAll();
    } catch (error) {
      while (this.moveCount > before) this.undo();
      throw error;
    }
  }

  /** The status that `play` would give. */
  check(player: PlayerId, row: Whole, col: Whole): Status {
    return core._game_check(
      this.#live,
      this.#seatOf(player),
      whole(row, "row"),
      whole(col, "col"),
    ) as Status;
  }

  /** Why `play` would refuse this move, in words. */
  whyRefused(player: PlayerId, row: Whole, col: Whole): string | undefined {
    const seat = this.#seatOf(player);
    return (
      textFrom(core._game_why_refused(this.#live, seat, whole(row, "row"), whole(col, "col"))) ||
      undefined
    );
  }

  /** Takes back the last mark, also a winning one. */
  undo(): Move<P> | undefined {
    return this.#moveFrom(core._game_undo(this.#live));
  }

  /** Makes room for this many marks in all, to spare the steps of growth. */
  reserve(marks: Whole): void {
    checked(core._game_reserve(this.#live, Math.max(whole(marks, "marks"), 0)));
  }

  /** The next player in the cycle, even if the game has ended. */
  get turn(): Player<P> {
    return this.#playerIn(core._game_turn(this.#live));
  }

  owner(row: Whole, col: Whole): Player<P> | undefined {
    const seat = core._game_owner(this.#live, whole(row, "row"), whole(col, "col"));
    return seat === 0 ? undefined : this.#playerIn(seat);
  }

  get won(): boolean {
    return core._game_won(this.#live) !== 0;
  }

  get win(): Win<P> | undefined {
    if (core._game_win(this.#live) === 0) return undefined;
    const [player, firstRow, firstCol, lastRow, lastCol] = numbers();
    return {
      player: this.#playerIn(player),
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

  /** Whether the game is won or the board is full. */
  get over(): boolean {
    return core._game_over(this.#live) !== 0;
  }

  get lastMove(): Move<P> | undefined {
    return this.#moveFrom(core._game_last_move(this.#live));
  }

  /** The number of accepted moves. */
  get moveCount(): number {
    return core._game_move_count(this.#live);
  }

  /** An accepted move, counted from 0. Throws a RangeError if there is none. */
  move(index: Whole): Move<P> {
    return this.#moveFrom(core._game_move(this.#live, whole(index, "index"))) as Move<P>;
  }

  /** A new array of the accepted moves. */
  history(): Move<P>[] {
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

  /** All that a client needs, as new plain data. */
  state(): State<P> {
    const { win } = this;
    return {
      rules: structuredClone(this.rules),
      turn: this.over ? null : this.turn,
      outcome: textFrom(core._game_outcome(this.#live)) as State["outcome"],
      winner: win?.player ?? null,
      line: win?.line ?? null,
      marks: this.history(),
    };
  }

  /** One line of JSON, as `inarow judge` and `Game.fromJson` read it. */
  toJson(): string {
    return textFrom(core._game_to_json(this.#live));
  }

  /** The same for `JSON.stringify`. */
  toJSON(): unknown {
    return JSON.parse(this.toJson());
  }

  copy(): Game<P> {
    return new Game(undefined, this);
  }

  /** Games are equal if they have the same rules, IDs and history. */
  equals(other: Game<Players>): boolean {
    return checked(core._game_equals(this.#live, other.#live)) !== 0;
  }

  /** The board, or a window on a large one. */
  toString(): string {
    return textFrom(core._game_draw(this.#live)).trimEnd();
  }

  /** Frees the game's memory now. Any later use throws. */
  dispose(): void {
    if (this.#address === 0) return;
    reclaimer.unregister(this);
    core._game_delete(this.#address);
    this.#address = this.#plainAddress = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
