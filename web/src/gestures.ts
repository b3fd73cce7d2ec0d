// Mouse, pen and touch on the board: a tap picks, a drag pans, a pinch or the wheel zooms.
import type { Cell } from "inarow";
import type { Camera } from "./camera";

export interface GestureListener {
  pick(cell: Cell): void;
  hover(cell: Cell | undefined): void;
  viewChanged(): void;
}

const tapRadius = 7;

export function watchGestures(
  canvas: HTMLCanvasElement,
  camera: Camera,
  listener: GestureListener,
): void {
  const pointers = new Map<number, [number, number]>();
  let isTap = false;

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    isTap = pointers.size === 1;
  });

  canvas.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const before = pointers.get(pointerId);
    if (!before) return listener.hover(camera.cellAt(x, y));
    const [dx, dy] = [x - before[0], y - before[1]];
    if (isTap && Math.hypot(dx, dy) < tapRadius) return;
    isTap = false;
    const other = [...pointers.values()].find((point) => point !== before);
    if (other) {
      const gap = (px: number, py: number): number => Math.hypot(px - other[0], py - other[1]) || 1;
      camera.pan(dx / 2, dy / 2);
      camera.zoom(gap(x, y) / gap(...before), (x + other[0]) / 2, (y + other[1]) / 2);
    } else {
      camera.pan(dx, dy);
    }
    pointers.set(pointerId, [x, y]);
    listener.viewChanged();
  });

  canvas.addEventListener("pointerup", (event) => {
    const cell = camera.cellAt(event.offsetX, event.offsetY);
    if (pointers.delete(event.pointerId) && isTap && cell) listener.pick(cell);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => listener.hover(undefined));

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
      const steps = Math.max(-0.3, Math.min(event.deltaY * (event.ctrlKey ? 0.01 : 0.002), 0.3));
      camera.zoom(Math.exp(-steps), event.offsetX, event.offsetY);
      listener.viewChanged();
    },
    { passive: false },
  );
}
