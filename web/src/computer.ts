// The computer player, in a worker so that the page never waits for it.
import type { Game, Level, Move, Rules } from "inarow";

export interface Question {
  rules: Rules;
  moves: Int32Array;
  level: Level;
}

export class Computer {
  #worker: Worker | undefined;
  #thinking = false;
  #timer: number | undefined;

  constructor(private readonly onFailure: () => void) {}

  /** Replaces any earlier question. The answer takes at least `pause` ms, for people to follow. */
  ask(game: Game, level: Level, pause: number, answer: (move: Move) => void): void {
    this.cancel();
    const due = performance.now() + pause;
    const moves = new Int32Array(3 * game.moveCount);
    for (let i = 0; i < game.moveCount; i++) moves.set(game.move(i), 3 * i);
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }: MessageEvent<Move>) => {
      this.#thinking = false;
      this.#timer = setTimeout(() => answer(data), due - performance.now());
    };
    this.#worker.onerror = () => {
      this.cancel();
      this.onFailure();
    };
    this.#thinking = true;
    this.#worker.postMessage({ rules: game.rules, moves, level } satisfies Question, [
      moves.buffer,
    ]);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    if (!this.#thinking) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#thinking = false;
  }
}
