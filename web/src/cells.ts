// An unseen button over each cell, for those who cannot use the canvas: screen readers on touch
// screens or in browse mode, and voice control.
import type { Cell } from "inarow";
import type { Axis, Camera } from "./camera";
import { create } from "./dom";

const widest = 25;

// The cells in view, or of many those nearest to the cursor.
function near(axis: Axis, cursor: number): number[] {
  const [first, end] = axis.visible;
  const start = Math.max(first, Math.min(cursor - (widest >> 1), end - widest));
  return Array.from({ length: Math.min(widest, end - start) }, (_, i) => start + i);
}

export class CellButtons {
  #buttons = new Map<string, HTMLElement>();

  constructor(
    private readonly container: HTMLElement,
    private readonly describe: (cell: Cell) => string,
    private readonly pick: (cell: Cell) => void,
  ) {}

  /** A cell keeps its button, so that a screen reader keeps its place. */
  update({ down, across, cellSize }: Camera, cursor: Cell): void {
    const buttons = new Map<string, HTMLElement>();
    for (const row of near(down, cursor[0])) {
      for (const col of near(across, cursor[1])) {
        const cell: Cell = [row, col];
        const button =
          this.#buttons.get(String(cell)) ??
          create("button", { tabIndex: -1, onclick: () => this.pick(cell) });
        button.ariaLabel = this.describe(cell);
        button.style.left = `${across.pixelOf(col)}px`;
        button.style.top = `${down.pixelOf(row)}px`;
        buttons.set(String(cell), button);
      }
    }
    for (const [key, button] of this.#buttons) if (!buttons.has(key)) button.remove();
    let next = this.container.firstElementChild;
    for (const button of buttons.values()) {
      if (button === next) next = button.nextElementSibling;
      else this.container.insertBefore(button, next);
    }
    this.container.style.setProperty("--cell", `${cellSize}px`);
    this.#buttons = buttons;
  }
}
