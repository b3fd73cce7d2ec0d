// A game's players. Their seats count from 1 in the order of turns, whatever their IDs.
import type * as inarow from "inarow";

// The package's types, for games with IDs as well as without.
export type Player = inarow.Player<inarow.Players>;
export type Move = inarow.Move<inarow.Players>;
export type Rules = inarow.Rules<inarow.Players>;
export type Game = inarow.Game<inarow.Players>;
export type GameRecord = inarow.GameRecord<inarow.Players>;

export function playerCount({ players }: Rules): number {
  return typeof players === "number" ? players : players.length;
}

export class Roster {
  readonly count: number;
  readonly #seats: Map<Player, number> | undefined;

  constructor(rules: Rules) {
    this.count = playerCount(rules);
    if (typeof rules.players !== "number")
      this.#seats = new Map(rules.players.map((id, index) => [id, index + 1]));
  }

  get hasIds(): boolean {
    return this.#seats !== undefined;
  }

  seatOf(player: Player): number {
    return this.#seats?.get(player) ?? Number(player);
  }
}
