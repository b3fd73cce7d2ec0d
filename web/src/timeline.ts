// A game's attempts, and the position after any number of them.
import { accepted, Game, type GameRecord, type Move, type Status } from "inarow";

export class Timeline {
  readonly game: Game;
  #moves: Move[];
  #statuses: number[];
  #played: number;

  /** A replay is a game as it was opened. Its later attempts are part of it, not moves undone. */
  constructor(
    record: GameRecord,
    public isReplay: boolean,
  ) {
    this.game = new Game(record.rules);
    this.#moves = record.moves;
    this.#statuses = Array.from(this.game.playAll(record.moves));
    this.#played = record.moves.length;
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

  get lastAttempt(): { move: Move; status: Status } | undefined {
    const index = this.#played - 1;
    return index < 0
      ? undefined
      : { move: this.#moves[index], status: this.#statuses[index] as Status };
  }

  record(length: number): GameRecord {
    return { rules: this.game.rules, moves: this.#moves.slice(0, length) };
  }

  seek(played: number): void {
    const target = Math.max(0, Math.min(played, this.length));
    if (target > this.#played) this.game.playAll(this.#moves.slice(this.#played, target));
    for (let i = target; i < this.#played; i++) if (accepted(this.#statuses[i])) this.game.undo();
    this.#played = target;
  }

  /** Plays a legal move in place of any later attempts. */
  play(move: Move): void {
    this.#moves.splice(this.#played, Infinity, move);
    this.#statuses.splice(this.#played++, Infinity, this.game.play(...move));
    this.isReplay = false;
  }

  /** The nearest point in a direction at which a `wanted` player placed a mark, if there is one. */
  find(direction: 1 | -1, wanted: (player: number) => boolean): number | undefined {
    for (let i = this.#played + direction; i >= 0 && i < this.length; i += direction) {
      if (accepted(this.#statuses[i]) && wanted(this.#moves[i][0])) return i;
    }
    return undefined;
  }
}
