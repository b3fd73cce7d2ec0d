// Games in and out of the page: text, files and links.
import { fromJson, readNotation, toJson, type GameRecord } from "inarow";

const longestText = 100_000_000;
const longestLink = 8000;
const linkStart = "#game=";

/** At least one game, from JSON or the problem's notation. */
export function readGames(text: string): GameRecord[] {
  const trimmed = text.trim();
  if (trimmed.startsWith("{")) return trimmed.split(/(?<=})\s*\n(?={)/).map(fromJson);
  if (!/^\[\s*{/.test(trimmed)) return readNotation(text);
  return (JSON.parse(trimmed) as unknown[]).map((game) => fromJson(JSON.stringify(game)));
}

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
