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

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.length > 240 ? `${message.slice(0, 240)}…` : message;
}

export function notify(text: string): void {
  setText("notice-text", text);
  setText("spoken-aside", text);
  element("notice").hidden = text === "";
}

/** A dialog's form. It closes when its action succeeds, and shows the error when that throws. */
export class Form {
  readonly #dialog: HTMLDialogElement;
  readonly #form: HTMLFormElement;
  readonly #alert: Element;

  constructor(id: string, submit: (form: Form, button: string) => void | Promise<void>) {
    this.#dialog = element(id);
    this.#form = this.#dialog.querySelector("form") as HTMLFormElement;
    this.#alert = this.#dialog.querySelector("[role=alert]") as Element;
    this.#dialog.querySelector(".cancel")?.addEventListener("click", () => this.close());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.attempt(() => submit(this, (event.submitter as HTMLButtonElement).value));
    });
  }

  async attempt(action: () => void | Promise<void>): Promise<void> {
    try {
      await action();
      this.close();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.#dialog.showModal();
    this.#alert.textContent = messageOf(error);
  }

  field(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  fill(values: Record<string, string | number>): void {
    for (const [name, value] of Object.entries(values)) this.field(name).value = String(value);
    this.#alert.textContent = "";
  }

  open(values: Record<string, string | number> = {}): void {
    this.fill(values);
    this.#dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }
}
