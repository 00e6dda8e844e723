// Starts the page: checks the browser, loads Python, connects the devices and runs the frames.

import { gamepadPoller } from "./gamepads.js";
import { watchKeyboard } from "./keyboard.js";
import { sender } from "./network.js";
import { canvas, copy, download, element, halt, notify, progress, showPlayer, status } from "./page.js";
import { watchPointer } from "./pointer.js";
import { DownloadError, startPython } from "./python.js";
import { Speaker } from "./speaker.js";
import { HOME, PlayerFiles } from "./storage.js";
import { watchToolbar } from "./toolbar.js";
import { TouchPad } from "./touch_pad.js";
import { WebGl } from "./webgl.js";

/** The share of the progress bar that the download takes. Starting Python takes the rest. */
const DOWNLOAD_SHARE = 0.9;
const WARM_UP_MS = 100;

async function start() {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (typeof WebAssembly !== "object") return halt("retroplay needs WebAssembly, which this browser lacks.");
  if (!gl) return halt("retroplay needs WebGL2, which this browser lacks or has switched off.");
  const gpu = new WebGl(gl);
  const speaker = new Speaker();

  const python = await startPython(HOME, (fraction) => {
    progress.value = DOWNLOAD_SHARE * fraction;
    status.textContent = fraction < 1 ? `Downloading: ${Math.floor(100 * fraction)}%` : "Starting";
  });
  progress.value = (1 + DOWNLOAD_SHARE) / 2;
  await new PlayerFiles(python.FS).load();

  const { server = "" } = document.documentElement.dataset;
  const send = sender((...reply) => typeof app === "string" || app.network.answer(...reply));
  const browser = { gpu, speaker, send, copy, download, notify };
  /** @type {App | string} */
  const app = python
    .pyimport("retroplay.browser.app")
    .start(location.href, server && new URL(server, location.href).href, browser);
  if (typeof app === "string") return halt(app, "Open the launcher", () => location.assign("./"));

  Object.assign(window, { retroplay: { python, app } }); // for the developer console, tests and benchmarks
  showPlayer();
  run(app);
  if (server) await watchFromServer(app, server);
  const warmUp = () => app.warm_up() && setTimeout(warmUp, WARM_UP_MS);
  setTimeout(warmUp, WARM_UP_MS);
  navigator.serviceWorker?.register("service-worker.js").catch(() => {}); // only offline play needs it
}

/**
 * Open the record that a club server's page links to, as in #watch=scores/12.
 * @param {App} app
 * @param {string} server
 */
async function watchFromServer(app, server) {
  const page = /^#watch=((scores|matches)\/\w+)$/.exec(location.hash)?.[1];
  if (!page) return;
  const response = await fetch(`${server}/${page}/record.json`).catch(() => undefined);
  if (response?.ok) app.open_record("the server's record", new Uint8Array(await response.arrayBuffer()));
  else notify("The server did not give that game's record.");
}

/** @param {App} app */
function run(app) {
  const { tab } = app;
  const pad = new TouchPad(tab);
  const pollGamepads = gamepadPoller(tab);
  watchSize(tab);
  watchKeyboard(tab);
  watchPointer(tab);
  watchToolbar(app);
  watchFocus(tab);
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => tab.start_painting_again());

  let last = performance.now();
  /** @param {number} now */
  const frame = (now) => {
    pollGamepads();
    const changed = tab.frame(Math.max(now - last, 0) / 1000);
    last = now;
    if (changed) {
      /** @type {State} */
      const state = JSON.parse(changed);
      document.title = state.title;
      pad.show(state.buttons);
      canvas.classList.toggle("hides-cursor", state.hidesCursor);
      element("typing", HTMLInputElement).hidden = !(state.takesText && document.body.matches(".touch"));
    }
    requestAnimationFrame(frame);
  };
  frame(last);
}

/**
 * Keep the canvas at one pixel for each of the screen's, and notice whether the player uses touch.
 * @param {Tab} tab
 */
function watchSize(tab) {
  const fit = () => {
    const box = canvas.getBoundingClientRect();
    if (!box.width || !box.height) return;
    canvas.width = Math.max(Math.round(box.width * devicePixelRatio), 1);
    canvas.height = Math.max(Math.round(box.height * devicePixelRatio), 1);
    tab.resize(canvas.width, canvas.height, devicePixelRatio, document.body.matches(".touch"));
    tab.paint();
  };
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch" || document.body.matches(".touch")) return;
    document.body.classList.add("touch");
    fit();
  });
  new ResizeObserver(fit).observe(canvas);
  fit();
}

/**
 * Pause and save whenever the player turns to something else.
 * @param {Tab} tab
 */
function watchFocus(tab) {
  const dialog = element("dialog", HTMLDialogElement);
  canvas.addEventListener("focus", () => tab.focus(true));
  canvas.addEventListener("blur", (event) => {
    if (!(event.relatedTarget instanceof HTMLInputElement)) tab.focus(false);
  });
  addEventListener("pointerdown", () => dialog.open || tab.focus(true), { capture: true });
  addEventListener("pagehide", () => tab.focus(false));
  document.addEventListener("visibilitychange", () => tab.focus(!document.hidden));
  addEventListener("hashchange", () => location.reload());
}

/** @param {unknown} error */
function fail(error) {
  const text = String(Object(error).message ?? error);
  const cause = text.trim().split("\n").at(-1);
  if (error instanceof DownloadError) halt(`The download failed: ${cause}.`, "Try again");
  else halt(`retroplay has stopped: ${cause}`, "Reload");
}

addEventListener("error", (event) => event.error && fail(event.error));
start().catch((error) => {
  console.error(error);
  fail(error);
});
