// Draws the part of the board that is in view, at a cost that follows the screen and not the game.
import type { Cell, Game } from "inarow";
import type { Axis, Camera } from "./camera";
import { colourOf, currentTheme, drawMark, hasShapes } from "./marks";

export interface Scene {
  game: Game;
  hint?: Cell;
  refused?: Cell;
  /** The keyboard's cell, or the one under the mouse. */
  cursor?: Cell;
}

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  #theme = currentTheme();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly camera: Camera,
  ) {
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  paint(scene: Scene): void {
    this.#theme = currentTheme();
    const { across, down } = this.camera;
    const context = this.#context;
    const [width, height] = [across.end, down.end].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, across.end, down.end);
    context.save();
    context.beginPath();
    context.rect(across.ruler, down.ruler, across.span, down.span);
    context.clip();
    this.#grid();
    this.#lastMove(scene.game);
    this.#marks(scene.game);
    this.#winningLine(scene.game);
    if (scene.cursor) this.#outline(scene.cursor, this.#theme.accent, false);
    if (scene.hint) this.#outline(scene.hint, this.#theme.accent, true);
    if (scene.refused) this.#outline(scene.refused, this.#theme.fault, true);
    context.restore();
    this.#rulers();
  }

  #corner([row, col]: Cell): [number, number] {
    return [this.camera.across.pixelOf(col), this.camera.down.pixelOf(row)];
  }

  #grid(): void {
    const { across, down } = this.camera;
    const context = this.#context;
    const sharp = (pixel: number): number =>
      Math.round(pixel * devicePixelRatio) / devicePixelRatio;
    const [[top, bottom], [left, right]] = [down, across].map((axis) =>
      axis.visible.map((cell) => sharp(axis.pixelOf(cell))),
    );
    context.fillStyle = this.#theme.paper;
    context.fillRect(left, top, right - left, bottom - top);
    context.fillStyle = this.#theme.grid;
    for (let [row, end] = down.visible; row <= end; row++)
      context.fillRect(left, sharp(down.pixelOf(row)), right - left + 1, 1);
    for (let [col, end] = across.visible; col <= end; col++)
      context.fillRect(sharp(across.pixelOf(col)), top, 1, bottom - top);
  }

  #lastMove(game: Game): void {
    if (game.moveCount === 0) return;
    const [, row, col] = game.move(game.moveCount - 1);
    const [x, y] = this.#corner([row, col]);
    const size = this.camera.cellSize;
    // A numbered mark hides nearly all of its cell, so the rim that shows must be bold.
    const bold = !hasShapes(game.rules.players);
    const inset = bold ? -1 : 1;
    this.#context.fillStyle = bold ? this.#theme.ink : this.#theme.glow;
    this.#context.fillRect(x + inset, y + inset, size + 1 - 2 * inset, size + 1 - 2 * inset);
  }

  #marks(game: Game): void {
    const { across, down, cellSize } = this.camera;
    const context = this.#context;
    const [firstCol, endCol] = across.visible;
    for (let [row, endRow] = down.visible; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) {
        const player = game.owner(row, col);
        if (player === undefined) continue;
        const [x, y] = this.#corner([row + 0.5, col + 0.5]);
        context.translate(x, y);
        drawMark(context, player, game.rules.players, cellSize, this.#theme);
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
      }
    }
  }

  #winningLine({ win, rules }: Game): void {
    if (!win) return;
    const context = this.#context;
    context.save();
    context.strokeStyle = hasShapes(rules.players)
      ? colourOf(win.player, this.#theme)
      : this.#theme.ink;
    context.globalAlpha = 0.25;
    context.lineWidth = 0.8 * this.camera.cellSize;
    context.lineCap = "round";
    context.beginPath();
    // The offset gives a line of one cell a length, without which it would not be drawn.
    win.line.forEach(([row, col], end) =>
      context.lineTo(...this.#corner([row + 0.5, col + 0.5 + end / 1000])),
    );
    context.stroke();
    context.restore();
  }

  #outline(cell: Cell, colour: string, dashed: boolean): void {
    const { cellSize } = this.camera;
    const context = this.#context;
    const [x, y] = this.#corner(cell);
    const inset = dashed ? cellSize / 10 : 1.5;
    context.strokeStyle = colour;
    context.lineWidth = Math.max(2, cellSize / 40);
    context.setLineDash(dashed ? [cellSize / 8, cellSize / 12] : []);
    context.beginPath();
    context.roundRect(
      x + inset + 0.5,
      y + inset + 0.5,
      cellSize - 2 * inset,
      cellSize - 2 * inset,
      cellSize / 10,
    );
    context.stroke();
  }

  #rulers(): void {
    const { across, down } = this.camera;
    const context = this.#context;
    context.fillStyle = this.#theme.faint;
    context.font = "11px system-ui, sans-serif";
    context.textBaseline = "middle";
    context.textAlign = "right";
    const left = Math.max(across.ruler, across.pixelOf(0)) - 5;
    for (const row of labelled(down, 16))
      context.fillText(String(row), left, down.pixelOf(row + 0.5));
    context.textAlign = "center";
    const top = Math.max(down.ruler, down.pixelOf(0)) - 9;
    const width = context.measureText(String(across.visible[1] - 1)).width;
    for (const col of labelled(across, width + 5)) {
      const x = across.pixelOf(col + 0.5);
      if (x + width / 2 > across.end) continue;
      context.fillText(String(col), x, top - 2);
      if (width > across.cellSize) context.fillRect(x, top + 4, 1, 5);
    }
  }
}

// The cells in view at a round interval, so that labels which need `room` pixels do not touch.
function* labelled(axis: Axis, room: number): Generator<number> {
  const step = [1, 2, 5].find((cells) => cells * axis.cellSize >= room) ?? 10;
  const [first, end] = axis.visible;
  for (let cell = Math.ceil(first / step) * step; cell < end; cell += step) {
    if (axis.pixelOf(cell + 0.5) >= axis.ruler) yield cell;
  }
}
