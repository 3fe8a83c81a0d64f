// What the service says of a card game's daily deal, and the things to do with it.

import { call } from "../net/api.js";
import { go } from "../ui/page.js";

/**
 * @typedef {object} Outcome
 * @property {boolean} won
 * @property {boolean} tied
 * @property {number} hands
 * @property {number} [miles]
 * @property {number} [rival_miles]
 * @property {number} [points]
 * @property {number} [rival_points]
 *
 * @typedef {object} Deal
 * @property {string} date
 * @property {string} rival
 * @property {string} level The rival's strength.
 * @property {number} goal
 * @property {string[]} phases
 * @property {string | null} game
 * @property {"new" | "started" | "done"} status
 * @property {boolean} counted
 * @property {number} streak
 * @property {number} best_streak
 * @property {number} played
 * @property {Outcome | null} result
 * @property {Outcome | null} kingfisher In the player's seat, told once the player is done.
 * @property {string | null} share
 */

/** The page of a day's deal. @type {(game: string, date?: string) => string} */
export function dealAddress(game, date) {
  return `#/daily-deal${game === "towpath" ? "" : `/${game}`}${date ? `?date=${date}` : ""}`;
}

/** @type {(game: string, date: string) => Promise<Deal>} */
export function loadDeal(game, date) {
  return call("daily_deal", { game, date });
}

/** @type {(game: string, date: string) => Promise<void>} */
export async function playDeal(game, date) {
  go(`#/game/${(await call("start_daily_deal", { game, date })).id}`);
}

/** @type {(game: string, date: string) => Promise<void>} */
export async function shareDeal(game, date) {
  const [{ share }, deal] = await Promise.all([import("../ui/share.js"), loadDeal(game, date)]);
  if (deal.share) await share(deal.share, "Your result is copied. It gives no card away.");
}
