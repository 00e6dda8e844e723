// The Python objects and Pyodide features that the JavaScript uses.

/** host/web/tab.py's `Tab`. */
interface Tab {
  resize(width: number, height: number, pixelRatio: number, touch: boolean): void;
  key_down(key: string): void;
  key_up(key: string): void;
  type_text(text: string): void;
  point(x: number, y: number, button?: string): void;
  focus(focused: boolean): void;
  paint(): void;
  start_painting_again(): void;
  /** Returns a `State` as JSON, if it has changed. */
  frame(seconds: number): string | undefined;
}

/** browser/app.py's `App`. */
interface App {
  tab: Tab;
  network: { answer(number: number, status: number, text: string): void };
  record_limit: number;
  warm_up(): boolean;
  open_record(name: string, bytes: Uint8Array): void;
  download_record(): void;
  download_screenshot(): void;
}

/** What the page shows around the canvas. */
interface State {
  title: string;
  buttons: TouchButton[];
  takesText: boolean;
  hidesCursor: boolean;
}

type TouchButton = [label: string, keys: string[]];

/** A Python memoryview. */
interface PythonBytes {
  getBuffer(type: "u8"): { data: Uint8Array; release(): void };
  getBuffer(type: "f32"): { data: Float32Array; release(): void };
}

/** Emscripten's file system. */
interface MemoryFiles {
  analyzePath(path: string): { exists: boolean };
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  stat(path: string): { mtime: Date };
  utime(path: string, accessed: number, modified: number): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
}

interface Pyodide {
  FS: MemoryFiles;
  pyimport(name: "retroplay.browser.app"): {
    start(url: string, server: string, browser: object): App | string;
  };
}
