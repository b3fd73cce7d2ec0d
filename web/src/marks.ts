// How each player looks: a shape for up to six players, and beyond that a number.

export type Theme = Record<
  "ink" | "paper" | "grid" | "faint" | "accent" | "fault" | "glow" | "mark-lightness",
  string
>;

export function currentTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const names = ["ink", "paper", "grid", "faint", "accent", "fault", "glow", "mark-lightness"];
  return Object.fromEntries(
    names.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  ) as Theme;
}

// In a square from -1 to 1.
const shapes = [
  { name: "cross", hue: 27, path: "M-.85-.85.85.85M.85-.85-.85.85" },
  { name: "ring", hue: 258, path: "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0" },
  { name: "triangle", hue: 150, path: "M0-.95 1 .8H-1Z" },
  { name: "square", hue: 70, path: "M-.82-.82H.82V.82H-.82Z" },
  { name: "diamond", hue: 315, path: "M0-1.05 1.05 0 0 1.05-1.05 0Z" },
  { name: "plus", hue: 200, path: "M0-1V1M-1 0H1" },
].map((shape) => ({ ...shape, path: new Path2D(shape.path) }));

export function hasShapes(players: number): boolean {
  return players <= shapes.length;
}

export function shapeName(player: number, players: number): string | undefined {
  return hasShapes(players) ? shapes[player - 1].name : undefined;
}

export function colourOf(player: number, theme: Theme): string {
  // Steps of the golden angle keep neighbours in the cycle far apart in hue.
  const hue = shapes.at(player - 1)?.hue ?? (player * 137.5) % 360;
  return `oklch(${theme["mark-lightness"]} 0.16 ${hue})`;
}

function drawTile(
  context: CanvasRenderingContext2D,
  label: string,
  size: number,
  theme: Theme,
): void {
  const [corner, side] = [-0.45 * size, 0.9 * size];
  const fontSize = size * Math.min(0.52, 1.45 / label.length);
  // Thousands of labels too small to read would halve the frame rate.
  if (fontSize < 5) return context.fillRect(corner, corner, side, side);
  context.beginPath();
  context.roundRect(corner, corner, side, side, 0.18 * size);
  context.fill();
  context.fillStyle = theme.paper;
  context.font = `600 ${fontSize}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(label, 0, 0.03 * size, 0.84 * size);
}

/** Draws a mark in a square of side `size` around the context's origin. */
export function drawMark(
  context: CanvasRenderingContext2D,
  player: number,
  players: number,
  size: number,
  theme: Theme,
): void {
  context.save();
  context.strokeStyle = context.fillStyle = colourOf(player, theme);
  if (hasShapes(players)) {
    context.scale(0.27 * size, 0.27 * size);
    context.lineWidth = 0.38;
    context.lineCap = context.lineJoin = "round";
    context.stroke(shapes[player - 1].path);
  } else {
    drawTile(context, String(player), size, theme);
  }
  context.restore();
}
