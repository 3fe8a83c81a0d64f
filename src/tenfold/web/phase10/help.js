// How to play, with this game's own phases and house rules.

import { groupsPicture } from "../cards/groups.js";
import { controls, example, numbered } from "../cards/help.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { para } from "../ui/parts.js";

/** @type {Record<string, string>} */
const SKIP_RULES = {
  once: t(
    "*A Skip* is discarded on an opponent, who loses their next turn. Nobody is skipped twice in one hand.",
  ),
  again: t(
    "*A Skip* is discarded on an opponent, who loses their next turn. They can be skipped again once it has passed.",
  ),
  next: t("*A Skip* is discarded, and the next player loses their turn."),
};

/** @type {Record<string, Parameters<typeof example>>} */
const KINDS = {
  // Translators: words between asterisks are shown in bold.
  set: ["R7 B7 Y7", t("*A set* is one number, in any colours.")],
  run: ["G3 R4 B5", t("*A run* is numbers in a row, in any colours. It stops at 12.")],
  color: [
    "G2 G6 G11",
    t("*One colour* is one picture too: red cherries, blue bottles, yellow cheese or green pears."),
  ],
  color_run: ["B4 B5 B6", t("*A one-colour run* is numbers in a row, with one picture.")],
  parity: ["R2 Y8 B12", t("*Even or odd* is all even numbers, or all odd ones.")],
};

const KEYS = [
  ["T X H", t("Take the top discard, discard, or hit")],
  ["P", t("Lift the cards that count for your phase")],
  ["L", t("See your phase laid out, then lay it down")],
  ["E", t("Empty the groups, to lay them by hand")],
  ["A", t("Hit with all that fits")],
  ["S C", t("Sort by number, or by colour")],
];

/** @param {import("../game/session.js").Session} session */
export function help(session) {
  const { rules, phase_list } = /** @type {import("./position.js").View} */ (session.frame.view);
  const goal = rules.hands
    ? tn(
        "Everyone moves on after each hand, and the lowest score after {n} hand wins.",
        "Everyone moves on after each hand, and the lowest score after {n} hands wins.",
        rules.hands,
      )
    : t(
        "If you laid it, your boat rises to the next lock. The first through the last lock wins, and if several finish together, the lowest score.",
      );
  const kinds = new Set(phase_list.flatMap(({ groups }) => groups.map(({ kind }) => kind)));
  const phases = phase_list.map(({ number, text, groups }) =>
    h("li", null, t("Phase {number}: {text}", { number, text }), groupsPicture({ groups })),
  );
  return [
    para(t("Each lock asks for a phase: groups of cards. Lay yours down, then empty your hand."), " ", goal),
    h("h3", null, t("Your turn")),
    numbered([
      // Translators: words between asterisks are shown in bold.
      t("*Draw* from the stock, or take the top discard."),
      t("*Lay* your phase, if you hold all of it."),
      t("*Hit* cards on anyone’s piles, once your phase is down."),
      rules.must_discard
        ? t("*Discard* one card. Here, even going out needs a discard.")
        : t("*Discard* one card."),
    ]),
    h("h3", null, t("Groups and cards")),
    para(t("On the board, solid cards are in your hand. Faint ones show one way to fill the gaps.")),
    [...kinds].map((kind) => example(...KINDS[kind])),
    example("W", t("*A Wild* stands for any card. A group needs one numbered card.")),
    example("S", SKIP_RULES[rules.skips]),
    h("h3", null, t("The end of a hand")),
    para(
      t("The first to empty their hand wins it, and a star for their hull."),
      " ",
      t("Cards left in hand cost points: 5 up to a 9, 10 above it, 15 for a Skip and 25 for a Wild."),
    ),
    h("h3", null, rules.any_order ? t("The phases, in any order") : t("The phases")),
    h("ol", { class: "tl-phases" }, phases),
    controls(
      t(
        "To hit with several cards, tap them all and then the pile. Tap your phase to lift the cards that count, and a face to see that boat.",
      ),
      KEYS,
    ),
    para(h("a", { href: "#/learn/phase10" }, t("Learn by playing one guided hand"))),
  ];
}
