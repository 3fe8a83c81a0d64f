// One tap from a list to a game on it.

import { t } from "../ui/i18n.js";
import { go } from "../ui/page.js";
import { createSolo } from "../words/parts.js";

/** A list up to this long is played right through. A longer one makes a game of the usual kind. */
const LONGEST_ROUND = 30;

/** The games that take a list, each with its options for playing one right through. */
export const WORD_GAMES = [
  { game: "eureka", title: t("Portholes"), round: {} },
  { game: "peasouper", title: t("Peasouper"), round: { mode: "gentle" } },
];

/**
 * @param {(typeof WORD_GAMES)[number]} game
 * @param {{id: string, size: number}} list
 */
export async function playList({ game, round }, { id, size }) {
  go(`#/game/${await createSolo(game, size <= LONGEST_ROUND ? { ...round, match: size } : {}, id)}`);
}
