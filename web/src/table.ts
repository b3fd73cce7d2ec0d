// Runs a game: who may move, what the computer is asked, and what is shown and stored.
import { accepted, statusText, type Cell, type GameRecord, type Move } from "inarow";
import { Board } from "./board";
import { Computer } from "./computer";
import { element, messageOf, notify, setText } from "./dom";
import { showPanel } from "./panel";
import type { Seats } from "./seats";
import { storeSession, type Session, type Slot } from "./session";
import { Timeline } from "./timeline";

const cellOf = ([, row, col]: Move): Cell => [row, col];

function store(slot: Slot, session: Session): void {
  storeSession(slot, session).catch((error) =>
    notify(`A reload will not keep this game: ${messageOf(error)}`),
  );
}

export class Table {
  readonly board = new Board(element("board"), {
    pick: (cell) => this.#pick(cell),
    cursorMoved: (cell) => setText("spoken-aside", this.board.describe(cell)),
  });
  readonly #computer = new Computer(() =>
    notify("The computer player failed. Reload to try again."),
  );
  #session: Session;
  #storeTimer: number | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#update();
  }

  get session(): Readonly<Session> {
    return this.#session;
  }

  /** What is saved or shared: a whole replay, or else the game without the moves undone. */
  get record(): GameRecord {
    const { timeline } = this.#session;
    return timeline.record(timeline.isReplay ? timeline.length : timeline.played);
  }

  get #isComputersTurn(): boolean {
    const {
      timeline: { game },
      seats,
    } = this.#session;
    return !game.won && !game.full && seats.isComputer(game.turn);
  }

  // While earlier moves are being looked at, the computer waits.
  get #thinking(): boolean {
    return this.#isComputersTurn && this.#session.timeline.atEnd;
  }

  replace(session: Session, message = ""): void {
    const before = this.#session;
    this.#session = session;
    this.#changed();
    if (before.timeline.length === 0) return notify(message);
    store("earlier", before);
    notify(`${message} The earlier game was put aside.`.trim(), () => this.replace(before));
  }

  /** If that makes it the computer's turn, it plays on from the position shown. */
  changeSeats(seats: Seats): void {
    const { timeline } = this.#session;
    this.#session.seats = seats;
    if (this.#isComputersTurn && !timeline.atEnd) this.#playOn();
    else this.#changed();
  }

  #playOn(move?: Move): void {
    const { timeline, seats } = this.#session;
    const branch = new Timeline(timeline.record(timeline.played), false);
    if (move) branch.play(move);
    this.replace({ timeline: branch, seats }, "Playing on from here.");
  }

  seek(played: number): void {
    this.#session.timeline.seek(played);
    this.#changed();
  }

  /** Undoes or redoes, as far as a person's turn if there is one. */
  step(direction: 1 | -1): void {
    const { timeline, seats } = this.#session;
    const personal = timeline.find(direction, (player) => !seats.isComputer(player));
    if (personal !== undefined) this.seek(personal);
    else if (direction > 0) this.seek(timeline.length);
    else if (!seats.isComputer(timeline.game.turn)) notify("No person has moved yet.");
    else this.seek(timeline.find(-1, () => true) ?? 0);
  }

  hint(): void {
    const { game } = this.#session.timeline;
    notify("Looking for a hint…");
    this.#computer.ask(game, "best", 0, (move) => {
      this.board.show({ game, hint: cellOf(move) });
      notify(`Hint: row ${move[1]}, column ${move[2]}.`);
      this.board.reveal(cellOf(move));
    });
  }

  goToLastMove(): void {
    const { game } = this.#session.timeline;
    this.board.goTo(cellOf(game.move(game.moveCount - 1)));
  }

  redraw(): void {
    const { game, lastAttempt } = this.#session.timeline;
    const refused =
      lastAttempt && !accepted(lastAttempt.status) ? cellOf(lastAttempt.move) : undefined;
    this.board.show({ game, refused: refused && this.board.has(refused) ? refused : undefined });
    showPanel(this.#session, this.#thinking);
  }

  #pick(cell: Cell): void {
    const { timeline } = this.#session;
    const { game } = timeline;
    const move: Move = [game.turn, ...cell];
    const reason = game.whyRefused(...move);
    if (this.#isComputersTurn) {
      notify(
        `Player ${game.turn} is the computer.${timeline.atEnd ? "" : " Undo or redo to reach a person's turn."}`,
      );
    } else if (reason) {
      this.board.show({ game, refused: cell });
      notify(`${statusText(game.check(...move), game.turn)}: ${reason}.`);
    } else if (timeline.isReplay && !timeline.atEnd) {
      this.#playOn(move);
    } else {
      this.#play(move);
    }
  }

  #play(move: Move): void {
    this.#session.timeline.play(move);
    this.#changed();
  }

  #update(): void {
    const {
      timeline: { game, lastAttempt },
      seats,
    } = this.#session;
    this.redraw();
    if (game.moveCount > 0) {
      const attempted = lastAttempt && cellOf(lastAttempt.move);
      const shown =
        attempted && !game.won && this.board.has(attempted)
          ? attempted
          : cellOf(game.move(game.moveCount - 1));
      this.board.reveal(shown);
    }
    this.#computer.cancel();
    if (this.#thinking)
      this.#computer.ask(game, seats.level, 700 / game.rules.players, (move) => this.#play(move));
  }

  #changed(): void {
    notify("");
    this.#update();
    // Writing a long game takes long enough to make the slider stutter, so it waits for a pause.
    clearTimeout(this.#storeTimer);
    if (this.#session.timeline.length < 5000) store("current", this.#session);
    else this.#storeTimer = setTimeout(() => store("current", this.#session), 200);
  }
}
