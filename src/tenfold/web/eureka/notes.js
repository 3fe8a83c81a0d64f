// The table's sentences: what the dice allow, what a guess is worth, and how a word ended.

import { h } from "../ui/dom.js";
import { isYou } from "../words/parts.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Opening, Result, View } from "./view.js" */

/** @param {string | null} text */
const quoted = (text) => h("strong", null, "“", h("bdi", null, text), "”");

/**
 * @param {View} view
 * @param {Seat[]} seats
 * @param {string} recap What has just happened.
 * @returns {Child}
 */
export function prompt(view, seats, recap) {
  const { stage, to_move, last, answer } = view;
  if (to_move === null) return last && verdict(last, seats);
  const name = h("bdi", null, seats[to_move].name);
  const you = isYou(seats, to_move);
  if (stage === "confirm")
    return [["It was ", quoted(answer), ". "], you ? "Were you right?" : ["Was ", name, " right?"]];
  if (seats.length === 1) return choices(view);
  const turn = h("strong", null, you ? "Your turn." : [name, "’s turn."]);
  return [turn, " ", seats[to_move].mine ? choices(view) : recap];
}

/** @param {View} view */
function choices({ openings, lapsed, can_pass, used, windows }) {
  const [first] = openings;
  if (!windows.includes(null)) return "Every window is open. Make your guess.";
  if (lapsed) return "This roll can open nothing, and costs nothing. Pass, or guess.";
  if (can_pass && first) return `Both dice are used. Pass, guess, or open ${first.window} as well.`;
  if (can_pass) return "Both dice are used. Pass for the next roll, or guess.";
  if (first.by === "double") return "A double! One marked window opens for free.";
  if (used.includes(true)) return `Open ${first.window} with the other die, or guess.`;
  const ways = openings
    .toSorted((a, b) => Number(a.by === "die") - Number(b.by === "die"))
    .flatMap((opening) => way(opening, openings) ?? []);
  return `Open ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(ways)}.`;
}

/** A pair of windows is named once. @type {(opening: Opening, all: Opening[]) => string | null} */
function way({ window, by, then }, all) {
  if (by === "sum") return `${window} (the sum)`;
  if (by === "difference") return `${window} (the difference)`;
  return all.some((other) => other.then === window && other.window < window)
    ? null
    : `both ${window} and ${then}`;
}

/** @type {(last: Result, seats: Seat[]) => Child} */
function verdict({ seat, result, answer, guess, change, opened }, seats) {
  const name = h("bdi", null, seats[seat].name);
  const you = isYou(seats, seat);
  const was = ["It was ", quoted(answer), "."];
  if (result === "bankrupt") return [`Window ${opened.at(-1)} broke the Bank. `, was];
  if (result === "right") return [was, " ", you ? `You win ${change}!` : [name, ` wins ${change}.`]];
  const tried = guess && ["Not “", h("bdi", null, guess), "”. "];
  return [tried, was, " ", you ? `You lose ${-change}.` : [name, ` loses ${-change}.`]];
}

/**
 * What a guess is worth, or what the last one was.
 * @param {View} view
 */
export function stakes({ stage, stake, guess_bankrupts, to_move, last }) {
  const amount = (/** @type {number} */ coins) => h("strong", null, coins);
  if (to_move === null) {
    if (!last?.way) return "Bankrupt";
    return last.result === "right"
      ? ["The guess won ", amount(last.change)]
      : ["The guess lost ", amount(-last.change)];
  }
  if (guess_bankrupts) return ["A guess wins ", amount(stake), ", or breaks the Bank"];
  return stage === "confirm"
    ? ["This guess wins or loses ", amount(stake)]
    : ["A guess now wins or loses ", amount(stake)];
}
