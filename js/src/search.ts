// The solver and the computer player. Both block their thread, so a page runs them in a worker.
import { checked, core, getText, numbers, setText } from "./engine.js";
import { addressOf, moveFrom, type Game } from "./game.js";
import { onlyKeys } from "./input.js";
import type { Cell, Move, Players, Whole } from "./types.js";

/** A search ends at whichever limit comes first. A limit of nodes alone makes it repeatable. */
export interface Budget {
  seconds?: number;
  nodes?: number;
  /** For the search's tables, in bytes: 256 MiB by default, and 10^9 at most. */
  memory?: number;
}

export type Level = "easy" | "normal" | "best";

export interface Solution<P = Players> {
  result: "win" | "draw" | "loss" | "unknown";
  /** It keeps the result, or is the best so far. There is none if the game has ended. */
  move: Cell | undefined;
  nodes: number;
  /** The result is "unknown" for want of budget, and not because no proof fits the limits. */
  cutShort: boolean;
  /** A proved result played out, from the move to the end of the game. */
  variation: Move<P>[];
}

const limitNames = ["seconds", "nodes", "memory"] as const;

function limitsOf(budget: Budget): [number, number, number] {
  onlyKeys(budget, limitNames);
  const [seconds, nodes, memory] = limitNames.map((name) => {
    const limit: unknown = budget[name];
    if (limit === undefined) return NaN;
    if (typeof limit === "number" && limit >= 0) return limit;
    throw new RangeError(`${name} must be a number, 0 or more`);
  });
  return [seconds, nodes, memory];
}

/** What the player to move can force against all the others together. By default, in 60 seconds. */
export function solve<P extends Players>(game: Game<P>, budget: Budget = {}): Solution<P> {
  const limits = limitsOf(budget);
  const nodes = checked(core._game_solve(addressOf(game), ...limits));
  const [row, col, cutShort, length] = numbers();
  return {
    result: getText() as Solution["result"],
    move: row < 0 ? undefined : [row, col],
    nodes,
    cutShort: cutShort !== 0,
    variation: Array.from({ length }, (_, i) => moveFrom(game, core._variation_move(i)) as Move<P>),
  };
}

/** The computer's move, unless the game has ended. By default at level best, within a second. */
export function chooseMove<P>(
  game: Game<P>,
  options: Budget & { level?: Level; seed?: Whole } = {},
): Move<P> | undefined {
  onlyKeys(options, [...limitNames, "level", "seed"]);
  const { level = "best", seed = 0, ...budget } = options;
  const limits = limitsOf(budget);
  setText(level);
  return moveFrom(game, core._game_choose_move(addressOf(game), ...limits, BigInt(seed)));
}
