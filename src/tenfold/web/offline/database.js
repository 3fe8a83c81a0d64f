// The saves in IndexedDB. tenfold/offline/saves.py says what the records hold.

import { Refusal } from "../net/refusal.js";
import { t } from "../ui/i18n.js";
import { databaseOf } from "./place.js";

/**
 * @typedef {object} Changes
 * @property {[string, IDBValidKey, unknown][]} writes An object store, a key, and a value or null to delete.
 * @property {Record<string, number>} expected The revision that each game must still have; 0 for none.
 */

/** The format of the saves. A later one adds its step to `upgrade`. */
const VERSION = 1;
const STORES = ["games", "setups", "logs", "lists", "words"];

export const full = () =>
  t(
    "This device’s storage is full, so that wasn’t saved. Your games are as they were: free some space and try again.",
  );

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** The queries that Python may ask for. */
const QUERIES = {
  /** @type {(store: string, key: string) => Promise<unknown>} */
  get: async (store, key) => (await result((await reading(store)).get(key))) ?? null,

  /** @type {(store: string) => Promise<unknown[]>} */
  all: async (store) => result((await reading(store)).getAll()),

  /** Games in the order of their ids. @type {(id: string, most: number) => Promise<unknown[]>} */
  after: async (id, most) => result((await reading("games")).getAll(IDBKeyRange.lowerBound(id, true), most)),

  /** @type {(id: string, after: number, length: number) => Promise<unknown[]>} */
  log: async (id, after, length) =>
    result((await reading("logs")).getAll(IDBKeyRange.bound([id, after], [id, length], true))),

  /**
   * Every unfinished game, and the latest finished ones.
   * @param {number} finished
   */
  async recent(finished) {
    const shelves = (await reading("games")).index("shelf");
    const shelf = (/** @type {string} */ name) => IDBKeyRange.bound([name, -Infinity], [name, Infinity]);
    const games = await result(shelves.getAll(shelf("unfinished")));
    const latest = shelves.openCursor(shelf("finished"), "prev");
    for (let left = finished; left > 0; left--) {
      const cursor = await result(latest);
      if (!cursor) break;
      games.push(cursor.value);
      if (left > 1) cursor.continue();
    }
    return games;
  },
};

/** Find out early whether games can be saved. */
export function check() {
  return explained(connect);
}

/** @param {[keyof typeof QUERIES, ...unknown[]]} query */
export function read([name, ...args]) {
  return explained(() => Reflect.apply(QUERIES[name], null, args));
}

/**
 * Write all of the changes to disk, or none.
 * @param {Changes} changes
 * @returns {Promise<boolean>} False if another tab has changed one of the games since it was read.
 */
export function commit({ writes, expected }) {
  return explained(async () => {
    const transaction = (await connect()).transaction(STORES, "readwrite", { durability: "strict" });
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new Error("the write was cancelled"));
    });
    for (const [id, revision] of Object.entries(expected)) {
      const game = await result(transaction.objectStore("games").get(id));
      if ((game?.revision ?? 0) !== revision) return false;
    }
    try {
      for (const [store, key, value] of writes) {
        if (value === null) transaction.objectStore(store).delete(key);
        else transaction.objectStore(store).put(value, key);
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    const failure = await ended;
    if (failure) throw failure;
    return true;
  });
}

function connect() {
  connection ??= (async () => {
    // A worker is named for the person whom it serves.
    const opening = indexedDB.open(databaseOf(self.name), VERSION);
    opening.onupgradeneeded = (event) => upgrade(opening.result, event.oldVersion);
    const database = await result(opening);
    // A newer Tenfold in another tab must not wait on this one.
    database.onversionchange = database.onclose = disconnect;
    return database;
  })();
  return connection;
}

function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

/**
 * @param {IDBDatabase} database
 * @param {number} from The version that it has now, or 0 if it is new.
 */
function upgrade(database, from) {
  if (from < 1) {
    const [games] = STORES.map((name) => database.createObjectStore(name));
    games.createIndex("shelf", ["shelf", "updated"]);
  }
}

/** @param {string} store */
async function reading(store) {
  return (await connect()).transaction(store).objectStore(store);
}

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

/**
 * @template T
 * @param {() => Promise<T>} work
 */
async function explained(work) {
  try {
    return await work();
  } catch (error) {
    // A phone may cut the connection while the app sleeps, so the next request gets a fresh one.
    disconnect();
    throw new Refusal(explanation(/** @type {Error} */ (error)), 503);
  }
}

/** @param {Error} error */
function explanation({ name, message }) {
  if (name === "QuotaExceededError") return full();
  if (name === "VersionError")
    return t("Your games were saved by a newer Tenfold. Reload this page while online.");
  // Chromium's refusal is an UnknownError, and only its message tells.
  if (["SecurityError", "NotAllowedError", "ReferenceError"].includes(name) || /denied/.test(message)) {
    return t(
      "This browser won’t let Tenfold save games. Allow cookies and site data for this site, then try again.",
    );
  }
  return t("This browser’s storage failed ({cause}). Nothing was changed, so try again.", {
    cause: message.replace(/\.$/, ""),
  });
}
