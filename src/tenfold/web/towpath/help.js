// How to play, with this game's own house rules.

import { GOODS } from "../art/cards.js";
import { controls, example, numbered } from "../cards/help.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { itemList, para } from "../ui/parts.js";

const KEYS = [
  ["1 2 3", t("Take from that wharf, or discard the selected card on it")],
  ["T X H", t("Take, discard, or add to a pile")],
  ["P", t("Look at the next order")],
  ["L", t("Load up an order, then deliver it")],
  ["E", t("Empty the groups, to load them by hand")],
  ["A", t("Add all that fits")],
  ["S C", t("Sort by number, or by goods")],
  ["W", t("Look under the wharves")],
];

/** @param {import("../game/session.js").Session} session */
export function help(session) {
  const { level } = session.frame;
  const { goal, dusk, rules } = /** @type {import("./position.js").View} */ (session.frame.view);
  const twists = [
    rules.prized &&
      t("A delivery with three or more cards of {goods} earns an extra mile.", {
        goods: GOODS[rules.prized].name,
      }),
    rules.first_claim && t("Only the first boat to deliver an order can claim it."),
    rules.wrap && t("Runs and chains may go on from 10 to 1."),
    rules.open_hands && t("Hands are open. Tap a face to see that player’s cards."),
    rules.hands < goal &&
      tn(
        "The game ends after {n} hand at the latest.",
        "The game ends after {n} hands at the latest.",
        rules.hands,
      ),
  ].filter(Boolean);
  return [
    para(
      t("Gather the cargo for one of the three orders, and deliver it to move your boat."),
      " ",
      t("The game ends with the hand in which a boat reaches mile {goal}. The boat furthest along wins.", {
        goal,
      }),
    ),
    level && para(h("b", null, `${level.title}: `), level.goal),
    twists.length > 0 && [h("h3", null, t("In this game")), itemList("ul", null, twists)],
    h("h3", null, t("Your turn")),
    numbered([
      t("*Draw* from the stock, or take the top card of a wharf."),
      // Translators: words between asterisks are shown in bold.
      t("*Deliver* one order a hand, if you can and want to. A heavier one is worth more miles."),
      t("*Add* cards to anybody’s piles, once you have delivered."),
      t("*Discard* onto any wharf. Cover a card that the next player wants, and they can’t take it."),
    ]),
    h("h3", null, t("Orders")),
    para(t("On the board, solid cards are in your hand. Faint ones show one way to fill the gaps.")),
    example("A7 F7 T7", t("*A set* is one number.")),
    example("H2 H6 H9", t("*A load* is one kind of goods.")),
    example("P3 A4 F5", t("*A run* is numbers in a row.")),
    example("T4 T5 T6", t("*A chain* is a run in one kind of goods.")),
    rules.ducks > 0 &&
      example("D", t("*A Duck* stands for any card. You may deliver one in each group, and add any number.")),
    h("h3", null, t("The end of a hand")),
    para(
      t(
        "The first to empty their hand moves 2 more miles and rings the last call: everybody else gets one more turn.",
      ),
      " ",
      tn(
        "Otherwise the hand ends at dusk, after {n} turn each. Cards left over cost nothing.",
        "Otherwise the hand ends at dusk, after {n} turns each. Cards left over cost nothing.",
        dusk,
      ),
    ),
    controls(
      t(
        "Tap an order to lift the cards that count, the number on a jetty to see what is covered, and a face to see that boat.",
      ),
      KEYS,
    ),
    !level?.guide && para(h("a", { href: "#/learn/towpath" }, t("Learn by playing one guided hand"))),
  ];
}
