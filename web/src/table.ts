// Runs a game: who may move, what the computer is asked, and what is shown and kept.
import { accepted, statusText, type Cell } from "inarow";
import { AttemptList } from "./attempts";
import { Board } from "./board";
import { Computer } from "./computer";
import { announce, dismissPassingNotice, element, notify, setShown } from "./dom";
import type { Library } from "./library";
import type { Scene } from "./painter";
import { setupText, showPanel } from "./panel";
import type { Move, Player } from "./players";
import { noComputer, type Seats } from "./seats";
import { computerMoves, newSession, variationOf, type Session } from "./session";
import { cellOf, playerTitle, whyUnwinnable } from "./words";

export class Table {
  readonly board = new Board(element("board"), element("cells"), {
    pick: (cell) => this.#pick(cell),
    viewChanged: (needsControls) => setShown("view", needsControls),
  });
  readonly #attempts = new AttemptList(element("attempts"), (played) => this.seek(played));
  readonly #computer = new Computer(() => {
    notify("The computer could not start. The page keeps trying; a reload may help.", {
      passing: true,
    });
    this.redraw();
  });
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
    return !game.over && this.#isComputer(game.turn);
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
    announce(`${setupText(session)}. ${whyUnwinnable(session.timeline.game.rules) ?? ""}`);
  }

  playAgain(): Promise<void> {
    return this.open(newSession(this.#session.timeline.game.rules, this.#session.seats));
  }

  /** Shows an empty board that stays empty: a computer that moves first would make a new game. */
  clear(): Promise<void> {
    const { timeline, seats } = this.#session;
    const waiting = seats.isComputer(1) ? noComputer(timeline.players.count) : seats;
    return this.open(newSession(timeline.game.rules, waiting));
  }

  /** If that makes it the computer's turn, it plays on from the position shown. */
  changeSeats(seats: Seats): void {
    const { timeline } = this.#session;
    notify("");
    if (
      !timeline.atEnd &&
      seats.isComputer(timeline.players.seatOf(timeline.game.turn)) &&
      !timeline.game.over
    )
      return this.#vary(undefined, seats);
    this.#session.seats = seats;
    this.#changed();
  }

  seek(played: number): void {
    this.#session.timeline.seek(played);
    notify("");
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
    notify("Looking for a hint…");
    this.#computer.ask(this.#session.timeline, "best", 0, (move) => {
      this.#showBoard({ hint: cellOf(move) });
      notify(`Hint: row ${move[1]}, column ${move[2]}.`);
      this.board.point(cellOf(move));
    });
  }

  goToLastMove(): void {
    const { lastMove } = this.#session.timeline.game;
    if (lastMove) this.board.goTo(cellOf(lastMove));
  }

  redraw(): void {
    const { timeline } = this.#session;
    const shown = timeline.attempt(timeline.played);
    const activity = this.#computer.isFailing ? "failing" : "thinking";
    this.#showBoard({ refused: shown && !accepted(shown.status) ? cellOf(shown.move) : undefined });
    showPanel(this.#session, this.#thinking ? activity : "idle");
    this.#attempts.show(timeline);
  }

  #showBoard(extras: Pick<Scene, "hint" | "refused">): void {
    const { game, players } = this.#session.timeline;
    const recent = computerMoves(this.#session);
    if (recent.length === 0 && game.lastMove) recent.push(game.lastMove);
    this.board.show({ game, players, recent: recent.map(cellOf), ...extras });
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
      notify(`${playerTitle(game.turn)} is the computer.${advice}`, { passing: true });
    } else if (reason) {
      this.#showBoard({ refused: cell });
      notify(`${statusText(game.check(...move), game.turn)}: ${reason}.`);
    } else if (timeline.atEnd) {
      notify("");
      this.#play(move);
    } else if (timeline.attempt(timeline.played + 1)?.move.every((part, i) => part === move[i])) {
      this.step(1);
    } else {
      this.#vary(move);
    }
  }

  #play(move: Move): void {
    this.#session.timeline.append(move);
    dismissPassingNotice();
    this.#changed();
  }

  #vary(move?: Move, seats = this.#session.seats): void {
    void this.library.keep(this.#session);
    this.#session = { ...variationOf(this.#session), seats };
    if (move) this.#session.timeline.append(move);
    this.library.select(this.#session);
    this.#changed();
    notify("This is a variation. The original is kept under Games.");
  }

  #changed(): void {
    void this.library.keep(this.#session);
    this.#update();
  }

  #update(): void {
    const { timeline, seats } = this.#session;
    this.#computer.cancel();
    this.redraw();
    const shown = timeline.attempt(Math.max(1, timeline.played));
    if (timeline.game.win) this.board.revealLine(timeline.game.win.line);
    if (shown) this.board.reveal(cellOf(shown.move));
    if (!this.#thinking) return;
    const pause = 700 / timeline.players.count;
    this.#computer.ask(timeline, seats.level, pause, (move) => this.#play(move));
  }
}
