// Release 0.1.0 kept two games in fixed slots, where a tab of it that is still open may write again.
// Whatever is found there moves into the library.
import { createStore, getMany, promisifyRequest } from "idb-keyval";
import { fromJson } from "inarow";
import type { Library } from "./library";
import { restoredSession, type Place, type Session } from "./session";

const slots = createStore("keyval-store", "keyval");

// By their texts, so that a game which the store refuses is not held twice.
const waiting = new Map<string, Session>();

async function adopt(library: Library, slot: string): Promise<void> {
  const keys = [`inarow.1.${slot}.game`, `inarow.1.${slot}.place`];
  const [text, place] = (await getMany<unknown>(keys, slots)) as [string?, Place?];
  if (text === undefined || place === undefined) return;
  const session = waiting.get(text) ?? restoredSession(fromJson(text), place);
  waiting.set(text, session);
  if (!(await library.keep(session))) return;
  await slots("readwrite", (store) => {
    const request = store.get(keys[0]);
    request.onsuccess = () => {
      if (request.result === text) for (const key of keys) store.delete(key);
    };
    return promisifyRequest(store.transaction);
  });
  waiting.delete(text);
}

/** A slot that cannot be read is left as it is, and the first such error is thrown at the end. */
export async function adoptReleasedGames(library: Library): Promise<void> {
  const errors: unknown[] = [];
  // The current game comes last, so that it is the one seen last.
  for (const slot of ["earlier", "current"])
    await adopt(library, slot).catch((error) => errors.push(error));
  if (errors.length > 0) throw errors[0];
}
