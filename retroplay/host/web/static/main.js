// Starts the page: loads Python, connects the devices and runs the frames.

import { Controls } from "./controls.js";
import { copy, runErrand, watchFiles } from "./errands.js";
import { gamepadPoller } from "./gamepads.js";
import { watchKeyboard } from "./keyboard.js";
import { sender } from "./network.js";
import { canvas, halt, notify, showPlayer, showProgress, stage } from "./page.js";
import { watchPointer } from "./pointer.js";
import { StartError, startPython } from "./python.js";
import { Speaker } from "./speaker.js";
import { HOME, PlayerFiles } from "./storage.js";
import { TouchPad } from "./touch_pad.js";
import { WebGl } from "./webgl.js";

const WARM_UP_MS = 100;
const HIDDEN_STEP_MS = 1000;

async function start() {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) return halt("retroplay needs WebGL2, which this browser lacks or has switched off.");
  // Without this, a browser never gives back a context that it has lost.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  const speaker = new Speaker();

  const python = await startPython(HOME, showProgress);
  const loading = new PlayerFiles(python.FS).load(); // the browser opens them during the imports
  python.pyimport("gc").disable(); // importing makes many objects, and no garbage
  python.pyimport("retroplay.browser.bundle").install();
  const entry = python.pyimport("retroplay.browser.app");
  const files = await loading;

  const { server = "" } = document.documentElement.dataset;
  const { href, hash, pathname } = location;
  const send = sender((...reply) => {
    if (typeof app === "string") return;
    app.network.answer(...reply);
    dispatchEvent(new Event("serveranswered"));
  });
  const browser = { gpu: new WebGl(gl), speaker, files, send, copy, run_errand: runErrand, notify };
  /** @type {App | string} */
  const app = entry.start(href, server && new URL(server, href).href, browser);
  if (typeof app === "string")
    return halt(app, "Open the launcher", () => location.assign(pathname));

  Object.assign(window, { retroplay: { python, app } }); // for the console, tests and benchmarks
  showPlayer((text) => app.tab.notify(text));
  run(app, gl);
  if (server) await watchFromServer(app, server, hash);
  const warmUp = () => app.warm_up() && setTimeout(warmUp, WARM_UP_MS);
  setTimeout(warmUp, WARM_UP_MS);
  keepForOffline().catch(() => {}); // a browser that blocks cookies refuses, and plays online
}

async function keepForOffline() {
  await navigator.serviceWorker?.register("service-worker.js");
}

/**
 * Open the record that a club server's page links to, as in #watch=scores/12.
 * @param {App} app
 * @param {string} server
 * @param {string} hash
 */
async function watchFromServer(app, server, hash) {
  const page = /^#watch=((scores|matches)\/\w+)$/.exec(hash)?.[1];
  if (!page) return;
  const bytes = await fetch(`${server}/${page}/record.json`)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (bytes) app.open_file("the server's record", new Uint8Array(bytes));
  else notify("The server did not give that game's record.");
}

/**
 * @param {App} app
 * @param {WebGL2RenderingContext} gl
 */
function run(app, gl) {
  const { tab } = app;
  const pad = new TouchPad(tab);
  const controls = new Controls(tab);
  const pollGamepads = gamepadPoller(tab);
  watchSize(tab);
  watchKeyboard(tab);
  watchPointer(tab);
  watchFiles(app);
  watchFocus(tab);
  watchGraphics(tab, gl);
  addEventListener("error", (event) => {
    if (Object(event.error).name !== "PythonError") return; // an extension's, or the browser's
    fail(event.error);
    tab.focus(false);
  });

  /** @param {string | undefined} changed */
  const show = (changed) => {
    if (!changed) return;
    /** @type {State} */
    const state = JSON.parse(changed);
    document.title = state.title;
    pad.show(state.buttons, state.steers);
    controls.show(state.controls, state.spoken);
    stage.classList.toggle("hides-cursor", state.hidesCursor);
    follow(app.address());
  };

  /** @type {number | undefined} No time passes in the first frame, so nothing delays its showing. */
  let last;
  /** @param {number} now */
  const frame = (now) => {
    const seconds = Math.max(now - (last ?? now), 0) / 1000;
    last = now;
    let changed;
    try {
      pollGamepads();
      changed = gl.isContextLost() ? tab.step_unseen(seconds) : tab.frame(seconds);
    } catch (error) {
      fail(error);
      return tab.focus(false);
    }
    requestAnimationFrame(frame);
    show(changed);
  };
  requestAnimationFrame(frame);

  // A hidden tab gets no frames, and few timers, but it must still hear whose turn it is.
  const stepIfHidden = () => document.hidden && show(tab.step_unseen(HIDDEN_STEP_MS / 1000));
  setInterval(stepIfHidden, HIDDEN_STEP_MS);
  addEventListener("serveranswered", stepIfHidden);
}

/** @param {string | undefined} address What a reload or a shared link should open. */
function follow(address) {
  if (address && address !== location.href) history.replaceState(null, "", address);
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
  addEventListener("focus", () => tab.focus(true));
  addEventListener("blur", () => tab.focus(false));
  for (const kind of ["pointerdown", "keydown"])
    addEventListener(kind, () => tab.focus(true), true);
  addEventListener("pagehide", () => tab.focus(false));
  document.addEventListener("visibilitychange", () => tab.focus(!document.hidden));
  addEventListener("hashchange", () => location.reload());
}

/**
 * While the browser has no graphics, pause the game and say so.
 * @param {Tab} tab
 * @param {WebGL2RenderingContext} gl
 */
function watchGraphics(tab, gl) {
  const wait = () => {
    tab.focus(false);
    halt("The browser has reset its graphics. The game is saved, and waits for them.", "Reload");
  };
  canvas.addEventListener("webglcontextlost", wait);
  canvas.addEventListener("webglcontextrestored", () => {
    tab.start_painting_again();
    tab.focus(true);
    showPlayer((text) => tab.notify(text));
  });
  if (gl.isContextLost()) wait();
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const text = String(Object(error).message ?? error);
  const [, authorsMistake] = text.split("retroplay.errors.GameFault: ");
  if (error instanceof StartError) halt(text);
  else if (authorsMistake) halt(`The game has stopped: ${authorsMistake}`, "Reload");
  else halt(`retroplay has stopped: ${text.trim().split("\n").at(-1)}`, "Reload");
}

document.documentElement.dataset.started = "";
start().catch(fail);
