// The Python objects and Pyodide features that the JavaScript uses.

/** host/web/tab.py's `Tab`. */
interface Tab {
  resize(width: number, height: number, pixelRatio: number, touch: boolean): void;
  key_down(key: string): void;
  key_up(key: string): void;
  type_text(text: string): void;
  /** Returns the text that the field should hold. */
  set_text(text: string): string;
  point(x: number, y: number, finger: boolean, button?: string): void;
  activate(index: number): void;
  press_button(index: number, held: boolean): void;
  notify(text: string): void;
  focus(focused: boolean): void;
  paint(): void;
  start_painting_again(): void;
  /** Each returns a `State` as JSON, if it has changed. */
  frame(seconds: number): string | undefined;
  step_unseen(seconds: number): string | undefined;
}

/** browser/app.py's `Visit`. */
interface App {
  tab: Tab;
  network: { answer(number: number, status: number, text: string, retryAfter: string): void };
  file_limit: number;
  address(): string | undefined;
  warm_up(): boolean;
  open_file(name: string, bytes: Uint8Array): void;
}

/** What the page shows on and around the canvas. */
interface State {
  title: string;
  controls: Control[];
  spoken: string;
  buttons: string[] | null;
  steers: boolean;
  hidesCursor: boolean;
}

interface Control {
  role: "button" | "field" | "password";
  /** Left, top, width and height, in CSS pixels. */
  box: number[];
  label: string;
  value: string;
}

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
  pyimport(name: "gc"): { disable(): void };
  pyimport(name: "retroplay.browser.bundle"): { install(): void };
  pyimport(name: "retroplay.browser.app"): {
    start(url: string, server: string, browser: object): App | string;
  };
}
