// Rules and players' IDs, as the engine's.
import { checked, core, isWellFormed, setIdText, setText } from "./engine.js";
import { onlyKeys, requireWhole, whole } from "./input.js";
import type { PlayerId, Players, RuleOptions, Rules } from "./types.js";

const ruleNames = ["rows", "cols", "players", "winLength"];

function plainId(id: PlayerId): number | string {
  if (typeof id === "string") {
    if (isWellFormed(id)) return id;
    throw new RangeError("players: an ID must not hold half a surrogate pair");
  }
  requireWhole(id, "players");
  return Number(id) + 0;
}

/** Runs whatever code the options hold, and leaves the range of each rule to the engine. */
export function plainRules(options: RuleOptions<Players>): Rules<Players> {
  onlyKeys(options, ruleNames);
  const { rows = 3, cols = rows, players = 2, winLength = 3 } = options;
  return {
    rows: whole(rows, "rows"),
    cols: whole(cols, "cols"),
    players: Array.isArray(players)
      ? Object.freeze(Array.from(players as PlayerId[], plainId))
      : whole(players, "players"),
    winLength: whole(winLength, "winLength"),
  };
}

/** Hands any IDs to the engine for its next call, and returns the number of players. */
export function setPlayers(players: Rules<Players>["players"]): number {
  if (typeof players === "number") return players;
  try {
    for (const id of players) {
      if (typeof id === "string") setText(id);
      checked(core._ids_add(typeof id === "string" ? NaN : id));
    }
  } catch (error) {
    core._ids_clear();
    throw error;
  }
  return players.length;
}

/** The address of a game that the caller must delete. */
export function newGame({ rows, cols, players, winLength }: Rules<Players>): number {
  return checked(core._game_new(rows, cols, setPlayers(players), winLength));
}

/** In a game with IDs. One that is not among them has seat 0. */
export function seatOf(game: number, player: unknown, where: string | number): number {
  if (typeof player === "string") return core._game_seat_of_text(game, setIdText(player));
  requireWhole(player, where);
  return checked(core._game_seat_of_number(game, Number(player)));
}
