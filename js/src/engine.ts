// The WebAssembly instance, and the memory through which values cross to and from it.
import createCore, { type Core } from "./core.js";

// Newer Emscripten returns a promise, but still calls back at once. A top-level await would break
// some bundlers, and could lose a worker's first message.
function start(): Core {
  const started: Core[] = [];
  createCore({
    onRuntimeInitialized() {
      started.push(this);
    },
  });
  if (started.length === 0) throw new Error("inarow's WebAssembly did not start on import");
  return started[0];
}

export const core = start();
export const blockLength = core._block_length();

let numbersView = new Int32Array(0);
let statusesView = new Uint8Array(0);
let idTextView = new Uint8Array(0);

// When the memory grows, the views on it become empty.
function renewViews(): void {
  const buffer = core.HEAPU8.buffer as ArrayBuffer;
  numbersView = new Int32Array(buffer, core._numbers_address(), 3 * blockLength);
  statusesView = new Uint8Array(buffer, core._statuses_address(), blockLength);
  idTextView = new Uint8Array(buffer, core._id_text_address(), core._id_text_room());
}

/** Valid until the next call to the core. */
export function numbers(): Int32Array {
  if (numbersView.length === 0) renewViews();
  return numbersView;
}

/** Valid until the next call to the core. */
export function statuses(): Uint8Array {
  if (statusesView.length === 0) renewViews();
  return statusesView;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export function getText(): string {
  const start = core._text_address();
  return decoder.decode(core.HEAPU8.subarray(start, start + core._text_size()));
}

export function setText(text: string): void {
  const bytes = encoder.encode(text);
  checked(core._text_resize(bytes.length));
  core.HEAPU8.set(bytes, core._text_address());
}

/** Returns how many bytes it wrote, which are more than any ID has if the text does not fit. */
export function setIdText(text: string): number {
  if (idTextView.length === 0) renewViews();
  const view = idTextView;
  // For a few letters, a loop is several times as fast as the encoder.
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 127 || i === view.length)
      return isWellFormed(text) ? encoder.encodeInto(text, view).written : 0;
    view[i] = code;
  }
  return text.length;
}

/** Half a surrogate pair has no UTF-8, and would pass for another character. */
export function isWellFormed(text: string): boolean {
  return !/\p{Surrogate}/u.test(text);
}

/** Throws if the core reported a failure. */
export function checked(result: number): number {
  if (result >= 0) return result;
  throw failure(result);
}

function failure(result: number): Error {
  if (result === -1) return new RangeError(getText());
  if (result === -3)
    return new RangeError(
      "out of memory: all games share 2 GiB, so dispose() of those that are no longer needed",
    );
  const [line, column] = numbers();
  return Object.assign(new SyntaxError(getText()), { line, column });
}

export function textFrom(result: number): string {
  checked(result);
  return getText();
}
