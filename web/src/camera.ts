// Which part of the board is in view. Only differences of cells become pixels, so the far corner of
// the largest board is as exact as the near one.
import type { Cell } from "inarow";
import type { Rules } from "./players";

const smallestCell = 12;
/** Cells may be this small if that brings the whole board into view. */
const smallestToFit = 5;
const smallestToPlay = 17;
const largestCell = 160;
const margin = 6;

/** One direction of the view, in CSS pixels. A position on the board is in cells. */
export class Axis {
  /** The position at the middle of the view. */
  middle = 0;
  /** The pixels before the view, where the coordinates stand. */
  ruler = 0;
  end = 0;
  cellSize = 1;
  cells = 1;

  get span(): number {
    return this.end - this.ruler;
  }

  pixelOf(position: number): number {
    return this.ruler + this.span / 2 + (position - this.middle) * this.cellSize;
  }

  positionAt(pixel: number): number {
    return this.middle + (pixel - this.ruler - this.span / 2) / this.cellSize;
  }

  /** The first cell in view, and the one after the last. */
  get visible(): [number, number] {
    return [
      Math.max(0, Math.floor(this.positionAt(this.ruler))),
      Math.min(this.cells, Math.ceil(this.positionAt(this.end))),
    ];
  }

  shows(cell: number): boolean {
    return this.pixelOf(cell) >= this.ruler && this.pixelOf(cell + 1) <= this.end;
  }

  nearest(cell: number): number {
    return Math.max(0, Math.min(cell, this.cells - 1));
  }

  /** Of the cells that are wholly in view. */
  nearestInView(cell: number): number {
    const [first, end] = [
      Math.ceil(this.positionAt(this.ruler)),
      Math.floor(this.positionAt(this.end)),
    ];
    return this.nearest(Math.max(first, Math.min(cell, end - 1)));
  }

  /** As near as the board's edges allow. */
  centreOn(position: number): void {
    const half = Math.min((this.span / 2 - margin) / this.cellSize, this.cells / 2);
    this.middle = Math.max(half, Math.min(position, this.cells - half));
  }
}

export class Camera {
  readonly down = new Axis();
  readonly across = new Axis();
  #zoomed = false;

  get cellSize(): number {
    return this.across.cellSize;
  }

  get #sizeThatFits(): number {
    return Math.min(
      largestCell,
      ...[this.down, this.across].map((axis) => (axis.span - 2 * margin) / axis.cells),
    );
  }

  get #smallestSize(): number {
    const fits = this.#sizeThatFits;
    return fits >= smallestToFit ? Math.min(fits, 40) : smallestCell;
  }

  get showsAllWell(): boolean {
    return this.#sizeThatFits >= smallestToPlay && this.cellSize <= this.#sizeThatFits;
  }

  reset({ rows, cols }: Rules): void {
    Object.assign(this.down, { cells: rows, middle: Math.floor(rows / 2) + 0.5, ruler: 20 });
    Object.assign(this.across, {
      cells: cols,
      middle: Math.floor(cols / 2) + 0.5,
      ruler: 8 + 7 * String(rows - 1).length,
    });
    this.#zoomed = false;
    this.resize(this.across.end, this.down.end);
  }

  resize(width: number, height: number): void {
    this.across.end = width;
    this.down.end = height;
    const fits = this.#sizeThatFits;
    this.#scale(this.#zoomed ? this.cellSize : fits >= smallestToPlay ? fits : 40);
  }

  /** The cell under (x, y) stays there. */
  zoom(
    factor: number,
    x = this.across.pixelOf(this.across.middle),
    y = this.down.pixelOf(this.down.middle),
  ): void {
    const [col, row] = [this.across.positionAt(x), this.down.positionAt(y)];
    this.#zoomed = true;
    this.#scale(Math.max(this.#smallestSize, Math.min(this.cellSize * factor, largestCell)));
    this.pan(x - this.across.pixelOf(col), y - this.down.pixelOf(row));
  }

  /** The whole board, or else all these cells, or else the most that can be seen around the last. */
  fit(cells: Cell[]): void {
    const fits = this.#sizeThatFits;
    this.#zoomed = fits < smallestToPlay;
    if (fits >= smallestToFit) return this.#scale(fits);
    if (cells.length === 0) return this.#scale(smallestCell);
    const axes = [this.down, this.across].map((axis, i) => {
      const first = cells.reduce((least, cell) => Math.min(least, cell[i]), Infinity);
      const end = cells.reduce((most, cell) => Math.max(most, cell[i]), 0) + 1;
      return { axis, middle: (first + end) / 2, size: axis.span / (end - first + 2) };
    });
    const size = Math.min(40, ...axes.map(({ size }) => size));
    this.#scale(Math.max(size, smallestCell));
    if (size < smallestCell) this.centreOn(cells[cells.length - 1]);
    else for (const { axis, middle } of axes) axis.centreOn(middle);
  }

  pan(dx: number, dy: number): void {
    this.across.centreOn(this.across.middle - dx / this.cellSize);
    this.down.centreOn(this.down.middle - dy / this.cellSize);
  }

  centreOn([row, col]: Cell): void {
    this.down.centreOn(row + 0.5);
    this.across.centreOn(col + 0.5);
  }

  /** Centres between two cells, but only if either is out of view. */
  reveal(from: Cell, to = from): void {
    if ([from, to].every(([row, col]) => this.down.shows(row) && this.across.shows(col))) return;
    this.centreOn([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  }

  nearest([row, col]: Cell): Cell {
    return [this.down.nearest(row), this.across.nearest(col)];
  }

  nearestInView([row, col]: Cell): Cell {
    return [this.down.nearestInView(row), this.across.nearestInView(col)];
  }

  has([row, col]: Cell): boolean {
    return row >= 0 && row < this.down.cells && col >= 0 && col < this.across.cells;
  }

  cellAt(x: number, y: number): Cell | undefined {
    const cell: Cell = [Math.floor(this.down.positionAt(y)), Math.floor(this.across.positionAt(x))];
    return x >= this.across.ruler && y >= this.down.ruler && this.has(cell) ? cell : undefined;
  }

  #scale(cellSize: number): void {
    this.across.cellSize = this.down.cellSize = cellSize;
    this.pan(0, 0);
  }
}
