// JavaScript's numbers and options, as the engine's.

const beyondEveryLimit = 0x7fffffff;

export function found(value: unknown): string {
  if (typeof value === "number" || value === null || value === undefined)
    return `found ${String(value)}`;
  return Array.isArray(value)
    ? `found an array of ${value.length}`
    : `found a value of type ${typeof value}`;
}

/** Throws unless this is an integer of either type. `where` is a name, or the index of a move. */
export function requireWhole(
  value: unknown,
  where: string | number,
): asserts value is number | bigint {
  if (typeof value === "bigint" || Number.isInteger(value)) return;
  const message = `${typeof where === "number" ? `move ${where}` : where}: expected a whole number, ${found(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}

function wideWhole(value: unknown, where: string | number): number {
  requireWhole(value, where);
  return Math.max(-1, Math.min(Number(value), beyondEveryLimit));
}

/** A number that does not fit 32 bits becomes one that does, and is out of range on the same side. */
export function whole(value: unknown, where: string | number): number {
  return typeof value === "number" && (value | 0) === value ? value : wideWhole(value, where);
}

/** Throws unless this is three values in an array. */
export function triple(move: unknown, index: number): ArrayLike<unknown> {
  if ((Array.isArray(move) || ArrayBuffer.isView(move)) && (move as unknown[]).length === 3)
    return move as unknown[];
  throw new TypeError(`move ${index}: expected [player, row, col], ${found(move)}`);
}

/** A misspelt option must not pass for a default. */
export function onlyKeys(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`expected an object with any of ${known.join(", ")}, ${found(options)}`);
  }
  for (const key in options) {
    if (!known.includes(key))
      throw new TypeError(
        `unknown option ${JSON.stringify(key)}: expected any of ${known.join(", ")}`,
      );
  }
}
