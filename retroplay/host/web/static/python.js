// Downloads Pyodide and retroplay, with progress, and starts Python.

const { runtime, app, library, sizes = "{}" } = document.documentElement.dataset;
/** @type {Record<string, number>} */
const SIZES = JSON.parse(sizes);
const WASM = `${runtime}/pyodide.asm.wasm`;
const PACKS = [`${runtime}/python.pack`, `${app}/retroplay.pack`];
const STALLED_MS = 30_000;
/** Pyodide insists on a zip of the standard library. Ours comes in a pack, so this one is empty. */
const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, index) => [0x50, 0x4b, 5, 6][index] ?? 0);

/** A failure whose message is ready for the player. */
export class StartError extends Error {}

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;

/**
 * @param {string} home The folder of the player's files.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Pyodide>}
 */
export async function startPython(home, onProgress) {
  const [{ loadPyodide }, module, wasm, ...packs] = await downloadAll(onProgress).catch((cause) => {
    throw new StartError(`The download failed: ${cause.message}.`);
  });

  // Pyodide takes no bytes, only addresses, so its two requests are answered from memory.
  const realFetch = window.fetch;
  window.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(EMPTY_ZIP);
  try {
    const refused = refusalOfWebAssembly();
    const loaded = loadPyodide({
      indexURL: address(`${runtime}/`),
      createPyodideModule: module.default,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      env: { RETROPLAY_HOME: home, PYTHONPATH: `/${library}` },
      fsInit: (/** @type {MemoryFiles} */ fs) => {
        for (const pack of packs) unpack(pack, fs);
      },
    });
    return await Promise.race([loaded, refused]);
  } catch (cause) {
    const remedy = "If memory is short, close some tabs.";
    throw new StartError(
      `This browser could not start Python: ${Object(cause).message}. ${remedy}`,
    );
  } finally {
    window.fetch = realFetch;
  }
}

/** Return a promise that fails if Pyodide's WebAssembly does. Pyodide only logs that, and waits. */
function refusalOfWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * Return Pyodide's two modules, its WebAssembly, and the packs.
 * @param {(fraction: number) => void} onProgress
 */
async function downloadAll(onProgress) {
  const total = [WASM, ...PACKS].reduce((sum, path) => sum + SIZES[path], 0);
  const rest = new AbortController();
  let received = 0;
  let timer = 0;
  /** @type {(error: Error) => void} */
  let giveUp = () => {};
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => {
    giveUp = reject;
  });
  /** @param {number} bytes */
  const count = (bytes) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => giveUp(new Error("nothing is arriving")), STALLED_MS);
    received += bytes;
    onProgress(received / total);
  };
  count(0);
  const everything = Promise.all([
    import(address(`${runtime}/pyodide.js`)),
    import(address(`${runtime}/pyodide.asm.js`)),
    download(WASM, count, rest.signal),
    ...PACKS.map((path) => download(path, count, rest.signal).then(inflate)),
  ]);
  try {
    return await Promise.race([everything, stalled]);
  } finally {
    clearTimeout(timer);
    rest.abort();
  }
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function download(path, count, signal) {
  const response = await fetch(path, { signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  if (bytes.byteLength !== SIZES[path]) throw new Error("a file arrived incomplete");
  return bytes;
}

/** @param {ArrayBuffer} bytes */
async function inflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Write out the files of a pack, whose format is described in site/build.py.
 * @param {Uint8Array} pack
 * @param {MemoryFiles} fs
 */
function unpack(pack, fs) {
  let start = pack.indexOf("\n".charCodeAt(0)) + 1;
  let made = "";
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    const folder = `/${name.slice(0, name.lastIndexOf("/"))}`;
    if (folder !== made) fs.mkdirTree(folder);
    made = folder;
    fs.writeFile(`/${name}`, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
