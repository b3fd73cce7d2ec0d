// Which part of the board is in view. Only differences of cells become pixels, so the far corner of
// the largest board is as exact as the near one.
import type { Cell, Rules } from "inarow";

const smallestCell = 12;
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
    this.#scale(this.#zoomed ? this.cellSize : fits >= 17 ? fits : 40);
  }

  /** The cell under (x, y) stays there. */
  zoom(
    factor: number,
    x = this.across.pixelOf(this.across.middle),
    y = this.down.pixelOf(this.down.middle),
  ): void {
    const [col, row] = [this.across.positionAt(x), this.down.positionAt(y)];
    const smallest = Math.max(smallestCell, Math.min(this.#sizeThatFits, 40));
    this.#zoomed = true;
    this.#scale(Math.max(smallest, Math.min(this.cellSize * factor, largestCell)));
    this.pan(x - this.across.pixelOf(col), y - this.down.pixelOf(row));
  }

  pan(dx: number, dy: number): void {
    this.across.centreOn(this.across.middle - dx / this.cellSize);
    this.down.centreOn(this.down.middle - dy / this.cellSize);
  }

  centreOn([row, col]: Cell): void {
    this.down.centreOn(row + 0.5);
    this.across.centreOn(col + 0.5);
  }

  /** Moves only if the cell is out of view. */
  reveal(cell: Cell): void {
    if (!this.down.shows(cell[0]) || !this.across.shows(cell[1])) this.centreOn(cell);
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
