// The table's sentences: what the dice allow, what a guess is worth, and how a word ended.

import { h } from "../ui/dom.js";
import { either, t, withNodes } from "../ui/i18n.js";
import { bdi } from "../ui/parts.js";
import { bold } from "../words/parts.js";
import { about, whoseTurn } from "../words/seats.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Opening, Result, View } from "./view.js" */

/** @param {string | null} answer */
const itWas = (answer) => withNodes(t("It was “{answer}”."), { answer: bold(answer) });

/**
 * @param {View} view
 * @param {Seat[]} seats
 * @param {string} recap What has just happened.
 * @returns {Child}
 */
export function prompt(view, seats, recap) {
  const { stage, to_move, last, answer } = view;
  if (to_move === null) return last && verdict(last, seats);
  if (stage === "confirm")
    return [itWas(answer), " ", about(seats, to_move, t("Were you right?"), t("Was {name} right?"))];
  if (seats.length === 1) return choices(view);
  return [whoseTurn(seats, to_move), seats[to_move].mine ? choices(view) : recap];
}

/** @param {View} view */
function choices({ openings, lapsed, can_pass, used, windows }) {
  const [first] = openings;
  if (!windows.includes(null)) return t("Every window is open. Make your guess.");
  if (lapsed) return t("This roll can open nothing, and costs nothing. Pass, or guess.");
  if (can_pass && first)
    return t("Both dice are used. Pass, guess, or open {window} as well.", { window: first.window });
  if (can_pass) return t("Both dice are used. Pass for the next roll, or guess.");
  if (first.by === "double") return t("A double! One marked window opens for free.");
  if (used.includes(true)) return t("Open {window} with the other die, or guess.", { window: first.window });
  const ways = openings
    .toSorted((a, b) => Number(a.by === "die") - Number(b.by === "die"))
    .flatMap((opening) => way(opening, openings) ?? []);
  // Translators: {windows} is such as "7 (the sum), 3 (the difference) or both 5 and 2".
  return t("Open {windows}.", { windows: either(ways) });
}

/** A pair of windows is named once. @type {(opening: Opening, all: Opening[]) => string | null} */
function way({ window, by, then }, all) {
  if (by === "sum") return t("{window} (the sum)", { window });
  if (by === "difference") return t("{window} (the difference)", { window });
  return all.some((other) => other.then === window && other.window < window)
    ? null
    : t("both {window} and {other}", { window, other: then ?? 0 });
}

/** @type {(last: Result, seats: Seat[]) => Child} */
function verdict({ seat, result, answer, guess, change, opened }, seats) {
  const was = itWas(answer);
  const values = { coins: Math.abs(change) };
  if (result === "bankrupt")
    return [t("Window {window} broke the Bank.", { window: opened.at(-1) ?? 0 }), " ", was];
  if (result === "right")
    return [was, " ", about(seats, seat, t("You win {coins}!", values), t("{name} wins {coins}.", values))];
  const tried = guess && [withNodes(t("Not “{guess}”."), { guess: bdi(guess) }), " "];
  return [
    tried,
    was,
    " ",
    about(seats, seat, t("You lose {coins}.", values), t("{name} loses {coins}.", values)),
  ];
}

/**
 * What a guess is worth, or what the last one was.
 * @param {View} view
 */
export function stakes({ stage, stake, guess_bankrupts, to_move, last }) {
  /** @type {(text: string, coins: number) => Child} */
  const worth = (text, coins) => withNodes(text, { coins: h("strong", null, coins) });
  if (to_move === null) {
    if (!last?.way) return t("Bankrupt");
    return last.result === "right"
      ? worth(t("The guess won {coins}"), last.change)
      : worth(t("The guess lost {coins}"), -last.change);
  }
  if (guess_bankrupts) return worth(t("A guess wins {coins}, or breaks the Bank"), stake);
  return stage === "confirm"
    ? worth(t("This guess wins or loses {coins}"), stake)
    : worth(t("A guess now wins or loses {coins}"), stake);
}
