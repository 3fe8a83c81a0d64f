// The games that the shell knows, and how one is started.

import { call } from "../net/api.js";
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
 * @returns {Setup}
 */
export function lastSetup(game) {
  /** @type {Partial<Setup>} */
  const { seats, options, names, ...rest } = recall(`setup.${game}`, {});
  if (!Array.isArray(seats) || seats[0] !== "human" || options?.constructor !== Object) {
    return { game, seats: [...GAMES[game].firstSeats], options: {} };
  }
  return { ...rest, game, seats, options, names: Array.isArray(names) ? names : undefined };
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
