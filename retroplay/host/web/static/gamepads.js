// Turns gamepads into the same keys as on the desktop. Browsers have no events for them.

import { HeldKeys } from "./held_keys.js";

/** The keys' buttons in the standard layout. */
const BUTTONS = { JOY_FIRE: 0, ESCAPE: 1, PAD_X: 2, PAD_Y: 3, TAB: 9 };
/** Each direction's button, axis and sign. */
const DIRECTIONS = {
  JOY_UP: [12, 1, -1],
  JOY_DOWN: [13, 1, 1],
  JOY_LEFT: [14, 0, -1],
  JOY_RIGHT: [15, 0, 1],
};
/** How far a stick moves to press a key and to release it. The gap stops chatter. */
const PUSHED = 0.6;
const RETURNED = 0.4;
/** An axis that was first seen off centre must stay centred so long before it is believed. */
const SETTLING_MS = 500;

/**
 * Return a function to call once a frame.
 * @param {Tab} tab
 */
export function gamepadPoller(tab) {
  const held = new HeldKeys(tab);
  /** @type {Map<string, UnmappedPad>} */
  const unmapped = new Map();

  /** @param {Gamepad} pad */
  const sticksOf = (pad) => {
    if (pad.mapping === "standard") return [pad.axes];
    const name = `${pad.index} ${pad.id}`;
    const known = unmapped.get(name) ?? new UnmappedPad(pad.axes);
    unmapped.set(name, known);
    return known.sticks(pad.axes);
  };

  return () => {
    const keys = new Set();
    for (const pad of connected()) {
      const sticks = sticksOf(pad);
      for (const [key, button] of Object.entries(BUTTONS))
        if (pad.buttons[button]?.pressed) keys.add(key);
      for (const [key, [button, axis, sign]] of Object.entries(DIRECTIONS)) {
        const far = held.has(key) ? RETURNED : PUSHED;
        if (sticks.some((stick) => sign * stick[axis] > far) || pad.buttons[button]?.pressed)
          keys.add(key);
      }
    }
    held.hold([...keys]);
  };
}

/**
 * A pad whose layout the browser does not know. Its D-pad is a hat: the last two axes on Linux, and
 * elsewhere one axis that rests above 1. Any axis may be a trigger, which rests at -1.
 */
class UnmappedPad {
  #axes;

  /** @param {readonly number[]} first */
  constructor(first) {
    this.#axes = first.map((value) => ({
      isBelieved: Math.abs(value) < RETURNED,
      offCentreAt: performance.now(),
      isAnalogue: false,
      isCompass: false,
    }));
  }

  /**
   * Return the stick and the D-pad, each as how far it is pushed right and down.
   * @param {readonly number[]} values
   */
  sticks(values) {
    const now = performance.now();
    const pushes = this.#axes.map((axis, index) => {
      const value = values[index];
      if (Math.abs(value) >= RETURNED) axis.offCentreAt = now;
      axis.isBelieved ||= now - axis.offCentreAt > SETTLING_MS;
      axis.isAnalogue ||= Math.abs(value - Math.round(value)) > 0.01;
      axis.isCompass ||= value > 1.1;
      return axis.isBelieved && !axis.isCompass ? value : 0;
    });
    const sticks = [pushes.slice(0, 2)];
    const compass = this.#axes.findIndex((axis) => axis.isCompass);
    if (compass >= 0) sticks.push(compassPush(values[compass]));
    else if (pushes.length >= 6 && !this.#axes.slice(-2).some((axis) => axis.isAnalogue)) {
      sticks.push(pushes.slice(-2));
    }
    return sticks;
  }
}

/** @param {number} value From -1 for up, clockwise in eight steps to 1. */
function compassPush(value) {
  if (value > 1.1) return [0, 0];
  const angle = (Math.round((value + 1) * 3.5) * Math.PI) / 4;
  return [Math.sin(angle), -Math.cos(angle)];
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // a page that embeds this one may forbid gamepads
  }
}
