// Whole games at once.
import { checked, core, numbers, statuses, textFrom } from "./engine.js";
import { Game } from "./game.js";
import { batchOf, lengthOf, playBlock, whole } from "./input.js";
import { Status, type Attempts, type RuleOptions, type Whole } from "./types.js";

/** The Status of every attempt, from an empty board. */
export function judge(rules: RuleOptions, moves: Attempts): Uint8Array {
  const game = new Game(rules);
  try {
    return game.playAll(moves);
  } finally {
    game.dispose();
  }
}

/** "Continue", "2 won", "Game Over" or "Invalid move". */
export function statusText(status: number, player: Whole): string {
  if (!(status in fixedTexts)) throw new RangeError("expected a Status");
  return status === Status.Won ? winText(whole(player, "player")) : fixedTexts[status];
}

const fixedTexts = Object.values(Status).map((status) => textFrom(core._text_of_status(status, 0)));

// Decoding a text takes longer than judging a short game.
const winTexts: (string | undefined)[] = new Array<undefined>(16);

function winText(player: number): string {
  const text = winTexts[player] ?? textFrom(core._text_of_status(Status.Won, player));
  if (player >= 0 && player < winTexts.length) winTexts[player] = text;
  return text;
}

/** The problem's answer: a status for each attempt by `k` players on an `n` x `n` board. */
export function processMoves(n: Whole, k: Whole, moves: Attempts): string[] {
  const side = whole(n, "n");
  const batch = batchOf(moves);
  // Not a Game, which would take longer to register for collection than a short game to judge.
  const game = checked(core._game_new(side, side, whole(k, "k"), 3));
  try {
    const texts = new Array<string>(lengthOf(batch));
    for (let first = 0; first < texts.length;) {
      const count = playBlock(game, batch, first);
      const block = statuses();
      let winning = -1;
      for (let i = 0; i < count; i++) {
        texts[first + i] = fixedTexts[block[i]];
        if (block[i] === Status.Won) winning = i;
      }
      if (winning >= 0) texts[first + winning] = winText(numbers()[3 * winning]);
      first += count;
    }
    return texts;
  } finally {
    core._game_delete(game);
  }
}
