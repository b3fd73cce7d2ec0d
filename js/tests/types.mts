// Compiled against the packed package: what programs may assume of the types.
import { chooseMove, fromJson, Game, type Move, type Players, type RuleOptions } from "inarow";

let counted = new Game({ players: 2 });
counted.dispose();
counted = new Game({ players: 3 });
const options: RuleOptions = { rows: 5n, players: 2n };
export const seats: number[] = [
  counted.turn,
  counted.rules.players,
  new Game(options).turn,
  new Game(fromJson("").rules).turn,
];
export const move: Move | undefined = chooseMove(counted);

const named = new Game({ players: ["X", "O"] });
export const names: string[] = [named.turn, ...named.rules.players, new Game(named.rules).turn];
export const numbered: number = new Game({ players: [17, 5] }).turn;
export const either: Game<Players>[] = [counted, named];
// @ts-expect-error: an ID is no seat
export const wrong: number = named.turn;
