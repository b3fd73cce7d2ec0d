// The page's elements. Text only ever goes in through `textContent`.

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setText(id: string, text: string): void {
  // Writing the same text again would have a screen reader repeat it.
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** The keyboard's focus goes to the board, rather than nowhere, if it was in what is hidden. */
export function setShown(id: string, isShown: boolean): void {
  if (!isShown && element(id).contains(document.activeElement))
    element("board").focus({ preventScroll: true });
  element(id).hidden = !isShown;
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message || error.name : String(error);
  return message.length > 400 ? `${message.slice(0, 400)}…` : message;
}

/** Has a screen reader say it, even if it has just said the same. */
export function announce(text: string): void {
  // Not at once: a dialog may be about to close, and nothing behind an open one is heard.
  setTimeout(() => {
    const region = element("spoken-aside");
    region.append(create("p", { textContent: text }));
    if (region.childElementCount > 4) region.firstElementChild?.remove();
  }, 50);
}

let isPassing = false;

/** A message beside the board, until the user acts. A passing one also goes when the computer moves. */
export function notify(text: string, { passing = false } = {}): void {
  isPassing = passing;
  setText("notice-text", text);
  setShown("notice", text !== "");
  if (text) announce(text);
}

export function dismissPassingNotice(): void {
  if (isPassing) notify("");
}
