// Downloads Pyodide and the core, all at once, then passes JSON text to the bridge and back.
// It leans on private parts of Pyodide. tools/site/internals.py checks that each is still there.
import { XzReadableStream } from "xz-decompress";
import { keepUnpacked, readUnpacked } from "./unpacked.js";

/** Each browser has its own words for it. */
const LACK_OF_MEMORY = /^RangeError|out of memory/i;

/** @param {WorkerMessage} message */
const tell = (message) => self.postMessage(message);

/** Pyodide keeps iPads off code that crashes them. But an iPad calls itself a Mac, and a worker
 * cannot see the touch screen that gives it away.
 * @param {number} touchPoints The page's count. */
function unmaskIPad(touchPoints) {
  if (touchPoints > 1 && navigator.userAgent.includes("Macintosh")) {
    Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });
  }
}

/** @param {{ files: RuntimeFiles, lock: string, site: string, suspect?: string }} orders */
async function boot({ files, lock, site, suspect }) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const realFetch = self.fetch.bind(self);
  const folder = new URL(".", site).href;
  /** @type {Map<string, Response>} */
  const decodedNow = new Map();
  // Stopped at the first failure: Chromium has crashed on ending a worker that was still decoding.
  const decoding = new AbortController();
  let arrived = 0;

  /** @param {number} bytes */
  function count(bytes) {
    arrived += bytes;
    tell({ kind: "progress", fraction: Math.min(arrived / total, 1) });
  }

  /** @param {RuntimeFile} file */
  async function download({ url }) {
    const cache = url === suspect ? "reload" : "default";
    const response = await realFetch(new URL(url, site), { cache });
    if (response.ok && response.body) return response.body;
    tell({ kind: "failed", cause: response.status === 404 ? "missing" : "connection", url });
    throw new Error(`${url}: status ${response.status}`);
  }

  /** These files are xz streams, so a host's types and compression make no difference.
   * @param {RuntimeFile} file */
  async function decode(file) {
    /** @type {Transformer<Uint8Array, Uint8Array>} */
    const counting = {
      transform(chunk, controller) {
        count(chunk.byteLength);
        controller.enqueue(chunk);
      },
    };
    // The decoder takes one stream at a time. The others go on arriving, and being counted.
    const counter = new TransformStream(counting, {}, { highWaterMark: Infinity });
    const decoded = new XzReadableStream((await download(file)).pipeThrough(counter));
    // A Response would pass any error on as a network's, even the decoder's lack of memory.
    const { readable, writable } = new TransformStream();
    watched(file, decoded.pipeTo(writable, { preventAbort: true, signal: decoding.signal }));
    return readable;
  }

  /** @param {RuntimeFile} file */
  async function unpack(file, type = "application/zip") {
    const kept = await readUnpacked(folder, file.url);
    const response = new Response(kept ?? (await decode(file)), {
      headers: { "Content-Type": type },
    });
    if (kept) count(file.size);
    else decodedNow.set(file.url, response.clone());
    return response;
  }

  /** @param {RuntimeFile} file @param {string} name What the script defines, unless it is empty. */
  async function importScript(file, name) {
    if (file.url === suspect) await new Response(await download(file)).blob();
    const exports = await import(new URL(file.url, site).href);
    const defined = exports[name] ?? Reflect.get(self, name);
    if (!defined) throw new Error(`${file.url} does not define ${name}`);
    count(file.size);
    return defined;
  }

  /** Reports a failure at once: Pyodide would hang on some, and only log others.
   * @template Result @param {RuntimeFile} file @param {Promise<Result>} work */
  function watched({ url }, work) {
    work.catch((error) => {
      const cause = LACK_OF_MEMORY.test(String(error)) ? "memory" : "connection";
      tell({ kind: "failed", cause, url: cause === "memory" ? undefined : url });
      decoding.abort();
    });
    return work;
  }

  /** @param {RuntimeFile} file */
  const bytesOf = async (file) => new Uint8Array(await (await unpack(file)).arrayBuffer());

  const wasm = unpack(files.wasm, "application/wasm");
  const module = watched(files.wasm, WebAssembly.compileStreaming(wasm));
  const library = watched(files.library, bytesOf(files.library));
  const core = watched(files.core, bytesOf(files.core));
  /** @type {[typeof import("pyodide").loadPyodide, unknown]} */
  const [loadPyodide] = await Promise.all([
    watched(files.loader, importScript(files.loader, "loadPyodide")),
    watched(files.glue, importScript(files.glue, "_createPyodideModule")),
  ]);

  // Pyodide has no option for files that are already on their way, so we answer its two requests.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await library : "");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await module,
    instance: await watched(files.wasm, WebAssembly.instantiate(await module, imports)),
  });

  const pyodide = await loadPyodide({
    indexURL: site.replace(/[?#].*/, ""),
    lockFileContents: lock,
    env: { PYTHONPATH: "/core.zip" },
    fsInit: async (fileSystem) => fileSystem.writeFile("/core.zip", await core),
  });
  /** @type {(request: string) => string} */
  const handle = pyodide.pyimport("poople_core.page.bridge").handle;
  // Ready means ready to judge a word, with the board's modules imported and its tables read.
  handle(JSON.stringify({ op: "check", now: 0, args: { address: { path: "" }, word: "word" } }));
  const urls = Object.values(files).map(({ url }) => url);
  keepUnpacked(folder, urls, decodedNow).catch(() => {}); // There may be no cache, or no room.
  return handle;
}

/** @param {(request: string) => string} handle @param {string} request */
function answer(handle, request) {
  try {
    tell({ kind: "reply", text: handle(request) });
  } catch (error) {
    console.error(error);
    tell({ kind: "crashed" });
  }
}

/** A bad file has been reported by now. Sound ones start wherever there is room for them.
 * @param {unknown} error */
function failToStart(error) {
  console.error(error);
  tell({ kind: "failed", cause: "memory" });
}

self.onmessage = async ({ data: orders }) => {
  self.onunhandledrejection = ({ reason }) => failToStart(reason); // Pyodide would hang.
  try {
    unmaskIPad(orders.touchPoints); // First, since the loader looks as it is imported.
    const handle = await boot(orders);
    self.onunhandledrejection = null;
    self.onmessage = ({ data: request }) => answer(handle, request);
    tell({ kind: "ready" });
  } catch (error) {
    failToStart(error);
  }
};
