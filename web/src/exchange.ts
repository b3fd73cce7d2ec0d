// Games in and out of the page as files.
import { readGames, toJson, type GameRecord } from "inarow";

const longestText = 100_000_000;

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
