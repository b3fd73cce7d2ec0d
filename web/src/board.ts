// The board on the page: a canvas that can be panned, zoomed, and played on by pointer or keyboard.
import type { Cell, Rules } from "inarow";
import { Camera } from "./camera";
import { watchGestures } from "./gestures";
import { Painter, type Scene } from "./painter";

export interface BoardListener {
  pick(cell: Cell): void;
  cursorMoved(cell: Cell): void;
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
  #scene: Scene | undefined;
  #cursor: Cell = [0, 0];
  #cursorShown = false;
  #hovered: Cell | undefined;
  #repaintDue = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly listener: BoardListener,
  ) {
    this.#painter = new Painter(canvas, this.#camera);
    watchGestures(canvas, this.#camera, {
      pick: (cell) => {
        this.#cursor = cell;
        this.#cursorShown = false;
        listener.pick(cell);
      },
      hover: (cell) => {
        if (String(cell) === String(this.#hovered)) return;
        this.#hovered = cell;
        canvas.title = cell ? this.describe(cell) : "";
        this.#repaint();
      },
      viewChanged: () => {
        this.#hovered = undefined;
        this.#repaint();
      },
    });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    for (const type of ["focus", "blur"]) {
      canvas.addEventListener(type, () => {
        this.#cursorShown = canvas.matches(":focus-visible");
        this.#repaint();
      });
    }
    const resize = (): void => {
      this.#camera.resize(canvas.clientWidth, canvas.clientHeight);
      this.#repaint();
    };
    resize();
    new ResizeObserver(resize).observe(canvas);
  }

  reset(rules: Rules): void {
    this.#camera.reset(rules);
    this.#cursor = [Math.floor(rules.rows / 2), Math.floor(rules.cols / 2)];
    this.#hovered = undefined;
  }

  show(scene: Scene): void {
    this.#scene = scene;
    this.#repaint();
  }

  has(cell: Cell): boolean {
    return this.#camera.has(cell);
  }

  describe([row, col]: Cell): string {
    const owner = this.#scene?.game.owner(row, col);
    return `Row ${row}, column ${col}: ${owner === undefined ? "free" : `player ${owner}`}`;
  }

  /** Brings a cell into view, if it is not there already. */
  reveal(cell: Cell): void {
    this.#camera.reveal(cell);
    this.#repaint();
  }

  /** Centres on a cell, and puts the keyboard there. */
  goTo(cell: Cell): void {
    this.#camera.centreOn(cell);
    this.canvas.focus();
    this.#moveCursor(cell);
  }

  zoom(direction: 1 | -1): void {
    this.#camera.zoom(1.4 ** direction);
    this.#repaint();
  }

  #moveCursor(cell: Cell): void {
    this.#cursor = cell;
    this.#cursorShown = true;
    this.#hovered = undefined;
    this.reveal(cell);
    this.listener.cursorMoved(cell);
  }

  #onKey(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    const { down, across } = this.#camera;
    if (
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      !(arrow || event.key === "Enter" || event.key === " ")
    )
      return;
    event.preventDefault();
    // A cursor that has been left out of view comes to the view, and is not played unseen.
    if (!down.shows(this.#cursor[0]) || !across.shows(this.#cursor[1])) {
      this.#moveCursor([Math.floor(down.middle), Math.floor(across.middle)]);
    } else if (arrow) {
      const [row, col] = [down, across].map((axis, i) =>
        Math.max(
          0,
          Math.min(this.#cursor[i] + arrow[i] * (event.shiftKey ? 10 : 1), axis.cells - 1),
        ),
      );
      this.#moveCursor([row, col]);
    } else {
      this.listener.pick(this.#cursor);
    }
  }

  #repaint(): void {
    if (this.#repaintDue) return;
    this.#repaintDue = true;
    requestAnimationFrame(() => {
      this.#repaintDue = false;
      const cursor = this.#hovered ?? (this.#cursorShown ? this.#cursor : undefined);
      if (this.#scene) this.#painter.paint({ ...this.#scene, cursor });
    });
  }
}
