// The panels of words: the summary, the costly choices, the list of hands and how it is all worked out.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { plural } from "../ui/text.js";
import { phases, signed } from "./answer.js";

/** @import { Action } from "../ui/controls.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Choice, Outcome, Review } from "./answer.js" */

const GRADES = { close: "Close call", slip: "Slip", mistake: "Mistake", blunder: "Big mistake" };

/**
 * A link if the action is an address, or else a button.
 * @param {Action} action
 * @param {Record<string, any>} props
 * @param {Child[]} content
 */
export function pressable(action, props, ...content) {
  if (typeof action === "string") return h("a", { href: action, ...props }, content);
  return h("button", { type: "button", onclick: action, ...props }, content);
}

/**
 * The cross on a move that was played, or the tick on a better one.
 * @param {"played" | "better"} kind
 */
export function mark(kind) {
  return h("span", { class: "review-mark", "data-kind": kind }, icon(kind === "played" ? "close" : "check"));
}

/**
 * A choice's grade and cost, the move made and the better one.
 * @param {Choice} choice
 * @param {string} where
 */
export function verdict({ grade, cost, played, better }, where) {
  /**
   * @param {"played" | "better"} kind
   * @param {string} text
   */
  const line = (kind, text) =>
    h(
      "span",
      { class: "review-move", "data-kind": kind },
      mark(kind),
      h("span", null, h("span", { class: "visually-hidden" }, ` ${kind}: `), text),
    );
  return [
    h(
      "span",
      { class: "review-grade" },
      h("span", { class: "badge", "data-grade": grade }, GRADES[grade]),
      h("span", { class: "muted" }, ` ${where} `),
      h("b", null, phases(-cost)),
    ),
    line("played", `${played.text}.`),
    line("better", better.text),
  ];
}

/**
 * @param {Outcome} hand
 * @param {number} seat
 */
function outcome(hand, seat) {
  const ending = hand.winner === seat ? "went out" : plural(hand.points[seat], "point");
  return `${hand.made[seat] ? "Made" : "Missed"} phase ${hand.phases[seat].number}, ${ending}`;
}

/** @param {Review} review */
export function summary({ summary, luck, lost, sound, judged, hands, round, finished, seat }) {
  /**
   * @param {string} name
   * @param {string} figure
   * @param {string} unit
   * @param {number} sign
   */
  const tile = (name, figure, unit, sign) =>
    h("div", null, h("dt", null, name), h("dd", { "data-sign": sign }, h("b", null, figure), ` ${unit}`));
  /** @type {(name: string, value: number) => HTMLElement} */
  const worth = (name, value) =>
    tile(name, signed(value), phases(value).split(" ")[1], Math.sign(Math.round(100 * value)));
  return h(
    "section",
    { class: "review-summary panel stack" },
    h(
      "div",
      null,
      h("h2", null, summary.headline),
      round && h("p", { class: "muted" }, outcome(hands[0], seat)),
    ),
    h(
      "dl",
      { class: "review-tiles" },
      worth("Luck", luck),
      worth("Choices", -lost),
      tile("Good turns", String(sound), `of ${judged}`, 0),
    ),
    h("p", null, `${summary.luck} ${summary.skill}`),
    !round &&
      hands.length < finished &&
      h(
        "p",
        { class: "muted small" },
        `This covers the last ${hands.length} hands. Open any other by its number.`,
      ),
  );
}

/**
 * @param {Review} review
 * @param {(choice: Choice) => Action} open
 */
export function costlyChoices({ choices, round }, open) {
  const items = choices.map((choice) => {
    const where = round ? `Turn ${choice.turn}` : `Hand ${choice.round}, turn ${choice.turn}`;
    return h("li", null, pressable(open(choice), { class: "review-verdict" }, verdict(choice, where)));
  });
  return h(
    "section",
    { class: "review-choices panel" },
    h("h2", null, "Choices that cost most"),
    items.length
      ? h("ol", { class: "review-list" }, items)
      : h("p", { class: "review-move review-none" }, mark("better"), "None worth a mention."),
  );
}

/**
 * @param {Review} review
 * @param {(round: number) => string} address
 */
export function handList({ hands, seat }, address) {
  const items = hands.map((hand) => {
    const words = [h("b", null, `Hand ${hand.round}`), h("span", null, ` ${outcome(hand, seat)}`)];
    return h("li", null, h("a", { class: "review-hand", href: address(hand.round) }, words, icon("right")));
  });
  return h(
    "section",
    { class: "review-replays panel" },
    h("h2", null, "Replay a hand"),
    h("ol", { class: "review-list" }, items),
  );
}

export function method() {
  const paragraphs = [
    "Everything is counted in phases gained on the other players, on average. A choice that costs half a " +
      "phase would lose you a whole one every second time. Hard phases count for more than easy ones, and " +
      "about 120 points count as a phase.",
    "Luck is how the cards that you were dealt and drew compare with all that you might have had.",
    "Choices are compared with the hard computer’s, using only what you could know at the time. A good " +
      "choice can still turn out badly, and the coach is strong but not perfect.",
  ];
  return h(
    "details",
    { class: "review-method prose" },
    h("summary", null, "How the coach counts"),
    paragraphs.map((text) => h("p", { class: "muted" }, text)),
  );
}
