// Keeps a copy of the site, so that it works offline. The player's files are in IndexedDB.
//
// The page itself comes from the network when it can, so an update arrives at the next visit. Every
// other file is in a folder named after its contents, so a stored copy is never out of date.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const PAGE = "index.html"; // by name, since some hosts give nothing for a folder's address
const FILES = [PAGE, "manifest.json", "licences.txt", ...Object.keys(JSON.parse(`@SIZES@`))];
const PREFIX = `retroplay ${worker.registration.scope} `;
const CACHE = `${PREFIX}@RUNTIME@ @APP@`;
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) =>
  event.waitUntil(store().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) =>
  event.waitUntil(discardOld().then(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").replace(worker.registration.scope, "");
  if (request.mode === "navigate" && ["", PAGE].includes(path)) event.respondWith(page(request));
  else if (FILES.includes(path))
    event.respondWith(stored(path).then((copy) => copy ?? fetch(request)));
});

async function store() {
  const cache = await caches.open(CACHE);
  for (const path of FILES) {
    const versioned = /\w\//.test(path);
    const earlier = versioned && (await caches.match(path, { ignoreVary: true }));
    if (earlier) await cache.put(path, earlier);
    else await cache.add(new Request(path, { cache: versioned ? "force-cache" : "reload" }));
  }
}

async function discardOld() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** @param {string} path */
function stored(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** @param {Request} request */
async function page(request) {
  const options = {
    cache: /** @type {const} */ ("no-cache"),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  const fresh = await fetch(request.url, { ...options, redirect: "manual" }).catch(() => undefined);
  if (fresh && fresh.status < 400) return fresh;
  const copy = await stored(PAGE);
  // It is wrapped afresh, because a browser shows no page that a host gave by a redirect.
  return copy ? new Response(copy.body, { headers: copy.headers }) : fetch(request);
}
