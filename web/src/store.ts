// The games in IndexedDB, which all tabs share. A stored game only ever grows at its end, so its
// number of attempts tells a tab whether another has played on.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Level } from "inarow";
import { pack, unpack, type Packed } from "./packing";
import type { Move, Rules } from "./players";

/** All that is stored beside a game's moves. Stored games must keep opening: only add to it. */
export interface Entry {
  name: string;
  rules: Rules;
  attempts: number;
  result: string;
  played: number;
  computer: string;
  level: Level;
  /** When it last got a move, and when it was last on a board. */
  changed: number;
  seen: number;
}

export type StoredEntry = Entry & Version;

/** A stored game as a tab last knew it. An ID is never used again. */
export interface Version {
  id: number;
  attempts: number;
}

interface Schema extends DBSchema {
  entries: { key: number; value: Entry & { id?: number }; indexes: Record<Order, number> };
  moves: { key: number; value: Packed };
}

type Order = "attempts" | "seen";

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (connection = undefined);
  connection ??= openDB<Schema>("inarow", 1, {
    upgrade(database) {
      const entries = database.createObjectStore("entries", { keyPath: "id", autoIncrement: true });
      for (const order of ["attempts", "seen"] as const) entries.createIndex(order, order);
      database.createObjectStore("moves");
    },
    blocking() {
      void connection?.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

async function begin() {
  const transaction = (await connect()).transaction(["entries", "moves"], "readwrite");
  transaction.done.catch(() => {}); // a request that fails throws first
  const [entries, moves] = [transaction.objectStore("entries"), transaction.objectStore("moves")];
  return { entries, moves, done: transaction.done };
}

const likeness = ({ name, rules, computer }: Entry): string =>
  JSON.stringify([name, rules, computer]);

/**
 * Stores a game, and gives its ID. That is the ID of `base`, unless another tab has made other moves
 * there or has deleted it. A game with no base that is stored already is not stored twice.
 */
export async function writeGame(entry: Entry, all: Move[], base?: Version): Promise<number> {
  const packed = pack(all);
  const { entries, moves, done } = await begin();
  let id = base && (await entries.get(base.id))?.attempts === base.attempts ? base.id : undefined;
  if (id === undefined && entry.attempts > 0) {
    for (const other of (await entries.index("attempts").getAll(entry.attempts)) as StoredEntry[]) {
      const stored = likeness(other) === likeness(entry) && (await moves.get(other.id));
      if (stored && indexedDB.cmp(stored, packed) === 0) id = other.id;
    }
  }
  id = await entries.put(id === undefined ? entry : { ...entry, id });
  await Promise.all([moves.put(packed, id), done]);
  return id;
}

/**
 * Notes the position and seats of a game with no new moves, unless another tab has played on.
 * Tells whether the game is still there.
 */
export async function writePlace(entry: Entry, { id, attempts }: Version): Promise<boolean> {
  const { entries, done } = await begin();
  const stored = await entries.get(id);
  if (stored?.attempts === attempts)
    await entries.put({ ...entry, id, changed: stored.changed, result: stored.result });
  await done;
  return stored !== undefined;
}

/** Only if no tab has played on in it since. Tells whether it is gone. */
export async function deleteGame({ id, attempts }: Version): Promise<boolean> {
  const { entries, moves, done } = await begin();
  const unchanged = ((await entries.get(id))?.attempts ?? attempts) === attempts;
  if (unchanged) await Promise.all([entries.delete(id), moves.delete(id)]);
  await done;
  return unchanged;
}

export async function readGame(id: number): Promise<[StoredEntry, Move[]] | undefined> {
  const transaction = (await connect()).transaction(["entries", "moves"]);
  const entry = (await transaction.objectStore("entries").get(id)) as StoredEntry | undefined;
  const packed = await transaction.objectStore("moves").get(id);
  return entry && packed ? [entry, unpack(packed)] : undefined;
}

export async function readEntries(): Promise<StoredEntry[]> {
  return (await (await connect()).getAll("entries")) as StoredEntry[];
}

export async function lastSeenId(): Promise<number | undefined> {
  const { store } = (await connect()).transaction("entries");
  return (await store.index("seen").openKeyCursor(null, "prev"))?.primaryKey;
}
