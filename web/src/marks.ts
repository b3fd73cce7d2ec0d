// How each player looks: a shape for up to six players, and for more, or with IDs, a labelled tile.
import type { Player, Roster } from "./players";

const themeNames = [
  "ink",
  "paper",
  "grid",
  "faint",
  "accent",
  "fault",
  "glow",
  "win",
  "mark-lightness",
  "other-lightness",
] as const;

export type Theme = Record<(typeof themeNames)[number], string>;

export function currentTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    themeNames.map((name) => [name, style.getPropertyValue(`--${name}`)]),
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

// Twelve hues are too close to tell apart, so every second six seats differ in lightness as well.
const otherHues = [345, 235, 150, 100, 295, 40];

export function hasShapes(players: Roster): boolean {
  return !players.hasIds && players.count <= shapes.length;
}

export function shapeName(player: Player, players: Roster): string | undefined {
  return hasShapes(players) ? shapes[players.seatOf(player) - 1].name : undefined;
}

/** The colour of a seat, and that of a label on it. */
function coloursOf(seat: number, theme: Theme): [string, string] {
  const [index, dozen] = [(seat - 1) % 12, Math.floor((seat - 1) / 12)];
  const hue = (shapes.at(index)?.hue ?? otherHues[index - 6]) + ((dozen * 137.5) % 360);
  return index < 6
    ? [`oklch(${theme["mark-lightness"]} 0.16 ${hue})`, theme.paper]
    : [`oklch(${theme["other-lightness"]} 0.14 ${hue})`, theme.ink];
}

function labelOf(player: Player): string {
  if (typeof player !== "string" || player.length <= 5) return String(player);
  return `${[...player.slice(0, 8)].slice(0, 4).join("")}…`;
}

function drawTile(
  context: CanvasRenderingContext2D,
  label: string,
  size: number,
  labelColour: string,
): void {
  const [corner, side] = [-0.45 * size, 0.9 * size];
  const fontSize = size * Math.min(0.52, 1.45 / label.length);
  // Thousands of labels too small to read would halve the frame rate.
  if (fontSize < 5) return context.fillRect(corner, corner, side, side);
  context.beginPath();
  context.roundRect(corner, corner, side, side, 0.18 * size);
  context.fill();
  context.fillStyle = labelColour;
  context.font = `600 ${fontSize}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(label, 0, 0.03 * size, 0.84 * size);
}

/** Draws a mark in a square of side `size` around the context's origin. */
export function drawMark(
  context: CanvasRenderingContext2D,
  player: Player,
  players: Roster,
  size: number,
  theme: Theme,
): void {
  const seat = players.seatOf(player);
  const [colour, labelColour] = coloursOf(seat, theme);
  context.save();
  context.strokeStyle = context.fillStyle = colour;
  if (hasShapes(players)) {
    context.scale(0.27 * size, 0.27 * size);
    context.lineWidth = 0.38;
    context.lineCap = context.lineJoin = "round";
    context.stroke(shapes[seat - 1].path);
  } else {
    drawTile(context, labelOf(player), size, labelColour);
  }
  context.restore();
}
