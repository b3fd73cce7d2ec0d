// Games in and out of the page: text, files and links.
import { fromJson, readGames, toJson, type GameRecord } from "inarow";

const longestText = 100_000_000;
const longestLink = 8000;
const linkStart = "#game=";

export async function readFile(file: File): Promise<GameRecord[]> {
  if (file.size > longestText)
    throw new Error(`The page opens files of up to ${longestText / 1e6} MB.`);
  return readGames(await file.text());
}

export function download(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([toJson(record), "\n"], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "inarow.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Nothing for a game too long for a link. */
export function linkTo(record: GameRecord): string | undefined {
  const link = new URL(linkStart + encodeURIComponent(toJson(record)), location.href).href;
  return link.length <= longestLink ? link : undefined;
}

/** The game in the address, if any. It leaves the address, so that a reload keeps later moves. */
export function takeLinkedGame(): GameRecord | undefined {
  const { hash } = location;
  if (!hash.startsWith(linkStart)) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  return fromJson(decodeURIComponent(hash.slice(linkStart.length)));
}
