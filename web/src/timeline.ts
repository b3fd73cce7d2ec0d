// A game's attempts, and the position after any number of them. Attempts are only ever added at the
// end, so looking changes nothing.
import { accepted, Game, Status, type Players } from "inarow";
import { Roster, type GameRecord, type Move, type Player } from "./players";

/** Attempts are numbered from 1, so that `played` is the number of the one shown. */
export interface Attempt {
  number: number;
  move: Move;
  status: Status;
}

export class Timeline {
  readonly game: Game<Players>;
  readonly players: Roster;
  readonly #moves: Move[];
  readonly #statuses: number[];
  #played: number;
  #refusals: number;
  #win: Attempt | undefined;
  #endsFull = false;

  constructor({ rules, moves }: GameRecord, played = moves.length) {
    this.game = new Game<Players>(rules);
    this.players = new Roster(this.game.rules);
    this.#moves = moves;
    this.#statuses = Array.from(this.game.playAll(moves));
    this.#played = moves.length;
    this.#refusals = moves.length - this.game.moveCount;
    this.#noteEnding();
    this.seek(played);
  }

  get length(): number {
    return this.#moves.length;
  }

  /** The number of attempts that led to the position. */
  get played(): number {
    return this.#played;
  }

  get atEnd(): boolean {
    return this.#played === this.length;
  }

  // These three are of the whole game, whatever the position.

  get refusals(): number {
    return this.#refusals;
  }

  get winningAttempt(): Attempt | undefined {
    return this.#win;
  }

  get endsFull(): boolean {
    return this.#endsFull;
  }

  attempt(number: number): Attempt | undefined {
    if (number < 1 || number > this.length) return undefined;
    return { number, move: this.#moves[number - 1], status: this.#statuses[number - 1] as Status };
  }

  record(length = this.length): GameRecord {
    return { rules: this.game.rules, moves: this.#moves.slice(0, length) };
  }

  seek(played: number): void {
    const target = Math.max(0, Math.min(played, this.length));
    if (target > this.#played) this.game.playAll(this.#moves.slice(this.#played, target));
    for (let i = target; i < this.#played; i++) if (accepted(this.#statuses[i])) this.game.undo();
    this.#played = target;
  }

  /** Adds a legal move. The position must be the last. */
  append(move: Move): void {
    if (!this.atEnd) throw new Error("A move can only be added at the end of a game.");
    this.#statuses.push(this.game.play(...move));
    this.#played = this.#moves.push(move);
    this.#noteEnding();
  }

  /** The nearest position in a direction from which a `wanted` player placed a mark. */
  findTurn(direction: 1 | -1, wanted: (player: Player) => boolean): number | undefined {
    for (let i = this.#played + direction; i >= 0 && i < this.length; i += direction) {
      if (accepted(this.#statuses[i]) && wanted(this.#moves[i][0])) return i;
    }
    return undefined;
  }

  /** The number of the nearest refused attempt in a direction. */
  findRefusal(direction: 1 | -1): number | undefined {
    if (this.#refusals === 0) return undefined;
    for (let n = this.#played + direction; n >= 1 && n <= this.length; n += direction) {
      if (!accepted(this.#statuses[n - 1])) return n;
    }
    return undefined;
  }

  #noteEnding(): void {
    if (this.game.won) this.#win = this.attempt(this.#statuses.lastIndexOf(Status.Won) + 1);
    this.#endsFull = this.game.full;
  }
}
