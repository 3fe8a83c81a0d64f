// Starts Python in the worker. The first start compiles some 300 modules, so it leaves a snapshot of its
// memory for later ones. That is taken before any game or seed exists.

import { Refusal } from "../net/refusal.js";
import { t } from "../ui/i18n.js";
import { APP, SITE, VERSION_NAME } from "./place.js";

/**
 * @typedef {object} Python
 * @property {(request: string, data?: Uint8Array) => string} attempt See tenfold/offline/bridge.py.
 * @property {() => void} forget
 * @property {() => Promise<void>} loadReaders Make the libraries that read word lists importable.
 *
 * @typedef {{stage: "download", done: number, total: number} | {stage: "prepare" | "resume"}} Progress
 * @typedef {{runtime: string, sizes: Record<string, number>, lock: object}} Build
 */

const SNAPSHOT = new URL("snapshot", APP);

const network = fetch.bind(self);
/** Missing on plain HTTP, and where the browser refuses storage. */
const opening = (async () => caches.open(VERSION_NAME))().catch(() => null);

/**
 * @param {(progress: Progress) => void} report
 * @returns {Promise<Python>}
 */
export async function startPython(report) {
  /** @type {Build} */
  const build = await reachable(async () => (await network(new URL("offline/build.json", APP))).json());
  const runtime = new URL(`${build.runtime}/`, SITE);
  const urls = [new URL("python.bin", runtime), new URL("stdlib.zip", runtime), new URL("games.zip", APP)];
  const [[wasm, stdlib, games], { loadPyodide }, { default: createPyodideModule }, snapshot] =
    await Promise.all([
      download(urls, build, report),
      reachable(() => import(`${runtime}pyodide.js`)),
      reachable(() => import(`${runtime}pyodide.asm.js`)),
      keptSnapshot(),
    ]);

  /** @param {object} options */
  async function load(options) {
    const settings = { indexURL: runtime.href, lockFileContents: build.lock, createPyodideModule };
    // Before Python starts, for the sake of its sitecustomize.py. A snapshot holds memory, but no files.
    const fsInit = async (/** @type {any} */ files) => files.writeFile("/games.zip", await bytes(games));
    const env = { PYTHONPATH: "/games.zip" };
    return fedWith(wasm, stdlib, () => loadPyodide({ ...settings, env, fsInit, ...options }));
  }

  if (snapshot) {
    report({ stage: "resume" });
    try {
      return bridged(await load({ _loadSnapshot: snapshot }), build);
    } catch (error) {
      console.warn("The snapshot of Python could not be restored, and will be made again.", error);
    }
  }
  report({ stage: "prepare" });
  const pyodide = await load({ _makeSnapshot: true });
  pyodide.runPython(`
    import sys
    from tenfold.offline import bridge
    bridge.import_games()`);
  await keep(SNAPSHOT, () => {
    const headers = { "Made-By": encodeURI(navigator.userAgent) };
    return new Response(pyodide.makeMemorySnapshot(), { headers });
  });
  return bridged(pyodide, build);
}

/** Give up the snapshot's space, at the cost of a slow start. Resolves to whether there was one. */
export async function dropSnapshot() {
  return Boolean(await (await opening)?.delete(SNAPSHOT).catch(() => false));
}

/**
 * @param {any} pyodide
 * @param {Build} build
 * @returns {Python}
 */
function bridged(pyodide, build) {
  const bridge = pyodide.runPython("bridge.Bridge()");
  let hasReaders = false;
  return {
    attempt: (request, data) => bridge.attempt(request, data),
    forget: () => bridge.forget(),
    async loadReaders() {
      if (hasReaders) return;
      const [readers] = await download([new URL("readers.zip", APP)], build, () => {});
      pyodide.FS.writeFile("/readers.zip", await bytes(readers));
      pyodide.runPython('sys.path.append("/readers.zip")');
      hasReaders = true;
    },
  };
}

/**
 * Pyodide takes its two large files only through `fetch`, and waits for ever if its WebAssembly fails.
 * @param {Blob} wasm Compressed.
 * @param {Blob} stdlib
 * @param {() => Promise<any>} load
 */
async function fedWith(wasm, stdlib, load) {
  const unpacked = () => wasm.stream().pipeThrough(new DecompressionStream("gzip"));
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(unpacked(), { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (...args) => {
        const instantiating = instantiateStreaming(...args);
        instantiating.catch(reject);
        return instantiating;
      };
      load().then(resolve, reject);
    });
  } finally {
    self.fetch = network;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** Python adapts to what the browser can do, so a snapshot from before a browser's update is not used. */
async function keptSnapshot() {
  const response = await kept(SNAPSHOT);
  const current = response?.headers.get("Made-By") === encodeURI(navigator.userAgent);
  return current ? response.arrayBuffer().catch(() => null) : null;
}

/**
 * Get large files from the cache, or else into it, so that the service worker need not fetch them again.
 * @param {URL[]} urls
 * @param {Build} build
 * @param {(progress: Progress) => void} report
 */
function download(urls, build, report) {
  let [done, total] = [0, 0];
  /** @param {URL} url */
  async function get(url) {
    const size = build.sizes[url.pathname.slice(url.pathname.lastIndexOf("/") + 1)];
    const found = await (await kept(url))?.blob().catch(() => null);
    if (found?.size === size) return found;
    total += size;
    const counter = new TransformStream({
      transform(chunk, next) {
        done += chunk.length;
        report({ stage: "download", done, total });
        next.enqueue(chunk);
      },
    });
    const blob = await new Response((await network(url)).body?.pipeThrough(counter)).blob();
    // A host's error page, or a captive portal's, has another size.
    if (blob.size !== size) throw new Error(`${url} is not the file that was expected.`);
    await keep(url, () => new Response(blob));
    return blob;
  }
  return reachable(() => Promise.all(urls.map(get)));
}

/** @param {URL} url */
async function kept(url) {
  return (await opening)?.match(url).catch(() => undefined);
}

/**
 * The cache only saves time here, so a full one is no reason to stop.
 * @param {URL} url
 * @param {() => Response} make
 */
async function keep(url, make) {
  try {
    await (await opening)?.put(url, make());
  } catch (error) {
    console.warn(`${url} could not be cached.`, error);
  }
}

/**
 * @template T
 * @param {() => Promise<T>} fetching
 */
async function reachable(fetching) {
  try {
    return await fetching();
  } catch (error) {
    console.warn(error);
    throw new Refusal(t("Tenfold couldn’t finish downloading. Check your connection, and try again."), 503);
  }
}

/** @param {Blob} blob */
async function bytes(blob) {
  return new Uint8Array(await blob.arrayBuffer());
}
