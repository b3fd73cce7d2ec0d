// The board on the page: a canvas that can be panned, zoomed, and played on by pointer or keyboard.
// The keyboard's cursor never leaves the view, and Enter plays it only while it is outlined.
import type { Cell } from "inarow";
import { Camera } from "./camera";
import { CellButtons } from "./cells";
import { announce } from "./dom";
import { watchGestures } from "./gestures";
import { Painter, type Scene } from "./painter";
import type { Rules } from "./players";
import { cellOf, playerName } from "./words";

export interface BoardListener {
  pick(cell: Cell): void;
  /** Whether the view needs its controls. It does not if the whole board is there, large enough. */
  viewChanged(needsControls: boolean): void;
}

const arrows: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Board {
  readonly #camera = new Camera();
  readonly #painter: Painter;
  readonly #buttons: CellButtons;
  #scene: Scene | undefined;
  #cursor: Cell = [0, 0];
  #cursorShown = false;
  #hovered: Cell | undefined;
  /** The cell to keep in view if the board changes size, until the user looks elsewhere. */
  #followed: Cell | undefined;
  #repaintDue = false;
  #buttonsTimer: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    cells: HTMLElement,
    private readonly listener: BoardListener,
  ) {
    const pick = (cell: Cell): void => {
      this.#cursor = cell;
      this.#cursorShown = false;
      listener.pick(cell);
    };
    this.#painter = new Painter(canvas, this.#camera);
    this.#buttons = new CellButtons(cells, (cell) => this.#describe(cell), pick);
    watchGestures(canvas, this.#camera, {
      pick,
      hover: (cell) => {
        if (String(cell) === String(this.#hovered)) return;
        this.#hovered = cell;
        canvas.title = cell ? this.#describe(cell) : "";
        this.#repaint();
      },
      viewChanged: () => this.#viewChanged(),
    });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    canvas.addEventListener("focus", () => {
      if (canvas.matches(":focus-visible")) this.#moveCursor(this.#cursor);
    });
    canvas.addEventListener("blur", () => {
      this.#cursorShown = false;
      this.#repaint();
    });
    this.#camera.resize(canvas.clientWidth, canvas.clientHeight);
    new ResizeObserver(() => {
      this.#camera.resize(canvas.clientWidth, canvas.clientHeight);
      if (this.#followed) this.reveal(this.#followed);
      else this.#viewChanged();
    }).observe(canvas);
  }

  reset(rules: Rules): void {
    this.#camera.reset(rules);
    this.#cursor = [Math.floor(rules.rows / 2), Math.floor(rules.cols / 2)];
    this.#viewChanged();
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.#repaint();
  }

  /** Brings a cell into view, or the nearest to one off the board, if it is not there already. */
  reveal(cell: Cell): void {
    this.#camera.reveal(this.#camera.nearest(cell));
    this.#viewChanged(cell);
  }

  revealLine(ends: [Cell, Cell]): void {
    this.#camera.reveal(...ends);
    this.#viewChanged();
  }

  /** Puts the keyboard on a cell. */
  point(cell: Cell): void {
    this.#cursor = cell;
    this.canvas.focus();
    this.#moveCursor(cell);
  }

  goTo(cell: Cell): void {
    this.#camera.centreOn(cell);
    this.point(cell);
  }

  zoom(direction: 1 | -1): void {
    this.#camera.zoom(1.4 ** direction);
    if (this.#cursorShown) this.reveal(this.#cursor);
    else this.#viewChanged();
  }

  /** Shows the whole board, or else all its marks, or else as much as can be around the last. */
  fit(): void {
    this.#camera.fit(this.#scene?.game.history().map(cellOf) ?? []);
    this.#viewChanged();
  }

  #describe([row, col]: Cell): string {
    const owner = this.#scene?.game.owner(row, col);
    return `Row ${row}, column ${col}: ${owner === undefined ? "free" : playerName(owner)}`;
  }

  #moveCursor(cell: Cell): void {
    this.#cursor = cell;
    this.#cursorShown = true;
    this.reveal(cell);
    announce(this.#describe(cell));
  }

  #viewChanged(followed?: Cell): void {
    const cursor = this.#camera.nearestInView(this.#cursor);
    if (this.#cursorShown && String(cursor) !== String(this.#cursor))
      announce(this.#describe(cursor));
    this.#cursor = cursor;
    this.#followed = followed;
    this.#hovered = undefined;
    this.#repaint();
    this.listener.viewChanged(!this.#camera.showsAllWell);
  }

  #onKey(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!arrow && this.#cursorShown) return this.listener.pick(this.#cursor);
    const [row, col] = this.#cursor.map(
      (at, i) => at + (arrow?.[i] ?? 0) * (event.shiftKey ? 10 : 1),
    );
    this.#moveCursor(this.#camera.nearest([row, col]));
  }

  #repaint(): void {
    if (this.#repaintDue) return;
    this.#repaintDue = true;
    requestAnimationFrame(() => {
      this.#repaintDue = false;
      if (!this.#scene) return;
      this.#painter.paint(this.#scene, this.#cursorShown ? this.#cursor : undefined, this.#hovered);
      // The buttons wait for a pause, or they would slow a drag.
      clearTimeout(this.#buttonsTimer);
      this.#buttonsTimer = setTimeout(() => this.#buttons.update(this.#camera, this.#cursor), 150);
    });
  }
}
