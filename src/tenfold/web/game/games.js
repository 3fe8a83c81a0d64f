// The games that the shell knows, and how one is started.

import { call, online } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { go } from "../ui/page.js";

/**
 * @typedef {object} Setup
 * @property {keyof typeof GAMES} game
 * @property {string[]} seats
 * @property {Record<string, any>} options
 * @property {(string | null)[]} [names]
 * @property {boolean} [hints]
 * @property {string} [list]
 */

export const GAMES = {
  phase10: {
    title: "Phase 10",
    firstSeats: ["human", "normal", "normal"],
    table: () => import("../phase10/table.js"),
    help: () => import("../phase10/help.js"),
  },
  eureka: {
    title: "Eureka",
    firstSeats: ["human"],
    table: () => import("../eureka/table.js"),
    help: () => import("../eureka/help.js"),
  },
};

/** @param {string} kind A seat's kind. */
export function isPerson(kind) {
  return kind === "human" || kind === "local";
}

/**
 * The setup that this game was last started with, or a good first one.
 * @param {keyof typeof GAMES} game
 * @param {URLSearchParams} [query] The screen's. With `friends`, the other seats are for invited guests.
 * @returns {Setup}
 */
export function lastSetup(game, query) {
  /** @type {any} */
  const saved = recall(`setup.${game}`, {});
  const whole =
    Array.isArray(saved.seats) && saved.seats[0] === "human" && saved.options?.constructor === Object;
  /** @type {Setup} */
  const setup = whole ? { ...saved, game } : { game, seats: [...GAMES[game].firstSeats], options: {} };
  if (query?.has("friends") && setup.seats.lastIndexOf("human") === 0) setup.seats = ["human", "human"];
  if (!online) setup.seats = setup.seats.map((kind, seat) => (seat > 0 && kind === "human" ? "local" : kind));
  return setup;
}

/**
 * Create a game, remember its setup for next time, and go to it.
 * @param {Setup} setup
 * @param {{replace?: boolean}} [options] By default, Back skips the screen that started it.
 */
export async function startGame(setup, { replace = true } = {}) {
  const { id } = await call("create", { setup });
  remember(`setup.${setup.game}`, setup);
  go(`#/game/${id}`, { replace });
}
