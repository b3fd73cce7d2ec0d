// The computer player, in a worker so that the page never waits for it.
import type { Cell, Level, Rules } from "inarow";
import type { Move } from "./players";
import type { Timeline } from "./timeline";

/** By seats, whatever the players' IDs. */
export interface Question {
  rules: Rules;
  moves: Int32Array;
  level: Level;
}

const longestWait = 15_000;

function questionOf({ game, players }: Timeline, level: Level): Question {
  const moves = new Int32Array(3 * game.moveCount);
  for (let i = 0; i < game.moveCount; i++) {
    const [player, row, col] = game.move(i);
    moves.set([players.seatOf(player), row, col], 3 * i);
  }
  return { rules: { ...game.rules, players: players.count }, moves, level };
}

export class Computer {
  #worker: Worker | undefined;
  #thinking = false;
  #timer: number | undefined;
  #failures = 0;

  /** After a failure it tries again, ever less often, until it has an answer or is cancelled. */
  constructor(private readonly onFailure: () => void) {}

  get isFailing(): boolean {
    return this.#failures > 0;
  }

  /** Replaces any earlier question. The answer takes at least `pause` ms, for people to follow. */
  ask(timeline: Timeline, level: Level, pause: number, answer: (move: Move) => void): void {
    this.cancel();
    const due = performance.now() + pause;
    const question = questionOf(timeline, level);
    const send = (): void => {
      this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }: MessageEvent<Cell>) => {
        this.#thinking = false;
        this.#failures = 0;
        this.#timer = setTimeout(
          () => answer([timeline.game.turn, ...data]),
          due - performance.now(),
        );
      };
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.#stopWorker();
        this.#timer = setTimeout(send, Math.min(1000 * 2 ** this.#failures++, longestWait));
        if (this.#failures === 1) this.onFailure();
      };
      this.#thinking = true;
      this.#worker.postMessage(question);
    };
    send();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#failures = 0;
    if (this.#thinking) this.#stopWorker();
  }

  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#thinking = false;
  }
}
