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

// When the memory grows, the views on it become empty.
function renewViews(): void {
  const buffer = core.HEAPU8.buffer as ArrayBuffer;
  numbersView = new Int32Array(buffer, core._numbers_address(), 3 * blockLength);
  statusesView = new Uint8Array(buffer, core._statuses_address(), blockLength);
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

const decoder = new TextDecoder();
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

/** Throws if the core reported a failure. */
export function checked(result: number): number {
  if (result >= 0) return result;
  if (result !== -2) throw new RangeError(getText());
  const [line, column] = numbers();
  throw Object.assign(new SyntaxError(getText()), { line, column });
}

export function textFrom(result: number): string {
  checked(result);
  return getText();
}
