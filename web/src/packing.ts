// Moves as they are stored. A game is stored before it is shown, so this must be quick: cloning an
// array of arrays, or writing it as text, takes longer than judging it.
import type { Move } from "./players";

/** Flat triples, or JSON if any ID or number does not fit them. */
export type Packed = Int32Array<ArrayBuffer> | string;

export function pack(moves: Move[]): Packed {
  const flat = new Int32Array(3 * moves.length);
  for (let i = 0; i < flat.length; i++) {
    const value = moves[Math.floor(i / 3)][i % 3];
    if (typeof value !== "number" || (value | 0) !== value) return JSON.stringify(moves);
    flat[i] = value;
  }
  return flat;
}

export function unpack(packed: Packed): Move[] {
  if (typeof packed === "string") return JSON.parse(packed) as Move[];
  const moves: Move[] = [];
  for (let i = 0; i < packed.length; i += 3) moves.push([packed[i], packed[i + 1], packed[i + 2]]);
  return moves;
}
