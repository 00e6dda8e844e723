// Turns key events into the names that programs use. Chords stay the browser's own.

import { field } from "./controls.js";
import { canvas, player } from "./page.js";

/** @type {Record<string, string>} */
const NAMES = {
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  Enter: "RETURN",
  " ": "SPACE",
  ",": "COMMA",
  ".": "PERIOD",
  "/": "SLASH",
  ";": "SEMICOLON",
  "-": "MINUS",
  "=": "EQUAL",
};
/** The function keys here are those for which browsers have no common use. */
const SAME_NAME =
  /^([a-z0-9]|Escape|Tab|Backspace|Delete|Home|End|PageUp|PageDown|Shift|F[12489])$/i;
/** The keys that a text field passes on, and those that a focused button keeps. */
const FROM_FIELD = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];
const BUTTONS_OWN = ["Enter", " ", "Tab"];
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/**
 * A key is named by what it types, but by its place if it is a digit's or types nothing known.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  if (code.startsWith("Digit")) return code.slice(-1);
  // Many layouts need Shift for a slash.
  if (code === "Slash" && !/^[a-z]$/i.test(key)) return "SLASH";
  if (Object.hasOwn(NAMES, key)) return NAMES[key];
  if (SAME_NAME.test(key)) return key.toUpperCase();
  return /^(?:Key(?=.$)|(?=Comma|Period|Slash|Semicolon|Minus|Equal))(.+)/
    .exec(code)?.[1]
    .toUpperCase();
}

/**
 * Whether a key is for the game, and not for the browser or for the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isOurs(event) {
  const { key, target } = event;
  if (player.hidden || event.isComposing || (key === "Tab" && event.shiftKey)) return false;
  if (target === field && !FROM_FIELD.includes(key)) return false;
  if (target instanceof HTMLButtonElement && BUTTONS_OWN.includes(key)) return false;
  if (event.getModifierState("AltGraph") && !event.metaKey) return true;
  const typesWithOption = IS_APPLE && [...key].length === 1;
  return !(event.ctrlKey || event.metaKey || (event.altKey && !typesWithOption));
}

/**
 * The whole page listens, so that no click can take the keyboard from the game.
 * @param {Tab} tab
 */
export function watchKeyboard(tab) {
  /** @type {Map<string, string>} The name that each held key had when it went down. */
  const held = new Map();
  /** @param {string} code */
  const release = (code) => {
    const name = held.get(code);
    held.delete(code);
    if (name) tab.key_up(name);
  };

  document.addEventListener("keydown", (event) => {
    // A Mac reports no release while Cmd is down.
    if (event.key === "Meta") for (const code of [...held.keys()]) release(code);
    if (!event.key || !isOurs(event)) return; // a password manager's event has no key
    // After an arrow, the other arrows and Enter are the game's too, and not a field's or button's.
    if (event.key.startsWith("Arrow")) canvas.focus();
    const types = [...event.key].length === 1;
    const name = types && event.altKey ? undefined : keyName(event);
    if (name || types) event.preventDefault();
    if (name && !event.repeat) {
      held.set(event.code, name);
      tab.key_down(name);
    }
    if (types) tab.type_text(event.key);
  });
  document.addEventListener("keyup", (event) => release(event.code));
  document.addEventListener("paste", (event) => {
    if (event.target !== field) tab.type_text(event.clipboardData?.getData("text").trim() ?? "");
  });
}
