// Mirrors the frame's controls, so that a screen reader can name and press them, and so that text
// is typed in a real field. Python has drawn them, and says where they are.

import { canvas, element } from "./page.js";
import { wasPointedAt } from "./pointer.js";

export const field = element("field", HTMLInputElement);
const buttons = element("controls", HTMLElement);
const spoken = element("spoken", HTMLElement);

export class Controls {
  #tab;
  #isComposing = false;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    const send = () => this.#keep(tab.set_text(field.value));
    field.addEventListener("input", send);
    field.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    field.addEventListener("compositionend", () => {
      this.#isComposing = false;
      send();
    });
  }

  /**
   * @param {Control[]} controls
   * @param {string} lines What a screen reader is to hear.
   */
  show(controls, lines) {
    const hadFocus = buttons.contains(document.activeElement) || document.activeElement === field;
    const pressed = controls.filter(({ role }) => role === "button");
    while (buttons.children.length > pressed.length) buttons.lastChild?.remove();
    pressed.forEach((control, place) => {
      const button =
        buttons.children[place] ?? buttons.appendChild(document.createElement("button"));
      this.#mirror(/** @type {HTMLButtonElement} */ (button), control, controls.indexOf(control));
    });
    this.#showField(controls.find(({ role }) => role !== "button"));
    say(lines.split("\n").filter(Boolean));
    const focused = document.activeElement;
    if (hadFocus && (focused === document.body || (focused === field && field.hidden)))
      canvas.focus();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Control} control
   * @param {number} index
   */
  #mirror(button, control, index) {
    place(button, control);
    button.onclick = (event) => wasPointedAt(event) || this.#tab.activate(index);
  }

  /** @param {Control | undefined} control */
  #showField(control) {
    const isNew = field.hidden || field.getAttribute("aria-label") !== control?.label;
    field.hidden = !control;
    if (!control) {
      field.value = "";
      this.#isComposing = false;
      return;
    }
    place(field, control);
    field.placeholder = control.label;
    field.type = control.role === "password" ? "password" : "text";
    field.autocomplete = control.role === "password" ? "current-password" : "off";
    this.#keep(control.value);
    // A phone's keyboard would cover the picture, so there the player taps the field.
    if (isNew && !document.body.matches(".touch")) {
      field.focus();
      field.select();
    }
  }

  /** @param {string} text What Python has made of the typing, which may lack a refused letter. */
  #keep(text) {
    if (this.#isComposing || field.value === text) return;
    const afterCaret = field.value.length - (field.selectionEnd ?? 0);
    const caret = Math.max(text.length - afterCaret, 0);
    field.value = text;
    if (document.activeElement === field) field.setSelectionRange(caret, caret);
  }
}

/**
 * A screen reader says what is added to the live region, so a line that is there already stays.
 * @param {string[]} lines
 */
function say(lines) {
  const fresh = new Set(lines.map((line) => `${line} `));
  for (const old of [...spoken.children]) if (!fresh.delete(old.textContent ?? "")) old.remove();
  for (const line of fresh) spoken.appendChild(document.createElement("span")).textContent = line;
}

/**
 * @param {HTMLElement} mirror
 * @param {Control} control
 */
function place(mirror, { label, box }) {
  const [left, top, width, height] = box.map((pixels) => `${pixels}px`);
  Object.assign(mirror.style, { left, top, width, height });
  if (mirror.getAttribute("aria-label") !== label) mirror.setAttribute("aria-label", label);
}
