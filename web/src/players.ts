// A game's players. Their seats count from 1 in the order of turns, whatever their IDs.
import type { Move, Rules } from "inarow";

export type Player = Move[0];

export function playerCount({ players }: Rules): number {
  return players;
}

export class Players {
  readonly count: number;

  constructor(rules: Rules) {
    this.count = playerCount(rules);
  }

  seatOf(player: Player): number {
    return player;
  }
}
