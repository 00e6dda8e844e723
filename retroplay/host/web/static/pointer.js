// Passes the mouse, or the first finger on the canvas or its clear buttons, to the program.

import { canvas, stage } from "./page.js";

/** @type {[number, string][]} Each button's bit in `PointerEvent.buttons`. */
const BUTTONS = [
  [1, "left"],
  [2, "right"],
  [4, "middle"],
];
const CLICK_FOLLOWS_MS = 50;
let liftedAt = -Infinity;

/**
 * Whether a click only ends a press that the program has had. A screen reader's comes alone.
 * @param {Event} click
 */
export function wasPointedAt(click) {
  return click.timeStamp - liftedAt < CLICK_FOLLOWS_MS;
}

/** @param {Event} event */
const isOnField = (event) => event.target instanceof HTMLInputElement;

/** @param {Tab} tab */
export function watchPointer(tab) {
  /** @type {number | undefined} */
  let dragging;

  /** @param {PointerEvent} event */
  const point = (event) => {
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    const held = dragging === undefined ? 0 : event.buttons;
    const button = BUTTONS.find(([bit]) => held & bit)?.[1];
    if (box.width) tab.point(Math.floor(x), Math.floor(y), event.pointerType === "touch", button);
  };

  stage.addEventListener("pointerdown", (event) => {
    const isOtherFinger = dragging !== undefined && !event.isPrimary;
    // Some screen readers make up a press of no size, or with no button, before their click.
    if (isOtherFinger || isOnField(event) || !event.buttons || !event.width) return;
    dragging = event.pointerId;
    canvas.focus();
    point(event);
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    const hovers = dragging === undefined && !event.buttons;
    if (hovers || event.pointerId === dragging) point(event);
  });
  stage.addEventListener("pointerup", (event) => {
    if (event.pointerId !== dragging) return;
    dragging = undefined;
    liftedAt = event.timeStamp;
    point(event);
  });
  stage.addEventListener("pointercancel", (event) => {
    if (event.pointerId !== dragging) return;
    dragging = undefined;
    tab.focus(false);
    tab.focus(true);
  });
  // Safari zooms at a double tap, and others scroll at a middle click, whatever the style says.
  for (const kind of ["contextmenu", "mousedown", "touchstart"]) {
    const keep = (/** @type {Event} */ event) => isOnField(event) || event.preventDefault();
    stage.addEventListener(kind, keep, { passive: false });
  }
}
