// A dialog's form. It closes when its action succeeds, and shows the error when that throws.
import { create, element, messageOf } from "./dom";

export type Values = Record<string, string | number>;

/** An error that is shown beside one field. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

export class Form {
  readonly #dialog: HTMLDialogElement;
  readonly #form: HTMLFormElement;
  readonly #fault: HTMLElement;

  constructor(id: string, submit?: (form: Form, button: string) => void | Promise<void>) {
    this.#dialog = element(id);
    this.#form = this.#dialog.querySelector("form") as HTMLFormElement;
    this.#fault = create("p", { id: `${id}-fault`, className: "fault", role: "alert" });
    this.#dialog.querySelector(".cancel")?.addEventListener("click", () => this.close());
    this.#form.addEventListener("input", () => this.#clearFault());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.attempt(() => submit?.(this, (event.submitter as HTMLButtonElement).value));
    });
  }

  async attempt(action: () => void | Promise<void>): Promise<void> {
    if (this.#form.ariaBusy) return; // the second click of a double one
    this.#form.ariaBusy = "true";
    try {
      await action();
      this.close();
    } catch (error) {
      this.fail(error);
    }
    this.#form.ariaBusy = null;
  }

  /** Opens the dialog, if need be, to show an error. */
  fail(error: unknown): void {
    this.#clearFault();
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#fault.textContent = messageOf(error);
    if (error instanceof FieldError) {
      const field = this.field(error.field);
      field.closest(".field")?.append(this.#fault);
      field.ariaInvalid = "true";
      field.setAttribute("aria-describedby", this.#fault.id);
      field.focus();
    } else {
      this.#form.firstElementChild?.after(this.#fault);
    }
    this.#fault.scrollIntoView({ block: "nearest" });
  }

  field(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  text(name: string): string {
    return this.field(name).value.trim();
  }

  /** An error that begins with the field's label. */
  errorAt(name: string, complaint: string): FieldError {
    const label = this.field(name).labels?.[0].firstChild?.textContent?.trim();
    return new FieldError(name, `${label} ${complaint}.`);
  }

  showField(name: string, isShown: boolean): void {
    (this.field(name).closest(".field") as HTMLElement).hidden = !isShown;
  }

  fill(values: Values): void {
    for (const [name, value] of Object.entries(values)) this.field(name).value = String(value);
    this.#clearFault();
  }

  open(values: Values = {}): void {
    this.fill(values);
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  close(): void {
    this.#dialog.close();
  }

  #clearFault(): void {
    this.#fault.remove();
    for (const field of this.#form.querySelectorAll("[aria-invalid]")) {
      field.ariaInvalid = null;
      field.removeAttribute("aria-describedby");
    }
  }
}
