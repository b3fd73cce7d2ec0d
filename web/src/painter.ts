// Draws the part of the board that is in view, at a cost that follows the screen and not the game.
import type { Cell } from "inarow";
import type { Axis, Camera } from "./camera";
import { currentTheme, drawMark, hasShapes } from "./marks";
import type { Game, Player, Roster } from "./players";

export interface Scene {
  game: Game;
  players: Roster;
  /** The last move, or all that the computer has just made. */
  recent: Cell[];
  hint?: Cell;
  refused?: Cell;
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

  paint(scene: Scene, cursor: Cell | undefined, hovered: Cell | undefined): void {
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
    this.#recentMoves(scene);
    if (hovered) this.#tint(hovered, this.#theme.ink, 0.08);
    // Shapes stand on the line, but tiles would hide it.
    if (hasShapes(scene.players)) this.#winningLine(scene.game);
    this.#marks(scene);
    if (scene.hint) this.#hint(scene.hint, scene);
    if (!hasShapes(scene.players)) this.#winningLine(scene.game);
    if (scene.refused) this.#refusal(scene.refused);
    if (cursor) this.#outline(cursor, this.#theme.accent, 1.5);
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

  #recentMoves({ recent, players, game }: Scene): void {
    const { across, down, cellSize: size } = this.camera;
    const context = this.#context;
    context.fillStyle = this.#theme.glow;
    for (const cell of recent) {
      const [x, y] = this.#corner(cell);
      if (Math.min(x, y) < -size || x > across.end || y > down.end) continue;
      context.fillRect(x + 1, y + 1, size - 1, size - 1);
      // A tile hides nearly all of its cell, so it needs a rim.
      if (!hasShapes(players) && !game.won) this.#outline(cell, this.#theme.ink, 0, 0.22);
    }
  }

  #tint(cell: Cell, colour: string, alpha: number): void {
    const { cellSize } = this.camera;
    Object.assign(this.#context, { fillStyle: colour, globalAlpha: alpha });
    this.#context.fillRect(...this.#corner(cell), cellSize, cellSize);
    this.#context.globalAlpha = 1;
  }

  #mark(row: number, col: number, player: Player, players: Roster): void {
    this.#context.translate(...this.#corner([row + 0.5, col + 0.5]));
    drawMark(this.#context, player, players, this.camera.cellSize, this.#theme);
    this.#context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  }

  #marks({ game, players }: Scene): void {
    const [firstCol, endCol] = this.camera.across.visible;
    for (let [row, endRow] = this.camera.down.visible; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) {
        const player = game.owner(row, col);
        if (player !== undefined) this.#mark(row, col, player, players);
      }
    }
  }

  #hint(cell: Cell, { game, players }: Scene): void {
    this.#context.globalAlpha = 0.35;
    this.#mark(...cell, game.turn, players);
    this.#context.globalAlpha = 1;
  }

  #winningLine({ win }: Game): void {
    if (!win) return;
    const context = this.#context;
    const radius = 0.42 * this.camera.cellSize;
    const [from, to] = win.line.map(([row, col]) => this.#corner([row + 0.5, col + 0.5]));
    const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + Math.PI / 2;
    context.beginPath();
    context.arc(...from, radius, across, across + Math.PI);
    context.arc(...to, radius, across + Math.PI, across);
    context.closePath();
    const width = Math.max(2.5, radius / 8);
    // A rim of the paper's colour sets it off from tiles of any colour.
    Object.assign(context, { strokeStyle: this.#theme.paper, lineWidth: width + 3 }).stroke();
    Object.assign(context, { strokeStyle: this.#theme.win, lineWidth: width }).stroke();
    context.fillStyle = this.#theme.win;
    context.globalAlpha = 0.12;
    context.fill();
    context.globalAlpha = 1;
  }

  // An attempt off the board is a bar outside the nearest cell.
  #refusal(attempted: Cell): void {
    const { cellSize } = this.camera;
    const cell = this.camera.nearest(attempted);
    const [x, y] = this.#corner(cell);
    const [down, across] = attempted.map((at, i) => Math.sign(at - cell[i]));
    const bar = 5;
    this.#context.fillStyle = this.#theme.fault;
    if (down) this.#context.fillRect(x, down > 0 ? y + cellSize : y - bar, cellSize, bar);
    if (across) this.#context.fillRect(across > 0 ? x + cellSize : x - bar, y, bar, cellSize);
    if (down || across) return;
    this.#tint(cell, this.#theme.fault, 0.2);
    this.#context.setLineDash([cellSize / 8, cellSize / 12]);
    this.#outline(cell, this.#theme.fault, cellSize / 10);
    this.#context.setLineDash([]);
  }

  #outline(cell: Cell, colour: string, inset: number, rounding = 0.1): void {
    const { cellSize } = this.camera;
    const context = this.#context;
    const [x, y] = this.#corner(cell);
    const side = cellSize - 2 * inset;
    context.strokeStyle = colour;
    context.lineWidth = Math.max(2, cellSize / 40);
    context.beginPath();
    context.roundRect(x + inset + 0.5, y + inset + 0.5, side, side, rounding * cellSize);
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
      // The last column's label moves aside to be seen whole.
      const middle = Math.min(x, across.end - width / 2);
      if (middle < x && col < across.cells - 1) continue;
      context.fillText(String(col), middle, top - 2);
      if (width > across.cellSize) context.fillRect(x, top + 4, 1, 5);
    }
  }
}

// The cells in view at a round interval, and the board's last, so that labels which need `room`
// pixels do not touch.
function* labelled(axis: Axis, room: number): Generator<number> {
  const step = [1, 2, 5, 10].find((cells) => cells * axis.cellSize >= room) ?? 20;
  const [first, end] = axis.visible;
  const last = axis.cells - 1;
  const showsLast = axis.pixelOf(last + 0.5) <= axis.end - 5;
  const limit = showsLast
    ? Math.min(axis.pixelOf(last + 0.5), axis.end - room / 2 + 2) - room
    : Infinity;
  for (let cell = Math.ceil(first / step) * step; cell < Math.min(end, last); cell += step) {
    const pixel = axis.pixelOf(cell + 0.5);
    if (pixel >= axis.ruler && pixel <= limit) yield cell;
  }
  if (showsLast) yield last;
}
