// The ways into a review from a table, and out of a practice game.

import { recall, remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { t, tc } from "../ui/i18n.js";
import { go } from "../ui/page.js";

/** @import { Choice, Frame } from "../net/api.js" */
/** @import { Way } from "../net/types.js" */
/** @typedef {{id: string, version: number, better: Way}} Trial */

/** @type {(id: string, hand?: number | null, seat?: number | null) => string} */
export function reviewAddress(id, hand = null, seat = null) {
  const query = [hand !== null && `hand=${hand}`, seat !== null && `seat=${seat}`].filter(Boolean).join("&");
  return `#/review/${id}${query && `?${query}`}`;
}

/**
 * For the end of a hand, or else of the game. A puzzle has one answer, which the coach may not see.
 * @param {Frame} frame
 * @param {number} [hand]
 */
export function reviewButton({ id, challenge, level, seats }, hand) {
  if (challenge || level?.puzzle || !seats.some(({ mine }) => mine)) return null;
  return button(
    tc("a look back over a game", "Review"),
    reviewAddress(id, hand),
    hand ? {} : { kind: "quiet small", icon: "chart" },
  );
}

/**
 * @param {string} source The game that the practice came from.
 * @param {Record<string, unknown>} [options]
 */
export function leavePractice(source, options) {
  return button(t("End practice"), () => go(reviewAddress(source), { replace: true }), options);
}

/**
 * Keep what a practice game was opened to try.
 * @param {Frame} frame As it opens.
 * @param {Way} better
 */
export function rememberTrial({ id, version }, better) {
  remember("trial", { id, version, better });
}

/**
 * The review's better way, and its next move, for as long as that turn lasts.
 * @param {Frame} frame
 * @returns {{text: string, choice?: Choice} | null}
 */
export function cameToTry({ id, version, choices }) {
  const trial = recall("trial", /** @type {Trial | null} */ (null));
  if (trial?.id !== id) return null;
  const { text, moves, order } = trial.better;
  const made = version - trial.version;
  const choice =
    choices.find(({ move }) => move === moves[made]) ??
    // Only one way to deliver each order is listed.
    choices.find(({ kind, target }) => !made && kind === "deliver" && target?.order === order);
  return choice || !made ? { text: t("You came to try this: {text}", { text }), choice } : null;
}
