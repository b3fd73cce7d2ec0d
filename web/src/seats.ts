// Which seats the computer takes, as text such as "2,3" or "2-9".
import { readWholeNumber, type Level } from "inarow";

export class Seats {
  /** The number of seats that are left to people. */
  readonly people: number;
  readonly #ranges: [number, number][];

  constructor(
    readonly text: string,
    readonly level: Level,
    players: number,
  ) {
    const parts = text
      .replace(/^\s*none\s*$/i, "")
      .replaceAll(/\s*-\s*/g, "-")
      .split(/[\s,]+/)
      .filter(Boolean);
    this.#ranges = parts.map((part) => {
      const ends = part.split("-").map((end) => readWholeNumber(end) ?? NaN);
      const [first, last = first] = ends;
      if (ends.length <= 2 && first >= 1 && first <= last && last <= players) return [first, last];
      throw new Error(
        `The computer's seats must be from 1 to ${players}, such as 2 or 2,3 or 2-9.`,
      );
    });
    this.people = players;
    let counted = 0; // ranges may overlap
    for (const [first, last] of this.#ranges.toSorted(([a], [b]) => a - b)) {
      this.people -= Math.max(0, last - Math.max(first - 1, counted));
      counted = Math.max(counted, last);
    }
  }

  isComputer(seat: number): boolean {
    return this.#ranges.some(([first, last]) => first <= seat && seat <= last);
  }
}

export function noComputer(players: number): Seats {
  return new Seats("", "best", players);
}
