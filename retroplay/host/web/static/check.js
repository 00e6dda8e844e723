// Checks the browser before anything large is fetched, and then loads main.js. It is part of the
// page and keeps to the syntax of 2015, so that it runs where nothing else arrives or parses.
{
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} text */
  const stop = (text) => {
    byId("status").textContent = text;
    byId("progress").hidden = true;
    byId("remedy").textContent = "Try again";
    byId("remedy").hidden = false;
    byId("remedy").onclick = () => location.reload();
  };
  const failed = () => stop("The download failed: a part of the page did not arrive.");

  const page = document.documentElement.dataset;
  const hasWebAssembly = typeof WebAssembly === "object";
  const isRecent =
    typeof CSS === "object" &&
    CSS.supports("selector(&)") &&
    "DecompressionStream" in window &&
    "timeout" in AbortSignal;
  if (page.server) {
    byId("club").setAttribute("href", `${page.server}/`);
    byId("club").hidden = false;
  }
  if (!isRecent || (hasWebAssembly && !("Tag" in WebAssembly))) {
    stop(
      "This browser is too old. retroplay needs Safari 16.5, Chrome 112 or Firefox 117, or later.",
    );
  } else if (!hasWebAssembly) {
    stop("retroplay needs WebAssembly, which is switched off in this browser.");
  } else if (getComputedStyle(document.body).position !== "fixed") {
    failed(); // the style sheet is missing
  } else {
    const main = document.createElement("script");
    main.type = "module";
    main.src = `${page.app}/main.js`;
    main.onerror = failed;
    // A module that arrived cut short or mangled is loaded, but never runs.
    main.onload = () => "started" in page || failed();
    document.head.append(main);
  }
}
