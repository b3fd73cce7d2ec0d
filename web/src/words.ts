// Rules and results, as the page says them.
import type { Cell, Move, Rules } from "inarow";
import { playerCount, type Player } from "./players";
import type { Session } from "./session";

export const count = (value: number): string => value.toLocaleString("en");

export const counted = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

export const cellOf = ([, row, col]: Move): Cell => [row, col];

export const cellText = ([row, col]: Cell): string => `(${row}, ${col})`;

/** Joins short phrases, so that a line breaks only between them. */
export function phrases(...parts: (string | false)[]): string {
  return parts
    .filter((part) => part !== false)
    .map((part) => part.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

export function rulesPhrases(rules: Rules): string[] {
  return [
    `${count(rules.rows)} × ${count(rules.cols)}`,
    counted(playerCount(rules), "player"),
    `${count(rules.winLength)} in a row`,
  ];
}

export function winText({ timeline: { players }, seats }: Session, winner: Player): string {
  if (seats.people === 0 || seats.people === players.count) return `Player ${winner} won`;
  if (seats.isComputer(players.seatOf(winner))) return "The computer won";
  return seats.people === 1 ? "You won" : `Player ${winner} won`;
}

/** Of the whole game, whatever the position. */
export function resultText(session: Session): string {
  const { winningAttempt, endsFull } = session.timeline;
  if (winningAttempt) return winText(session, winningAttempt.move[0]);
  return endsFull ? "Draw" : "Unfinished";
}
