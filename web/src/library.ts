// Keeps every game that this tab has had on its board. What the store refuses is held here, and
// stays in the list, until it can be stored or is deleted.
import { restoredSession, type Session } from "./session";
import * as store from "./store";
import { resultText } from "./words";

export interface LibraryListener {
  /** Why some game is not stored, or nothing once all are. */
  trouble(error: unknown): void;
  /** Another tab made other moves in this game, so it is now stored apart. */
  parted(session: Session): void;
}

export interface Listed {
  entry: store.Entry;
  isStored: boolean;
  isCurrent: boolean;
  open(): Promise<Session>;
  delete(): Promise<void>;
}

// In sessionStorage, so that each tab reloads its own game.
const bookmark = "inarow.game";

function entryOf(session: Session): store.Entry {
  const { timeline, seats, name } = session;
  const now = Date.now();
  return {
    name,
    rules: timeline.game.rules,
    attempts: timeline.length,
    result: resultText(session),
    played: timeline.played,
    computer: seats.text,
    level: seats.level,
    changed: now,
    seen: now,
  };
}

export class Library {
  readonly #versions = new WeakMap<Session, store.Version>();
  readonly #due = new Set<Session>();
  /** The games with moves that the store lacks, and the error of each that it has refused. */
  readonly #unstored = new Map<Session, unknown>();
  #queue: Promise<unknown> = Promise.resolve();
  #current: Session | undefined;

  constructor(private readonly listener: LibraryListener) {}

  get holdsUnstoredMoves(): boolean {
    return [...this.#unstored.keys()].some(({ timeline }) => timeline.length > 0);
  }

  /** The game that this tab had, or else the last that any had. */
  async resume(): Promise<Session | undefined> {
    const own = await this.#load(Number(sessionStorage.getItem(bookmark)));
    return own ?? this.#load((await store.lastSeenId()) ?? 0);
  }

  /** Stores a game as it is now, and tells whether that succeeded. */
  keep(session: Session): Promise<boolean> {
    this.#due.add(session);
    if (!this.#isStored(session)) this.#unstored.set(session, this.#unstored.get(session));
    return this.#inTurn(async () => {
      if (this.#due.delete(session)) await this.#write(session);
      return this.#isStored(session);
    });
  }

  /** Makes it the game that a reload opens. The one before is dropped if it has no moves. */
  select(session: Session): void {
    const before = this.#current;
    this.#current = session;
    this.#mark();
    if (before === session || before?.timeline.length !== 0) return;
    this.#inTurn(async () => {
      const version = this.#versions.get(before);
      this.#release(before);
      if (version && version.id !== this.#idOf(session))
        await store.deleteGame({ id: version.id, attempts: 0 });
    }).catch(() => {}); // then an empty game stays in the list
  }

  /** The games that the store has refused, and then the others, the newest first. */
  async list(): Promise<Listed[]> {
    await this.#retry();
    const held = [...this.#unstored.keys()].reverse();
    const heldIds = held.map((session) => this.#idOf(session));
    const entries = await store.readEntries().catch((error: unknown) => {
      if (held.length === 0) throw error;
      return [];
    });
    return [
      ...held.map((session) => this.#listedHeld(session)),
      ...entries
        .filter(({ id }) => !heldIds.includes(id))
        .sort((a, b) => b.changed - a.changed)
        .map((entry) => this.#listedStored(entry)),
    ];
  }

  #listedHeld(session: Session): Listed {
    return {
      entry: entryOf(session),
      isStored: false,
      isCurrent: session === this.#current,
      open: () => Promise.resolve(session),
      delete: async () => {
        await this.#inTurn(() => this.#release(session));
        await this.#delete(this.#versions.get(session));
      },
    };
  }

  #listedStored(entry: store.StoredEntry): Listed {
    return {
      entry,
      isStored: true,
      isCurrent: entry.id === this.#idOf(this.#current),
      open: async () => {
        const session = await this.#inTurn(() => this.#load(entry.id));
        if (!session) throw new Error("That game has been deleted in another tab.");
        return session;
      },
      delete: () => this.#delete(entry),
    };
  }

  #inTurn<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  #idOf(session: Session | undefined): number | undefined {
    return session && this.#versions.get(session)?.id;
  }

  #isStored(session: Session): boolean {
    return this.#versions.get(session)?.attempts === session.timeline.length;
  }

  async #load(id: number): Promise<Session | undefined> {
    const found = await store.readGame(id);
    if (!found) return undefined;
    const [entry, moves] = found;
    const session = restoredSession({ rules: entry.rules, moves }, entry);
    this.#versions.set(session, { id, attempts: entry.attempts });
    return session;
  }

  async #write(session: Session): Promise<void> {
    const entry = entryOf(session);
    let base = this.#versions.get(session);
    if (base?.attempts === entry.attempts) {
      // A position that cannot be noted costs no move, so it raises no alarm.
      if (await store.writePlace(entry, base).catch(() => true)) return;
      base = undefined; // another tab has deleted a game that is still in use here
    }
    try {
      const id = await store.writeGame(entry, session.timeline.record().moves, base);
      this.#versions.set(session, { id, attempts: entry.attempts });
      if (this.#isStored(session)) this.#unstored.delete(session);
      if (base && base.attempts > 0 && base.id !== id) this.listener.parted(session);
      this.#mark();
    } catch (error) {
      this.#unstored.set(session, error);
    }
    this.#report();
  }

  async #delete(version: store.Version | undefined): Promise<void> {
    if (version && !(await this.#inTurn(() => store.deleteGame(version))))
      throw new Error("Another tab has played on in this game, so it is not deleted.");
    await this.#retry();
  }

  async #retry(): Promise<void> {
    for (const session of [...this.#unstored.keys()]) await this.keep(session);
  }

  #release(session: Session): void {
    this.#due.delete(session);
    this.#unstored.delete(session);
    this.#report();
  }

  #report(): void {
    this.listener.trouble([...this.#unstored.values()].find(Boolean));
  }

  #mark(): void {
    const id = this.#idOf(this.#current);
    try {
      if (id !== undefined) sessionStorage.setItem(bookmark, String(id));
    } catch {
      // Then a reload opens the game that was seen last.
    }
  }
}
