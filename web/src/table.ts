// Runs a game: who may move, what the computer is asked, and what is shown and kept.
import { accepted, statusText, type Cell, type Move } from "inarow";
import { Board } from "./board";
import { Computer } from "./computer";
import { element, notify, setText } from "./dom";
import type { Library } from "./library";
import { showPanel } from "./panel";
import type { Player } from "./players";
import type { Seats } from "./seats";
import { newSession, variationOf, type Session } from "./session";
import { cellOf } from "./words";

export class Table {
  readonly board = new Board(element("board"), {
    pick: (cell) => this.#pick(cell),
    cursorMoved: (cell) => setText("spoken-aside", this.board.describe(cell)),
  });
  readonly #computer = new Computer(() =>
    notify("The computer player failed. Reload to try again."),
  );
  #session: Session;

  constructor(
    private readonly library: Library,
    session: Session,
  ) {
    this.#session = session;
    this.#sitAt(session);
  }

  get session(): Readonly<Session> {
    return this.#session;
  }

  #isComputer(player: Player): boolean {
    return this.#session.seats.isComputer(this.#session.timeline.players.seatOf(player));
  }

  get #isComputersTurn(): boolean {
    const { game } = this.#session.timeline;
    return !game.won && !game.full && this.#isComputer(game.turn);
  }

  // While earlier moves are being looked at, the computer waits.
  get #thinking(): boolean {
    return this.#isComputersTurn && this.#session.timeline.atEnd;
  }

  /** A game is stored before it is shown, so that a reload keeps whatever has been seen. */
  async open(session: Session): Promise<void> {
    await this.library.keep(session);
    notify("");
    this.#sitAt(session);
  }

  playAgain(): Promise<void> {
    return this.open(newSession(this.#session.timeline.game.rules, this.#session.seats));
  }

  /** If that makes it the computer's turn, it plays on from the position shown. */
  changeSeats(seats: Seats): void {
    this.#session.seats = seats;
    if (this.#isComputersTurn && !this.#session.timeline.atEnd) this.#vary();
    else this.#changed();
  }

  seek(played: number): void {
    this.#session.timeline.seek(played);
    this.#changed();
  }

  /** Goes back or forward, as far as a person's turn if there is one. */
  step(direction: 1 | -1): void {
    const { timeline } = this.#session;
    const personal = timeline.findTurn(direction, (player) => !this.#isComputer(player));
    if (personal !== undefined) this.seek(personal);
    else if (direction > 0) this.seek(timeline.length);
    else if (!this.#isComputer(timeline.game.turn)) notify("No person has moved yet.");
    else this.seek(timeline.findTurn(-1, () => true) ?? 0);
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
    const { timeline } = this.#session;
    const [game, shown] = [timeline.game, timeline.attempt(timeline.played)];
    const refused = shown && !accepted(shown.status) ? cellOf(shown.move) : undefined;
    this.board.show({ game, refused: refused && this.board.has(refused) ? refused : undefined });
    showPanel(this.#session, this.#thinking);
  }

  #sitAt(session: Session): void {
    this.#session = session;
    this.library.select(session);
    this.board.reset(session.timeline.game.rules);
    this.#update();
  }

  #pick(cell: Cell): void {
    const { timeline } = this.#session;
    const { game } = timeline;
    const move: Move = [game.turn, ...cell];
    const reason = game.whyRefused(...move);
    if (this.#isComputersTurn) {
      const advice = timeline.atEnd ? "" : " Undo or redo to reach a person's turn.";
      notify(`Player ${game.turn} is the computer.${advice}`);
    } else if (reason) {
      this.board.show({ game, refused: cell });
      notify(`${statusText(game.check(...move), game.turn)}: ${reason}.`);
    } else if (timeline.atEnd) {
      this.#play(move);
    } else if (timeline.attempt(timeline.played + 1)?.move.every((part, i) => part === move[i])) {
      this.step(1);
    } else {
      this.#vary(move);
    }
  }

  #play(move: Move): void {
    this.#session.timeline.append(move);
    this.#changed();
  }

  #vary(move?: Move): void {
    this.#session = variationOf(this.#session);
    if (move) this.#session.timeline.append(move);
    this.library.select(this.#session);
    this.#changed();
    notify("This is a variation. The original is kept under Games.");
  }

  #changed(): void {
    void this.library.keep(this.#session);
    notify("");
    this.#update();
  }

  #update(): void {
    const { timeline, seats } = this.#session;
    const { game, players } = timeline;
    this.redraw();
    const shown = timeline.attempt(timeline.played);
    if (shown) this.board.reveal(cellOf(shown.move));
    this.#computer.cancel();
    if (this.#thinking)
      this.#computer.ask(game, seats.level, 700 / players.count, (move) => this.#play(move));
  }
}
