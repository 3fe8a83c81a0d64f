// The table's sentences: the clues that float on the water, what to do next, and how a word ended.

import { h } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { unseen } from "../ui/parts.js";
import { bold } from "../words/parts.js";
import { about, whoseTurn } from "../words/seats.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Result, View } from "./view.js" */

/**
 * Driftwood, the key to a Sounding, letters hailed in vain, and wrong guesses.
 * @param {View} view
 */
export function flotsam({ adrift, missed, wrong, vowels }) {
  const miss = (/** @type {Child[]} */ ...words) => h("li", { class: "pea-miss" }, words);
  return [
    adrift.map((letter) => h("li", { class: "pea-plank" }, unseen(t("Adrift:"), " "), letter)),
    vowels &&
      miss(
        vowels.length
          ? withNodes(t("{mark} vowel"), { mark: h("span", { class: "pea-vowel" }) })
          : t("No vowel in fog"),
      ),
    missed.length > 0 && miss(withNodes(t("No {letters}"), { letters: bold(missed.join(" ")) })),
    wrong.toReversed().map(({ text }) => miss(unseen(t("Wrong:"), " "), h("s", { dir: "auto" }, text))),
  ];
}

/**
 * What the player to move may do.
 * @param {View} view
 * @param {Seat[]} seats
 * @param {string} recap What has just happened.
 * @returns {Child}
 */
export function prompt(view, seats, recap) {
  const { stage, oil, last, answer } = view;
  if (last) return verdict(last, seats);
  const seat = view.to_move ?? 0;
  if (stage === "confirm") {
    const [you, other] = [t("It was “{word}”. Did you have it?"), t("It was “{word}”. Did {name} have it?")];
    return about(seats, seat, you, other, { word: bold(answer) });
  }
  const clear = !view.tiles.includes(null);
  if (seats.length > 1) {
    const task = stage === "guess" || clear ? t("Call the word, or pass.") : recap || t("Use one die.");
    return [whoseTurn(seats, seat), seats[seat].mine ? task : recap];
  }
  if (oil === 0) return [h("strong", null, t("The lamp is out.")), " ", t("A wrong call ends the night.")];
  if (clear) return t("The fog has gone. Call the word for 1 point.");
  return recap || (oil ? t("Use a die for 1 oil, or call the word.") : t("Use a die, or call the word."));
}

/**
 * @param {Result} last
 * @param {Seat[]} seats
 */
function verdict({ seat, answer, refill, how }, seats) {
  const word = bold(answer);
  if (seat === null) {
    const given = seats.length > 1 ? t("Nobody had it. It was “{word}”.") : t("It was “{word}”.");
    return withNodes(how === "dark" ? t("Not that, and no oil left. It was “{word}”.") : given, { word });
  }
  const oil = refill ? [" ", tn("The lamp gains {n} oil.", "The lamp gains {n} oil.", refill)] : null;
  return [about(seats, seat, t("You called “{word}”."), t("{name} called “{word}”."), { word }), oil];
}

/**
 * The sign, for a screen reader.
 * @param {View} view
 */
export function reading({ category, layout, tiles, vowels, worth, oil, study, clue }) {
  /** @param {number} tile */
  const spell = (tile) => tiles[tile] ?? (vowels?.includes(tile) ? t("vowel") : t("fog"));
  const cells = layout.map((cell) => (typeof cell === "number" ? spell(cell) : cell.trim() || t("space")));
  const board = tn("{n} letter: {tiles}.", "{n} letters: {tiles}.", tiles.length, {
    tiles: cells.join(", "),
  });
  const figures =
    oil === null ? t("Worth {worth}.", { worth }) : t("Worth {worth}. Oil {oil}.", { worth, oil });
  return `${[study && clue, category, board].filter(Boolean).join(", ")} ${figures}`;
}
