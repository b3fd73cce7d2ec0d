// A game as the page holds it: its attempts, who plays, and where it came from.
import { accepted, type Level } from "inarow";
import type { GameRecord, Move, Rules } from "./players";
import { noComputer, Seats } from "./seats";
import { Timeline } from "./timeline";

export interface Session {
  readonly timeline: Timeline;
  seats: Seats;
  /** A file's name, say. It is empty for a game that began here. */
  name: string;
}

/** What a stored game needs besides its record. */
export interface Place {
  played: number;
  computer: string;
  level: Level;
  name?: string;
}

export function newSession(rules: Rules, seats: Seats): Session {
  return { timeline: new Timeline({ rules, moves: [] }), seats, name: "" };
}

export function openedSession(record: GameRecord, name: string, played?: number): Session {
  const timeline = new Timeline(record, played);
  return { timeline, seats: noComputer(timeline.players.count), name };
}

export function restoredSession(record: GameRecord, place: Place): Session {
  const timeline = new Timeline(record, place.played);
  const seats = new Seats(place.computer, place.level, timeline.players.count);
  return { timeline, seats, name: place.name ?? "" };
}

/** The computer's moves since a person's last, up to the position shown. */
export function computerMoves({ timeline, seats }: Session): Move[] {
  const moves: Move[] = [];
  if (seats.people === 0) return moves;
  for (let number = timeline.played; ; number--) {
    const attempt = timeline.attempt(number);
    if (!attempt || !accepted(attempt.status)) return moves.reverse();
    if (!seats.isComputer(timeline.players.seatOf(attempt.move[0]))) return moves.reverse();
    moves.push(attempt.move);
  }
}

/** A new game that follows this one as far as the position shown. */
export function variationOf({ timeline, seats }: Session): Session {
  const { played } = timeline;
  const name = `Variation from attempt ${(played + 1).toLocaleString("en")}`;
  return { timeline: new Timeline(timeline.record(played)), seats, name };
}
