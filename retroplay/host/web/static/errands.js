// What a browser does only straight after a click or a key: files, full screen and the clipboard.

import { element, notify } from "./page.js";

const picker = element("picker", HTMLInputElement);

/**
 * @param {string} errand As `Program.take_errand` names it.
 * @param {string} server The address of the player's club.
 */
export function runErrand(errand, server) {
  if (errand === "pick file") picker.click();
  if (errand === "licences") openTab("licences.txt");
  if (errand === "club" && /^https?:/.test(server)) openTab(`${server}/`);
  if (errand === "full screen")
    toggleFullScreen().catch(() => notify("This browser refused full screen."));
}

/** @param {string} address */
function openTab(address) {
  window.open(address, "_blank", "noopener");
}

async function toggleFullScreen() {
  if (document.fullscreenElement) await document.exitFullscreen();
  else await document.documentElement.requestFullscreen();
}

/**
 * Put text on the clipboard or, where that is refused, show it so that it can be copied by hand.
 * @param {string} text
 */
export function copy(text) {
  const written = navigator.clipboard?.writeText(text) ?? Promise.reject();
  written.catch(() => {
    notify("This browser would not copy the link.");
    // The frame shows that first, since a prompt stops it.
    requestAnimationFrame(() => setTimeout(() => prompt("Copy this by hand:", text)));
  });
}

/**
 * Open the files that are picked or dropped.
 * @param {App} app
 */
export function watchFiles(app) {
  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    const start = await file
      .slice(0, app.file_limit + 1)
      .arrayBuffer()
      .catch(() => undefined);
    picker.value = "";
    if (start) app.open_file(file.name, new Uint8Array(start));
    else notify(`Cannot read ${file.name}`);
  };

  picker.addEventListener("change", () => open(picker.files?.[0]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}
