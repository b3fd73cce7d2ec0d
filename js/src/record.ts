// Games as text: the problem's notation, and the JSON of `inarow judge`.
import { core, setText, textFrom } from "./engine.js";
import { Game } from "./game.js";
import { triple, whole } from "./input.js";
import type { Move, RuleOptions, Rules } from "./types.js";

/** A game as it was written down: every attempt, legal or not. */
export interface GameRecord {
  rules: Rules;
  moves: Move[];
}

/** Every game in a text in the problem's notation. Throws a SyntaxError with line and column. */
export function readNotation(text: string): GameRecord[] {
  setText(text);
  return textFrom(core._notation_to_json()).split("\n").filter(Boolean).map(fromJson);
}

/** The value of `12`, `1e9`, `10^9 - 1` and the like, if the text is a whole number. */
export function readWholeNumber(text: string): number | undefined {
  setText(text.trim());
  const value = core._text_to_whole();
  return Number.isNaN(value) ? undefined : value;
}

/** Reads one game such as `{"n": 5, "k": 2, "moves": [[1, 0, 0]]}`. */
export function fromJson(text: string): GameRecord {
  const fields = Object(JSON.parse(text)) as Record<string, unknown>;
  const { n, rows = n, cols = n, k, win_length: winLength, moves } = fields;
  if (!Array.isArray(moves)) throw new TypeError('expected one game, with a list of "moves"');
  if (rows === undefined || cols === undefined || (n !== undefined && (rows !== n || cols !== n))) {
    throw new TypeError('expected either "n", or "rows" and "cols"');
  }
  if (k === undefined) throw new TypeError('expected "k", the number of players');
  const game = new Game({ rows, cols, players: k, winLength } as RuleOptions);
  game.dispose();
  moves.forEach((move, index) => {
    const values = triple(move, index) as unknown[];
    for (let i = 0; i < 3; i++) {
      // JSON.parse gives Infinity for an integer past the largest number, which is to be judged.
      if (values[i] === Infinity || values[i] === -Infinity)
        values[i] = Math.sign(values[i] as number) * Number.MAX_VALUE;
      whole(values[i], index);
    }
  });
  return { rules: game.rules, moves: moves as Move[] };
}

/** One line of JSON, as `inarow judge` and `fromJson` read it. */
export function toJson({ rules, moves }: GameRecord): string {
  const { rows, cols, players: k, winLength } = rules;
  return JSON.stringify({
    ...(rows === cols ? { n: rows } : { rows, cols }),
    k,
    win_length: winLength,
    moves,
  });
}
