// A game as the page holds it: its attempts, who plays, and where it came from.
import type { GameRecord, Level, Rules } from "inarow";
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

/** A new game that follows this one as far as the position shown. */
export function variationOf({ timeline, seats }: Session): Session {
  const { played } = timeline;
  const name = `Variation from attempt ${(played + 1).toLocaleString("en")}`;
  return { timeline: new Timeline(timeline.record(played)), seats, name };
}
