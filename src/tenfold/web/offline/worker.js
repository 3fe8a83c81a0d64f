// The web worker that stands in for a server. It runs one request at a time, and saves before it answers.

import { Refusal } from "../net/refusal.js";
import { adopt, language, t, wordMessage } from "../ui/i18n.js";
import * as database from "./database.js";
import { dropSnapshot, startPython } from "./python.js";

/**
 * @typedef {{number: number, operation: string, args: Record<string, any>}} Request
 * @typedef {{answer: any, changed: string[]}} Reply `changed` holds the ids of games.
 */

const RACES_BEFORE_GIVING_UP = 5;

/** @type {Request[]} */
const waiting = [];
let working = false;

/** The page's first message brings its language. */
const greeted = new Promise((resolve) => addEventListener("message", resolve, { once: true }));
const starting = greeted.then(({ data }) => {
  adopt(data.words);
  return Promise.all([startPython((progress) => postMessage({ progress })), database.check()]);
});
starting.then(
  () => postMessage({ ready: true }),
  (error) =>
    postMessage({
      broken: refusal(error, (cause) => t("Tenfold can’t start in this browser ({cause}).", { cause }))
        .message,
    }),
);

addEventListener("message", async ({ data }) => {
  if (data.words) return;
  waiting.push(data);
  if (working) return;
  working = true;
  const [python] = await starting.catch(() => []);
  while (python && waiting.length) {
    // Statistics read every game ever played, so they let others go first.
    const urgent = waiting.findIndex(({ operation }) => operation !== "statistics");
    const [request] = waiting.splice(Math.max(urgent, 0), 1);
    try {
      postMessage({ number: request.number, ...(await run(python, request)) });
    } catch (error) {
      const { message, status } = refusal(error, (cause) =>
        t("Tenfold hit a fault, and nothing was changed ({cause}).", { cause }),
      );
      // After a fault Python cannot be trusted, so the page starts another worker.
      if (!(error instanceof Refusal)) return postMessage({ broken: message });
      postMessage({ number: request.number, error: message, status });
    }
  }
  working = false;
});

/**
 * @param {import("./python.js").Python} python
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function run(python, { operation, args: { data, ...args } }) {
  const translate = language !== "en";
  /** Never for the writes, which keep their messages as data. @param {unknown} found */
  const inWords = (found) => (translate ? JSON.parse(JSON.stringify(found), wordMessage) : found);
  if (operation === "read_list") await python.loadReaders();
  /** Games to read first. After a lost race, they are how Python learns what the other tab did. @type {string[]} */
  let contested = [];
  for (let race = 0; race < RACES_BEFORE_GIVING_UP; race++) {
    /** @type {[unknown, unknown][]} */
    const known = [];
    const read = async (/** @type {any} */ query) => known.push([query, await database.read(query)]);
    const attempt = () =>
      JSON.parse(python.attempt(JSON.stringify({ operation, args, known, translate }), data));

    async function settle() {
      let found = attempt();
      for (; found.read; found = attempt()) await read(found.read);
      return found;
    }

    for (const id of contested) await read(["get", "games", id]);
    let outcome = await settle();
    if (outcome.lacks) {
      await python.loadReaders();
      outcome = await settle();
    }
    if (outcome.lacks) throw new Error(`No module named ${outcome.lacks}`);
    if (outcome.error) throw new Refusal(inWords(outcome.error), outcome.status);

    contested = Object.keys(outcome.expected);
    let saved = false;
    try {
      saved = !outcome.writes.length || (await save(outcome));
    } finally {
      if (!saved) python.forget();
    }
    if (saved) return { answer: inWords(outcome.answer), changed: contested };
  }
  throw new Refusal(t("The game keeps moving on in another tab. Try again."), 409);
}

/** @param {database.Changes} changes */
async function save(changes) {
  try {
    return await database.commit(changes);
  } catch (error) {
    // A saved move is worth more than a quick start.
    if (error instanceof Refusal && error.message === database.full() && (await dropSnapshot()))
      return database.commit(changes);
    throw error;
  }
}

/**
 * @param {unknown} error
 * @param {(cause: string) => string} fault What to say if it is a fault, not a refusal.
 */
function refusal(error, fault) {
  if (error instanceof Refusal) return error;
  console.error(error);
  // Python's errors end with their cause.
  const cause = (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1);
  return new Refusal(fault(cause ?? ""), 503);
}
