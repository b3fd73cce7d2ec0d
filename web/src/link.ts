// A game in an address: `#game=` and its JSON, after `at=` and the position unless that is the last.
// The JSON comes last, so that a link which is cut off cannot pass for a whole one.
import { fromJson, toJson } from "inarow";
import { messageOf } from "./dom";
import { openedSession, type Session } from "./session";
import type { Timeline } from "./timeline";

const longestLink = 8000;

/** Nothing for a game too long for a link. */
export function linkTo(timeline: Timeline): string | undefined {
  if (timeline.length > longestLink) return undefined;
  const compact = JSON.stringify(JSON.parse(toJson(timeline.record())));
  const place = timeline.atEnd ? "" : `at=${timeline.played}&`;
  const link = new URL(`#${place}game=${encodeURIComponent(compact)}`, location.href).href;
  return link.length <= longestLink ? link : undefined;
}

/** The game of an address, or nothing if the text is no link to a game. */
export function readLink(address: string): Session | undefined {
  const fragment = /^[^#]{0,200}?\w{1,9}:\/\/\S*?#((?:at|game)\b.*|(?:a|g|ga|gam)$)/s.exec(
    address,
  )?.[1];
  if (fragment === undefined) return undefined;
  // Mail may have broken it over lines.
  const [, at, game = ""] =
    /^(?:at=(\d+)&)?game=(.*)/.exec(fragment.replaceAll(/[\r\n]/g, "")) ?? [];
  let text: string;
  try {
    // A sentence may go on after it.
    text = decodeURIComponent(game.replace(/(?<=%7D)[.,;!?>)\s][^%]*$/i, ""));
    JSON.parse(text);
  } catch {
    throw new Error("The link is cut off or damaged. Ask for it again, or for a saved file.");
  }
  try {
    return openedSession(fromJson(text), "From a link", at ? Number(at) : undefined);
  } catch (error) {
    throw new Error(`The link holds no game: ${messageOf(error)}`, { cause: error });
  }
}
