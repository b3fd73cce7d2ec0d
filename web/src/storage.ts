// Opens the library, and tells the user of whatever could cost a game.
import { element, messageOf, notify, setText } from "./dom";
import { Library } from "./library";
import { adoptReleasedGames } from "./released";

function troubleText(error: unknown): string {
  if (!error) return "";
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "This browser's storage is full, so a game is not stored. Save it as a file, or delete others under Games."
    : `A game is not stored, so save it as a file. The browser says: ${messageOf(error)}`;
}

export const library = new Library({
  trouble(error) {
    element("alarm").hidden = !error;
    setText("alarm", troubleText(error));
  },
  parted: () => notify("Another tab has changed this game, so yours is kept apart under Games."),
});

export function reportUnreadable(error: unknown): void {
  notify(`A stored game could not be opened: ${messageOf(error)}`);
}

export function collectReleasedGames(): Promise<void> {
  return adoptReleasedGames(library).catch(reportUnreadable);
}

addEventListener("beforeunload", (event) => {
  if (library.holdsUnstoredMoves) event.preventDefault();
});
// The user may be coming from a tab of the release. An error can wait until the list is opened.
addEventListener("focus", () => void adoptReleasedGames(library).catch(() => {}));
