// How to play, with this game's own phases and house rules.

import { h } from "../ui/dom.js";
import { capital, plural } from "../ui/text.js";
import { card } from "./card.js";

const KEYS = [
  ["D", "Deal, or draw from the stock"],
  ["T", "Take the discard"],
  ["← →", "Go along the hand, or the lit places"],
  ["↑ ↓", "Go to the lit places, or back to the hand"],
  ["Enter", "Select a card, or play on a place"],
  ["X", "Discard"],
  ["H", "Hit"],
  ["L", "Propose a laying, then lay it down"],
  ["P", "Phase mode, where 1 to 4 fill the boxes"],
  ["Shift ← →", "Move a card"],
  ["S C", "Sort by number, or by colour"],
  ["U", "Undo"],
  ["I", "Hint"],
  ["G O", "Log, and score sheet"],
  ["Esc", "Back out, or pause"],
];

/** @type {Record<string, string>} */
const SKIP_RULES = {
  once: "you name an opponent, who loses their next turn. Nobody is skipped twice in one hand.",
  again: "you name an opponent, who loses their next turn. They can be skipped again once it has passed.",
  next: "the next player loses their turn.",
};

/**
 * @param {string} codes
 * @param {string} title
 * @param {string} text
 */
function example(codes, title, text) {
  const cards = codes.split(" ").map((code) => card(code));
  return h("div", { class: "p10-example" }, h("span", null, cards), h("p", null, h("b", null, title), text));
}

/** @param {import("../game/session.js").Session} session */
export function help(session) {
  const { rules } = session.frame.view;
  /** @type {{number: number, text: string}[]} */
  const phases = session.frame.view.phase_list;
  const goal = rules.hands
    ? `This game lasts ${plural(rules.hands, "hand")}. Everyone moves on a phase each hand, and the lowest score wins.`
    : "Make your phase, and you move on to another in the next hand. The first to finish them all wins. " +
      "If several finish together, the lowest score does.";
  /** @type {(title: string, text: string) => HTMLElement} */
  const step = (title, text) => h("li", null, h("b", null, title), text);
  return [
    h("p", null, "Collect the cards that your phase asks for, lay them down, and then empty your hand."),
    h("p", null, goal),
    h("h3", null, "Your turn"),
    h(
      "ol",
      null,
      step("Draw", " from the stock, or take the top discard."),
      step(
        "Lay",
        " your phase, if you hold all of it. Tap “Lay phase” for a proposal, or “Phase” to fill the boxes yourself.",
      ),
      step("Hit", ", once your phase is down: add cards that fit to anyone’s piles."),
      step(
        "Discard",
        ` one card.${rules.must_discard ? " At this table, even going out needs a discard." : ""}`,
      ),
    ),
    h(
      "p",
      null,
      "Tap a card and then where it goes, or drag it there. Dragging arranges your hand too. ",
      h("a", { href: "#/learn/phase10" }, "Play a guided hand"),
      " to try each step.",
    ),
    h("h3", null, "The cards"),
    example("R7 B7 Y7", "A set", " shares a number."),
    example("G3 R4 R5 B6", "A run", " counts up in any colours, and stops at 12."),
    example("B2 B9 B11", "A colour group", " shares a colour. Each colour has its own shape."),
    example(
      "W",
      "A Wild",
      " stands for any card, and stays where it is laid. A group needs one numbered card.",
    ),
    example("S", "A Skip", ` is discarded, and ${SKIP_RULES[rules.skips]}`),
    phases.some(({ text }) => text.includes("one-colour run")) &&
      example("Y8 Y9 Y10", "A one-colour run", " is a run that shares a colour."),
    phases.some(({ text }) => text.includes("even or odd")) &&
      example("R2 G6 B12", "An even or odd group", " is all even or all odd."),
    h("h3", null, rules.any_order ? "The phases, in any order" : "The phases"),
    h(
      "ol",
      null,
      phases.map(({ number, text }) => h("li", { value: number }, capital(text))),
    ),
    h("h3", null, "Scoring"),
    h(
      "p",
      null,
      "When someone goes out, cards left in hand count against you: 5 points for a 1 to 9, 10 for a 10 to 12, 15 for a Skip and 25 for a Wild.",
    ),
    h("h3", null, "Keys"),
    h(
      "dl",
      { class: "p10-keys" },
      KEYS.map(([keys, text]) => [
        h(
          "dt",
          null,
          keys.split(" ").map((key) => [h("kbd", null, key), " "]),
        ),
        h("dd", null, text),
      ]),
    ),
  ];
}
