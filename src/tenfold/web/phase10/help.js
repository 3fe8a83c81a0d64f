// How to play, with this game's own phases and house rules.

import { controls, example, numbered } from "../cards/help.js";
import { phasePicture } from "../cards/phases.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/text.js";

/** @type {Record<string, string>} */
const SKIP_RULES = {
  once: " is discarded on an opponent, who loses their next turn. Nobody is skipped twice in one hand.",
  again:
    " is discarded on an opponent, who loses their next turn. They can be skipped again once it has passed.",
  next: " is discarded, and the next player loses their turn.",
};

/** @type {Record<string, Parameters<typeof example>>} */
const KINDS = {
  set: ["R7 B7 Y7", "A set", " is one number, in any colours."],
  run: ["G3 R4 B5", "A run", " is numbers in a row, in any colours. It stops at 12."],
  color: [
    "G2 G6 G11",
    "One colour",
    " is one picture too: red cherries, blue bottles, yellow cheese or green pears.",
  ],
  color_run: ["B4 B5 B6", "A one-colour run", " is numbers in a row, with one picture."],
  parity: ["R2 Y8 B12", "Even or odd", " is all even numbers, or all odd ones."],
};

const KEYS = [
  ["T X H", "Take the top discard, discard, or hit"],
  ["P", "Lift the cards that count for your phase"],
  ["L", "See your phase laid out, then lay it down"],
  ["E", "Empty the groups, to lay them by hand"],
  ["A", "Hit with all that fits"],
  ["S C", "Sort by number, or by colour"],
];

/** @param {import("../game/session.js").Session} session */
export function help(session) {
  const { rules, phase_list } = /** @type {import("./position.js").View} */ (session.frame.view);
  const goal = rules.hands
    ? `Everyone moves on after each hand, and the lowest score after ${plural(rules.hands, "hand")} wins.`
    : "If you laid it, your boat rises to the next lock. The first through the last lock wins, and if several finish together, the lowest score.";
  const kinds = new Set(phase_list.flatMap(({ groups }) => groups.map(({ kind }) => kind)));
  const phases = phase_list.map(({ number, text, groups }) =>
    h("li", null, `Phase ${number}: ${text}`, phasePicture(groups)),
  );
  return [
    h(
      "p",
      null,
      `Each lock asks for a phase: groups of cards. Lay yours down, then empty your hand. ${goal}`,
    ),
    h("h3", null, "Your turn"),
    numbered([
      ["Draw", " from the stock, or take the top discard."],
      ["Lay", " your phase, if you hold all of it."],
      ["Hit", " cards on anyone’s piles, once your phase is down."],
      ["Discard", rules.must_discard ? " one card. Here, even going out needs a discard." : " one card."],
    ]),
    h("h3", null, "Groups and cards"),
    h("p", null, "On the board, solid cards are in your hand. Faint ones show one way to fill the gaps."),
    [...kinds].map((kind) => example(...KINDS[kind])),
    example("W", "A Wild", " stands for any card. A group needs one numbered card."),
    example("S", "A Skip", SKIP_RULES[rules.skips]),
    h("h3", null, "The end of a hand"),
    h(
      "p",
      null,
      "The first to empty their hand wins it, and a star for their hull. ",
      "Cards left in hand cost points: 5 up to a 9, 10 above it, 15 for a Skip and 25 for a Wild.",
    ),
    h("h3", null, rules.any_order ? "The phases, in any order" : "The phases"),
    h("ol", { class: "tl-phases" }, phases),
    controls(
      "To hit with several cards, tap them all and then the pile. Tap your phase to lift the cards that count, and a face to see that boat.",
      KEYS,
    ),
    h("p", null, h("a", { href: "#/learn/phase10" }, "Learn by playing one guided hand")),
  ];
}
