// Rules and results, as the page says them.
import type { Cell } from "inarow";
import { playerCount, type Move, type Player, type Rules } from "./players";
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
    .join("\u00a0· ");
}

const powers: Record<number, string | undefined> = {
  1e6: "10⁶",
  1e7: "10⁷",
  1e8: "10⁸",
  1e9: "10⁹",
};

export function rulesPhrases(rules: Rules): string[] {
  return [
    [rules.rows, rules.cols].map((side) => powers[side] ?? count(side)).join(" × "),
    counted(playerCount(rules), "player"),
    `${count(rules.winLength)} in a row`,
  ];
}

export function whyUnwinnable(rules: Rules): string | undefined {
  const { rows, cols, winLength } = rules;
  const marks = Math.ceil((rows * cols) / playerCount(rules));
  if (winLength > Math.max(rows, cols))
    return `Nobody can win: ${count(winLength)} in a row do not fit on this board.`;
  if (winLength > marks)
    return `Nobody can win: no player gets more than ${counted(marks, "mark")}.`;
  return undefined;
}

/** An ID that is text stands alone, as it was given. */
export function playerName(player: Player): string {
  return typeof player === "string" ? player : `player ${player}`;
}

/** The same, to begin a sentence. */
export function playerTitle(player: Player): string {
  return typeof player === "string" ? player : `Player ${player}`;
}

export function whoPlaysText({ timeline: { players }, seats }: Session): string | false {
  if (seats.people === players.count) return false;
  if (seats.people === 0) return "the computer alone";
  return seats.people === 1 ? "against the computer" : `computer: ${seats.text}`;
}

export function winText({ timeline: { players }, seats }: Session, winner: Player): string {
  const isMixed = seats.people > 0 && seats.people < players.count;
  if (isMixed && seats.isComputer(players.seatOf(winner))) return "The computer won";
  return isMixed && seats.people === 1 ? "You won" : `${playerTitle(winner)} won`;
}

/** Of the whole game, whatever the position. */
export function resultText(session: Session): string {
  const { winningAttempt, endsFull } = session.timeline;
  if (winningAttempt) return winText(session, winningAttempt.move[0]);
  return endsFull ? "Draw" : "Unfinished";
}
