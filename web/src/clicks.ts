// A dialog's button closes it on the first click of a double one. The second must not reach whatever
// lay behind it.

const doubleClick = { milliseconds: 500, pixels: 8 };

export function ignoreClicksThroughDialogs(): void {
  let last: { event: MouseEvent; dialog: HTMLDialogElement } | undefined;
  let isStray = false;
  const dialogOf = (event: Event) => (event.target as Element).closest("dialog");

  function guard(event: PointerEvent | MouseEvent): void {
    if (event.type === "pointerdown") {
      isStray =
        last !== undefined &&
        dialogOf(event) !== last.dialog &&
        event.timeStamp - last.event.timeStamp < doubleClick.milliseconds &&
        Math.hypot(event.x - last.event.x, event.y - last.event.y) < doubleClick.pixels;
    }
    const isByKeyboard = event.type === "click" && event.detail === 0;
    if (isStray && !isByKeyboard) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const dialog = dialogOf(event);
      last = dialog && !isByKeyboard ? { event, dialog } : undefined;
    }
  }

  for (const type of ["pointerdown", "click"] as const) addEventListener(type, guard, true);
}
