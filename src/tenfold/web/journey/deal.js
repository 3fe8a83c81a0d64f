// What the service says of a card game's daily deal, and the things to do with it.

import { call } from "../net/api.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/page.js";

/** @typedef {"towpath" | "phase10"} DailyGame */

/** The page of a day's deal. @type {(game: string, date?: string) => string} */
export function dealAddress(game, date) {
  return `#/daily-deal${game === "towpath" ? "" : `/${game}`}${date ? `?date=${date}` : ""}`;
}

/** @param {string} game @param {string} date */
export function loadDeal(game, date) {
  return call("daily_deal", { game: /** @type {DailyGame} */ (game), date });
}

/** @type {(game: string, date: string) => Promise<void>} */
export async function playDeal(game, date) {
  go(`#/game/${(await call("start_daily_deal", { game: /** @type {DailyGame} */ (game), date })).id}`);
}

/** @type {(game: string, date: string) => Promise<void>} */
export async function shareDeal(game, date) {
  const [{ share }, deal] = await Promise.all([import("../ui/share.js"), loadDeal(game, date)]);
  if (deal.share) await share(deal.share, t("Your result is copied. It gives no card away."));
}
