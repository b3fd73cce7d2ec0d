// All that a reload keeps. It is in IndexedDB, since a long game does not fit in localStorage.
import { getMany, setMany } from "idb-keyval";
import { fromJson, toJson, type Level } from "inarow";
import { Seats } from "./seats";
import { Timeline } from "./timeline";

export interface Session {
  timeline: Timeline;
  seats: Seats;
}

// Stored games must keep opening: a change to these needs new keys, and a reader of the old ones.
const gameKey = "inarow.1.game";
const placeKey = "inarow.1.place";

interface Place {
  played: number;
  isReplay: boolean;
  computer: string;
  level: Level;
}

export async function loadSession(): Promise<Session | undefined> {
  const [game, place] = (await getMany<unknown>([gameKey, placeKey])) as [string?, Place?];
  if (game === undefined || place === undefined) return undefined;
  const timeline = new Timeline(fromJson(game), place.isReplay);
  timeline.seek(place.played);
  return { timeline, seats: new Seats(place.computer, place.level, timeline.game.rules.players) };
}

export async function storeSession({ timeline, seats }: Session): Promise<void> {
  const place: Place = {
    played: timeline.played,
    isReplay: timeline.isReplay,
    computer: seats.text,
    level: seats.level,
  };
  await setMany([
    [gameKey, toJson(timeline.record(timeline.length))],
    [placeKey, place],
  ]);
}
