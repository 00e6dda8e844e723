// The page's elements, the splash, and the ways of telling the player something.

/** The share of the progress bar that the download takes. Starting Python takes the rest. */
const DOWNLOAD_SHARE = 0.9;
/** Drawing the splash again for every piece that arrives would slow the start. */
const PROGRESS_MS = 200;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("screen", HTMLCanvasElement);
export const stage = element("stage", HTMLElement);
export const player = element("player", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const splash = element("splash", HTMLElement);
/** @type {string[]} The notices that came while the splash hid the game. */
const waiting = [];
/** @type {(text: string) => void} */
let showNotice = () => {};
/** @type {number | undefined} The fraction downloaded, until the splash shows it. */
let downloaded;

/** @param {number} fraction How much has been downloaded. */
export function showProgress(fraction) {
  const isDue = downloaded === undefined;
  downloaded = fraction;
  if (fraction >= 1) drawProgress();
  else if (isDue) setTimeout(drawProgress, PROGRESS_MS);
}

function drawProgress() {
  const fraction = downloaded;
  downloaded = undefined;
  if (fraction === undefined) return;
  if (progress.hidden) return; // another file has failed, and its message must stay
  progress.value = DOWNLOAD_SHARE * fraction;
  status.textContent = fraction < 1 ? `Downloading: ${Math.floor(100 * fraction)}%` : "Starting";
}

/** @param {(text: string) => void} inFrame Shows a notice in the game's frame. */
export function showPlayer(inFrame) {
  splash.hidden = true;
  player.hidden = false;
  canvas.focus();
  showNotice = inFrame;
  if (waiting.length) showNotice(waiting.splice(0).join(" "));
}

/** @param {string} text */
export function notify(text) {
  if (player.hidden) waiting.push(text);
  else queueMicrotask(() => showNotice(text)); // Python may be in the middle of something
}

/**
 * Replace the game with a message, and a button that may help.
 * @param {string} text
 * @param {string} [label]
 * @param {() => void} [remedy]
 */
export function halt(text, label = "Try again", remedy = () => location.reload()) {
  const button = element("remedy", HTMLButtonElement);
  splash.hidden = false;
  player.hidden = true;
  progress.hidden = true;
  status.textContent = text;
  button.hidden = false;
  button.textContent = label;
  button.onclick = remedy;
}

/**
 * @param {string} name
 * @param {PythonBytes | Uint8Array} bytes
 */
export function download(name, bytes) {
  const buffer = "getBuffer" in bytes ? bytes.getBuffer("u8") : { data: bytes, release() {} };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([buffer.data.slice()], { type: "application/octet-stream" }),
  );
  buffer.release();
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
