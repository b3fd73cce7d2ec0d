// Whole games at once. They make no Game, which takes longer to register for collection than a
// short game takes to judge.
import { Batch } from "./batch.js";
import { blockLength, core, numbers, textFrom } from "./engine.js";
import { requireWhole, whole } from "./input.js";
import { newGame, plainRules } from "./rules.js";
import {
  Status,
  statusName,
  type Attempts,
  type PlayerId,
  type Players,
  type RuleOptions,
  type Whole,
} from "./types.js";

/** The Status of every attempt, from an empty board. */
export function judge(options: RuleOptions<Players>, moves: Attempts): Uint8Array {
  const rules = plainRules(options);
  const address = newGame(rules);
  try {
    return new Batch({ address, hasIds: typeof rules.players !== "number" }, moves).playAll();
  } finally {
    core._game_delete(address);
  }
}

const texts = Object.values(Status).map((status) => textFrom(core._text_of_status(status)));

/** "Continue", "2 won", "Game Over" or "Invalid move". */
export function statusText(status: number, player: PlayerId): string {
  if (statusName(status) !== "Won") return texts[status];
  if (typeof player !== "string") requireWhole(player, "player");
  return player + texts[status];
}

/** The problem's answer: a status for each attempt by `k` players on an `n` x `n` board. */
export function processMoves(n: Whole, k: Players, moves: Attempts): string[] {
  const side = whole(n, "n");
  const players = Array.isArray(k) ? plainRules({ players: k }).players : whole(k, "k");
  const address = newGame({ rows: side, cols: side, players, winLength: 3 });
  try {
    const batch = new Batch({ address, hasIds: typeof players !== "number" }, moves);
    const all = new Array<string>(batch.length);
    for (let first = 0; first < all.length; first += blockLength) {
      const block = batch.play(first);
      const count = Math.min(blockLength, all.length - first);
      for (let i = 0; i < count; i++) {
        all[first + i] = texts[block[i]];
        if (block[i] !== Status.Won) continue;
        const seat = numbers()[3 * i];
        all[first + i] = (typeof players === "number" ? seat : players[seat - 1]) + all[first + i];
      }
    }
    return all;
  } finally {
    core._game_delete(address);
  }
}
