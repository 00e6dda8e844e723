// Keeps the players' files. Python sees ordinary files in memory; each change to them is written
// to IndexedDB at once, and sent to any other tabs. `PlayerFiles` is storage/pending.py's `Backing`.
//
// Python writes a file by renaming a hidden draft over it, so watching renames and removals sees
// everything.

import { leaveBehind, takeLeftBehind } from "./left_behind.js";
import { download } from "./page.js";

export const HOME = "/player";
/** Files written to this folder are downloaded instead of stored. */
const DOWNLOAD = /^\/player\/screenshots\/(.+)/;
/** Drafts, and a login that is to last only for this visit. */
const NEVER_STORED = /\/\.|\/online\/this-visit\//;
/** The only files with moves in them that two tabs may both write. */
const SHARED_SAVE = /^(.*\/saves\/[^/]+)\/(?:automatic|previous)\.json$/;
const WORTH_KEEPING = /\/(saves|scores|online)\//;
const STORE = "files";
/** The pauses before each try at starting. Safari sometimes fails to open for a moment. */
const FIRST_TRIES_MS = [0, 100, 400];
const OPEN_MS = 3000;
const RETRY_MS = 3000;
const REFUSED = "This browser is not storing your saves. Back them up from the menu.";
const FULL = "This browser has no room for your saves. Back them up from the menu.";

