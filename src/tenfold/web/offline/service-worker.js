// Keeps the app for use offline. It takes over only once it holds every file of its version, each checked.
// Tabs that are open by then go on with their own version, whose cache stays until they close.

/** `tenfold site` fills this in. @type {{app: string, hashes: Record<string, string>}} */
const BUILD = { app: "", hashes: {} };

/** @type {any} */
const worker = self;
const SITE = new URL("./", location.href);
const PAGE = "./";
/** A device keeps only the languages that it has been read in. */
const CATALOGUE = /\/locale\/(?!index\.)([\w-]+)\.json$/;
const FILES = [...Object.keys(BUILD.hashes).filter((file) => !CATALOGUE.test(file)), PAGE];
/** As in place.js. A path holds no space, so no other site's names start with this. */
const PREFIX = `tenfold ${SITE.pathname} `;
const VERSION_NAME = PREFIX + BUILD.app;

worker.addEventListener("install", (/** @type {any} */ event) => {
  const storing = keptLanguages().then((codes) => store(filesFor(codes)));
  event.waitUntil(storing.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  const reply = (/** @type {boolean} */ whole) =>
    event.ports[0].postMessage({ version: VERSION_NAME, whole });
  event.waitUntil(
    Promise.all([mend(event.data), tidy()]).then(
      () => reply(true),
      () => reply(false),
    ),
  );
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(SITE.href)) return;
  const path = url.pathname.slice(SITE.pathname.length);
  const file = ["", "index.html"].includes(path) ? PAGE : path;
  // Anything else in this folder is someone else's.
  if (FILES.includes(file) || /^(app|pyodide)-[0-9a-f]{12}\//.test(file)) {
    event.respondWith(answer(file, event.request));
  }
});

/**
 * @param {string} file
 * @param {Request} request
 */
async function answer(file, request) {
  const found = await find(file, FILES.includes(file) ? [VERSION_NAME] : await versions()).catch(() => null);
  return found ?? fetch(request);
}

/** @param {string[]} languages */
function filesFor(languages) {
  const catalogues = new Set(languages.map((code) => `${BUILD.app}/locale/${code}.json`));
  return [...FILES, ...[...catalogues].filter((file) => file in BUILD.hashes)];
}

/** Those of earlier versions, which must go on working offline after an update. */
async function keptLanguages() {
  const held = await Promise.all((await versions()).map(async (name) => (await caches.open(name)).keys()));
  return held.flat().flatMap(({ url }) => CATALOGUE.exec(url)?.[1] ?? []);
}

/** The names of this site's caches. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * @param {string} file
 * @param {string[]} cacheNames
 */
async function find(file, cacheNames) {
  for (const cacheName of cacheNames) {
    const found = await caches.match(new URL(file, SITE), { cacheName });
    if (found) return found;
  }
  return null;
}

/**
 * Put files in this version's cache. What the device has already, such as Pyodide, is not fetched again.
 * @param {string[]} files
 */
async function store(files) {
  const cache = await caches.open(VERSION_NAME);
  const cacheNames = await versions();
  /** @param {string} file */
  async function put(file) {
    const url = new URL(file, SITE);
    const response =
      (await checked(file, await find(file, cacheNames))) ??
      (await checked(file, await fetch(url, { cache: "no-cache" }))) ??
      (await checked(file, await fetch(url, { cache: "reload" })));
    if (!response) throw new Error(`${url} is missing, or belongs to another version.`);
    await cache.put(url, response);
  }
  const failures = (await Promise.allSettled(files.map(put))).filter((each) => each.status === "rejected");
  if (failures.some(({ reason }) => reason.name === "QuotaExceededError")) {
    // Part of the app is of no use, and the saves need the space.
    await Promise.all(files.map((file) => cache.delete(new URL(file, SITE))));
  }
  if (failures.length) throw failures[0].reason;
}

/**
 * A plain copy of a response, without any redirect that led to it, if it is the right file.
 * @param {string} file
 * @param {Response | null} response
 */
async function checked(file, response) {
  if (!response?.ok) return null;
  const body = await response.arrayBuffer();
  // Some hosts add to pages, so the page need only name this version.
  const right =
    file === PAGE
      ? new TextDecoder().decode(body).includes(BUILD.app)
      : (await hash(body)) === BUILD.hashes[file];
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return right ? new Response(body, { headers: { "Content-Type": type } }) : null;
}

/** @param {ArrayBuffer} body */
async function hash(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Fetch the page's language, and whatever the browser has thrown out. @param {string} language */
async function mend(language) {
  const held = new Set((await (await caches.open(VERSION_NAME)).keys()).map(({ url }) => url));
  await store(filesFor([language]).filter((file) => !held.has(new URL(file, SITE).href)));
}

/** Delete the other versions that no tab is using. */
async function tidy() {
  for (const name of await versions()) {
    await navigator.locks.request(name, { ifAvailable: true }, async (unused) => {
      // The cache of a version that is on its way in has no tab yet.
      const { installing, waiting } = worker.registration;
      if (unused && name !== VERSION_NAME && !installing && !waiting) await caches.delete(name);
    });
  }
}
