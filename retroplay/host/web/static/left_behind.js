// A browser drops what a closing page has not finished writing to IndexedDB. localStorage takes
// it at once, and the next page to start stores it properly.

const PREFIX = "retroplay left behind ";
const OWN_KEY = `${PREFIX}${Math.random()}`;

/** @typedef {import("./storage.js").Change} Change */

/** @param {Change[]} changes All that this page has yet to store, which may be nothing. */
export function leaveBehind(changes) {
  const leftAt = Date.now();
  const plain = changes.map((each) => ({ ...each, bytes: each.bytes && [...each.bytes], leftAt }));
  try {
    if (plain.length) localStorage.setItem(OWN_KEY, JSON.stringify(plain));
    else localStorage.removeItem(OWN_KEY);
  } catch {
    // It is blocked or full, and IndexedDB may yet finish.
  }
}

/** @returns {(Change & {leftAt: number})[]} What closed pages have left, the latest first. */
export function takeLeftBehind() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const plain = keys.flatMap((key) => {
      const text = localStorage.getItem(key) ?? "[]";
      localStorage.removeItem(key);
      return JSON.parse(text);
    });
    return plain
      .map((each) => ({ ...each, bytes: each.bytes && Uint8Array.from(each.bytes) }))
      .sort((one, other) => other.leftAt - one.leftAt);
  } catch {
    return [];
  }
}
