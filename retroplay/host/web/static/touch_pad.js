// The on-screen stick and buttons, for playing a machine without a stylus by touch.

import { HeldKeys } from "./held_keys.js";
import { element, player } from "./page.js";

/** The stick's dead centre, as a share of its width. */
const DEAD_ZONE = 0.1;
/** How far a push must lean towards a direction to count. At 0.55, diagonals are narrow. */
const LEAN = 0.55;
/** How many rows of buttons fit above the main one. */
const ROWS = 3;
const DOUBLE_TAP_MS = 300;

/**
 * Call `follow` as a finger lands on `control` or moves, and without an event as it lifts.
 * @param {HTMLElement} control
 * @param {(event?: PointerEvent) => void} follow
 */
function track(control, follow) {
  control.addEventListener("pointerdown", (event) => {
    control.setPointerCapture(event.pointerId);
    follow(event);
  });
  control.addEventListener("pointermove", (event) => {
    if (control.hasPointerCapture(event.pointerId)) follow(event);
  });
  for (const kind of ["pointerup", "lostpointercapture"])
    control.addEventListener(kind, () => follow());
  for (const kind of ["contextmenu", "mousedown", "touchstart"]) {
    control.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
  }
}

export class TouchPad {
  #tab;
  #buttons = element("buttons", HTMLElement);
  #appearedAt = 0;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
    const stick = element("stick", HTMLElement);
    const held = new HeldKeys(tab);
    track(stick, (event) => {
      held.hold(
        event && this.#isSettled(event) ? directions(event, stick.getBoundingClientRect()) : [],
      );
      for (const arrow of stick.querySelectorAll("i")) {
        arrow.classList.toggle("held", held.has(arrow.dataset.key ?? ""));
      }
    });
  }

  /**
   * @param {string[] | null} labels With null, the stick and the room for both go too.
   * @param {boolean} steers Without it, the stick's room is empty.
   */
  show(labels, steers) {
    player.classList.toggle("steers", steers);
    const buttons = this.#buttons;
    if (labels && !player.matches(".has-pad")) this.#appearedAt = performance.now();
    player.classList.toggle("has-pad", labels !== null);
    const wanted = labels ?? [];
    if (
      JSON.stringify(wanted) ===
      JSON.stringify([...buttons.children].map((each) => each.textContent))
    )
      return;
    for (const held of buttons.querySelectorAll(".held"))
      held.dispatchEvent(new Event("pointerup"));
    buttons.style.setProperty("--columns", `${Math.max(Math.ceil((wanted.length - 1) / ROWS), 2)}`);
    buttons.replaceChildren(...wanted.map((label, index) => this.#button(label, index)));
  }

  /**
   * Whether a touch is meant for the pad, and is not the end of a double tap on what it replaced.
   * @param {Event} event
   */
  #isSettled(event) {
    return event.timeStamp - this.#appearedAt > DOUBLE_TAP_MS;
  }

  /**
   * @param {string} label
   * @param {number} index
   */
  #button(label, index) {
    const button = document.createElement("button");
    const shift = label.indexOf("+") + 1; // a long chord may wrap after it
    button.append(label.slice(0, shift), document.createElement("wbr"), label.slice(shift));
    button.tabIndex = -1;
    /** @param {boolean} held */
    const hold = (held) => {
      if (held === button.matches(".held")) return;
      button.classList.toggle("held", held);
      this.#tab.press_button(index, held);
    };
    track(button, (event) => {
      if (!event) hold(false);
      else if (event.type === "pointerdown" && this.#isSettled(event)) hold(true);
    });
    button.addEventListener("click", (event) => {
      if (event.detail) return; // only a screen reader's click comes with no press
      hold(true);
      hold(false);
    });
    return button;
  }
}

/**
 * @param {PointerEvent} event
 * @param {DOMRect} box
 */
function directions(event, box) {
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  const distance = Math.hypot(x, y);
  const pushes = Object.entries({ UP: -y, DOWN: y, LEFT: -x, RIGHT: x });
  return pushes
    .filter(([, push]) => distance > DEAD_ZONE && push > LEAN * distance)
    .map(([key]) => key);
}
