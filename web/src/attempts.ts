// The list of a game's attempts. Only the rows in view exist, so its length costs nothing.
import { accepted, Status, statusText } from "inarow";
import { create } from "./dom";
import type { Attempt, Timeline } from "./timeline";
import { cellOf, cellText, count } from "./words";

const rowHeight = 28;
// Browsers limit an element's height. In a longer list, a pixel of scrolling goes further.
const tallest = 8_000_000;

function rowOf({ number, move, status }: Attempt, timeline: Timeline): HTMLElement {
  const parts = [
    count(number),
    String(move[0]),
    cellText(cellOf(move)),
    statusText(status, move[0]),
  ];
  const row = create(
    "div",
    {
      id: `attempt-${number}`,
      role: "option",
      className: status === Status.Won ? "won" : accepted(status) ? "" : "refused",
      ariaSelected: String(number === timeline.played),
      ariaPosInSet: String(number),
      ariaSetSize: String(timeline.length),
    },
    ...parts.map((textContent) => create("span", { textContent })),
  );
  row.style.height = `${rowHeight}px`;
  return row;
}

export class AttemptList {
  readonly #rows = create("div", { role: "none" });
  readonly #spacer = create("div", { role: "none" }, this.#rows);
  #timeline: Timeline | undefined;
  /** The pixels of rows above the view, and the scrolling that stands for them. */
  #top = 0;
  #scrolled = 0;

  constructor(
    private readonly list: HTMLElement,
    seek: (played: number) => void,
  ) {
    list.append(this.#spacer);
    list.addEventListener("scroll", () => {
      if (list.scrollTop === this.#scrolled) return;
      this.#scrolled = list.scrollTop;
      this.#top = list.scrollTop * this.#stretch;
      this.#draw();
    });
    list.addEventListener("click", ({ target }) => {
      const row = (target as Element).closest("[role=option]");
      if (row) seek(Number(row.ariaPosInSet));
    });
    list.addEventListener("keydown", (event) => {
      const page = Math.max(1, Math.floor(list.clientHeight / rowHeight) - 1);
      const steps = {
        ArrowUp: -1,
        ArrowDown: 1,
        PageUp: -page,
        PageDown: page,
        Home: -Infinity,
        End: Infinity,
      };
      if (!this.#timeline || !(event.key in steps)) return;
      event.preventDefault();
      seek(Math.max(1, this.#timeline.played + steps[event.key as keyof typeof steps]));
    });
    new ResizeObserver(() => this.#timeline && this.show(this.#timeline)).observe(list);
  }

  /** Scrolls no further than it takes to have the attempt shown in view. */
  show(timeline: Timeline): void {
    this.#timeline = timeline;
    const height = timeline.length * rowHeight;
    this.list.hidden = height === 0;
    this.list.style.setProperty("--digits", String(count(timeline.length).length));
    this.#spacer.style.height = `${Math.min(height, tallest)}px`;
    const [bottom, view] = [timeline.played * rowHeight, this.list.clientHeight];
    const top = Math.min(Math.max(this.#top, bottom - view), bottom - rowHeight, height - view);
    this.#top = Math.max(0, top);
    this.list.scrollTop = this.#top / this.#stretch;
    this.#scrolled = this.list.scrollTop;
    this.#draw();
  }

  get #stretch(): number {
    const [height, view] = [(this.#timeline?.length ?? 0) * rowHeight, this.list.clientHeight];
    return height > tallest ? (height - view) / (tallest - view) : 1;
  }

  #draw(): void {
    const timeline = this.#timeline;
    if (!timeline) return;
    const spare = 4; // rows on each side, since scrolling runs ahead of drawing
    const above = Math.max(0, Math.floor(this.#top / rowHeight) - spare);
    const length = Math.ceil(this.list.clientHeight / rowHeight) + 2 * spare;
    const attempts = Array.from({ length }, (_, i) => timeline.attempt(above + 1 + i) ?? []).flat();
    this.#rows.replaceChildren(...attempts.map((attempt) => rowOf(attempt, timeline)));
    this.#rows.style.top = `${this.#scrolled + above * rowHeight - this.#top}px`;
    const selected = this.#rows.querySelector("[aria-selected=true]");
    if (selected) this.list.setAttribute("aria-activedescendant", selected.id);
    else this.list.removeAttribute("aria-activedescendant");
  }
}