/**
 * A change to one file. `version` names its new contents, and `replaces` the ones that the writer
 * last saw.
 * @typedef {object} Change
 * @property {string} path
 * @property {Uint8Array} [bytes]
 * @property {number} time
 * @property {number} version
 * @property {number} [replaces]
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function openDatabase() {
  const request = indexedDB.open("retroplay", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
  const tooSlow = pause(OPEN_MS).then(() => Promise.reject(new Error("it did not open")));
  return Promise.race([result(request), tooSlow]);
}

function openChannel() {
  try {
    return new BroadcastChannel("retroplay");
  } catch {
    return undefined; // Firefox refuses when cookies are blocked
  }
}

/** Other games may share this origin, as all of itch.io's do. */
function inAnotherSitesFrame() {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

export class PlayerFiles {
  failure = "";
  lasting = false;
  shared = inAnotherSitesFrame();

  #fs;
  #unlink;
  /** @type {IDBDatabase | undefined} */
  #database;
  #otherTabs = openChannel();
  /** @type {Map<string, number>} */
  #versions = new Map();
  /**
   * A change stays here until its transaction has completed.
   * @type {Map<string, Change>}
   */
  #unwritten = new Map();
  #loaded = false;
  #storing = false;
  #askedToLast = false;
  #leaving = false;

  /** @param {MemoryFiles} fs */
  constructor(fs) {
    const { rename, unlink } = fs;
    this.#fs = fs;
    this.#unlink = unlink;
    fs.rename = (from, to) => {
      rename(from, to);
      this.#changed(to);
      this.#changed(from);
    };
    fs.unlink = (path) => {
      unlink(path);
      this.#changed(path);
    };
    addEventListener("beforeunload", (event) => {
      const paths = [...this.#unwritten.keys()];
      if (this.failure && paths.some((path) => WORTH_KEEPING.test(path))) event.preventDefault();
    });
    addEventListener("pagehide", () => {
      this.#leaving = true;
      this.#noteUnwritten();
    });
    addEventListener("pageshow", () => {
      this.#leaving = false;
      leaveBehind([]);
    });
  }

  get behind() {
    return this.#unwritten.size > 0;
  }

  /** Load the stored files, and follow other tabs from then on. A failure is tried again later. */
  async load() {
    /** @type {Change[]} */
    const meanwhile = [];
    if (this.#otherTabs) this.#otherTabs.onmessage = (message) => meanwhile.push(message.data);
    for (const ms of FIRST_TRIES_MS) {
      if (this.#loaded) break;
      if (ms) await pause(ms);
      await this.#tryOnce();
    }
    for (const change of meanwhile) this.#apply(change);
    if (this.#otherTabs) this.#otherTabs.onmessage = (message) => this.#apply(message.data);
    this.lasting = Boolean(await navigator.storage?.persisted?.().catch(() => false));
    if (!this.#loaded) this.#store();
    return this;
  }

  /** @param {string} path */
  #changed(path) {
    if (!path.startsWith(`${HOME}/`) || NEVER_STORED.test(path)) return;
    const bytes = this.#fs.analyzePath(path).exists ? this.#fs.readFile(path) : undefined;
    const name = DOWNLOAD.exec(path)?.[1];
    if (name) {
      if (bytes) download(name, bytes);
      return;
    }
    const time = bytes ? this.#fs.stat(path).mtime.getTime() : 0;
    const unwritten = this.#unwritten.get(path);
    const replaces = unwritten ? unwritten.replaces : this.#versions.get(path);
    const change = { path, bytes, time, version: Math.random(), replaces };
    this.#versions.set(path, change.version);
    if (this.#loaded) this.#otherTabs?.postMessage(change);
    this.#unwritten.set(path, change);
    this.#noteUnwritten();
    if (WORTH_KEEPING.test(path)) this.#askToLast();
    queueMicrotask(() => this.#store()); // one transaction takes all that one event changed
  }

  #noteUnwritten() {
    if (this.#leaving && this.#loaded) leaveBehind([...this.#unwritten.values()]);
  }

  /** Safari deletes a site's data after seven days away, unless it grants this. */
  async #askToLast() {
    if (this.#askedToLast || this.lasting) return;
    this.#askedToLast = true;
    this.lasting = Boolean(await navigator.storage?.persist?.().catch(() => false));
  }

  /** Go on until everything is loaded and stored. A closed connection is opened again at once. */
  async #store() {
    if (this.#storing) return;
    this.#storing = true;
    while (this.behind || !this.#loaded) {
      if (!(await this.#tryOnce(true)) && !(await this.#tryOnce())) await pause(RETRY_MS);
    }
    this.#storing = false;
  }

  /** @param {boolean} [quiet] True if a failure is not yet worth telling. */
  async #tryOnce(quiet = false) {
    try {
      this.#database ??= await openDatabase();
      if (!this.#loaded) await this.#read(this.#database);
      if (this.behind) await this.#write(this.#database);
      this.failure = "";
      return true;
    } catch (error) {
      this.#database?.close();
      this.#database = undefined;
      if (!quiet) this.failure = Object(error).name === "QuotaExceededError" ? FULL : REFUSED;
      return false;
    }
  }

  /**
   * If play began without the stored files, they win, and an automatic save keeps both.
   * @param {IDBDatabase} database
   */
  async #read(database) {
    /** @type {Change[]} */
    const stored = await result(database.transaction(STORE).objectStore(STORE).getAll());
    for (const change of stored) {
      if (this.#unwritten.get(change.path)?.bytes && SHARED_SAVE.test(change.path)) continue;
      this.#unwritten.delete(change.path);
      this.#apply(change);
    }
    for (const { leftAt, ...change } of takeLeftBehind()) {
      const kept = stored.find((each) => each.path === change.path);
      const isStale = kept && (kept.version === change.version || kept.time > leftAt);
      if (isStale || this.#unwritten.has(change.path)) continue;
      this.#apply(change);
      this.#unwritten.set(change.path, change);
    }
    this.#loaded = true;
    for (const change of this.#unwritten.values()) this.#otherTabs?.postMessage(change);
  }

  /** @param {IDBDatabase} database */
  async #write(database) {
    const changes = [...this.#unwritten.values()];
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    /** @type {Change[]} */
    const displaced = [];
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      for (const change of changes) {
        if (SHARED_SAVE.test(change.path)) this.#keepUnseen(store, change, displaced);
        if (change.bytes) store.put(change);
        else store.delete(change.path);
      }
    });
    for (const change of changes) {
      const newer = this.#unwritten.get(change.path);
      if (newer === change) this.#unwritten.delete(change.path);
      else if (newer) newer.replaces = change.version;
    }
    this.#noteUnwritten();
    for (const save of displaced) {
      this.#apply(save);
      this.#otherTabs?.postMessage(save);
    }
  }

  /**
   * If a change replaces a save that this tab has never seen, store that among the earlier games.
   * @param {IDBObjectStore} store
   * @param {Change} change
   * @param {Change[]} displaced
   */
  #keepUnseen(store, change, displaced) {
    const old = store.get(change.path);
    old.onsuccess = () => {
      if (!old.result || [change.replaces, change.version].includes(old.result.version)) return;
      const now = new Date(Date.now() - 60_000 * new Date().getTimezoneOffset());
      const stamp = now.toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
      const name = `game-${stamp}-${Math.random().toString(16).slice(2, 10)}.json`;
      const save = { ...old.result, path: change.path.replace(SHARED_SAVE, `$1/earlier/${name}`) };
      store.put(save);
      displaced.push(save);
    };
  }

  /** @param {Change} change */
  #apply({ path, bytes, time, version }) {
    this.#versions.set(path, version);
    if (this.#fs.analyzePath(path).exists) this.#unlink(path);
    if (!bytes) return;
    this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#fs.writeFile(path, bytes);
    this.#fs.utime(path, time, time);
  }
}
