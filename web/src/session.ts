// All that a reload keeps. It is in IndexedDB, since a long game does not fit in localStorage.
import { getMany, setMany } from "idb-keyval";
import { fromJson, toJson, type Level } from "inarow";
import { Seats } from "./seats";
import { Timeline } from "./timeline";

export interface Session {
  timeline: Timeline;
  seats: Seats;
}

/** The game on the board, or the one that it replaced. */
export type Slot = "current" | "earlier";

// Stored games must keep opening: a change to what these hold needs new keys, and a reader of the old.
const keysOf = (slot: Slot): string[] => [`inarow.1.${slot}.game`, `inarow.1.${slot}.place`];

interface Place {
  played: number;
  isReplay: boolean;
  computer: string;
  level: Level;
}

export async function loadSession(slot: Slot): Promise<Session | undefined> {
  const [game, place] = (await getMany<unknown>(keysOf(slot))) as [string?, Place?];
  if (game === undefined || place === undefined) return undefined;
  const timeline = new Timeline(fromJson(game), place.isReplay);
  timeline.seek(place.played);
  return { timeline, seats: new Seats(place.computer, place.level, timeline.game.rules.players) };
}

export async function storeSession(slot: Slot, { timeline, seats }: Session): Promise<void> {
  const place: Place = {
    played: timeline.played,
    isReplay: timeline.isReplay,
    computer: seats.text,
    level: seats.level,
  };
  const [gameKey, placeKey] = keysOf(slot);
  await setMany([
    [gameKey, toJson(timeline.record(timeline.length))],
    [placeKey, place],
  ]);
}
