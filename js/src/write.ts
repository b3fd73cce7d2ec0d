// Games as the JSON that `inarow judge` reads.
import { isFlat } from "./batch.js";
import { core, textFrom } from "./engine.js";
import { Game } from "./game.js";
import { found, requireWhole, triple } from "./input.js";
import { newGame, plainRules } from "./rules.js";
import type { Attempts, FlatAttempts, Players, RuleOptions } from "./types.js";

function* rowsOf(moves: FlatAttempts): Generator<FlatAttempts> {
  for (let at = 0; at < moves.length; at += 3) yield moves.subarray(at, at + 3);
}

// Written here, since the engine would cut an enormous number down to 64 bits.
function digits(value: unknown, index: number): string {
  requireWhole(value, index);
  return String(value);
}

/** One line of JSON for a game, or for a record with every attempt. */
export function toJson(
  record: Game<Players> | { rules: RuleOptions<Players>; moves: Attempts },
): string {
  if (record instanceof Game) return record.toJson();
  const rules = plainRules(record.rules);
  const { moves } = record;
  if (typeof moves !== "object" || !(Symbol.iterator in moves))
    throw new TypeError(`moves: expected an iterable, ${found(moves)}`);
  const rows = Array.from<unknown, string>(
    isFlat(moves) ? rowsOf(moves) : moves,
    (attempt, index) => {
      const move = triple(attempt, index);
      const isText = typeof move[0] === "string" && typeof rules.players !== "number";
      const player = isText ? JSON.stringify(move[0]) : digits(move[0], index);
      return `[${player}, ${digits(move[1], index)}, ${digits(move[2], index)}]`;
    },
  );
  const empty = newGame(rules);
  try {
    const json = textFrom(core._game_to_json(empty));
    const end = json.lastIndexOf("]");
    return json.slice(0, end) + rows.join(", ") + json.slice(end);
  } finally {
    core._game_delete(empty);
  }
}
