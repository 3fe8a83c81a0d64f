// How to play, with this game's own house rules.

import { GOODS } from "../art/cards.js";
import { controls, example, numbered } from "../cards/help.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/text.js";

const KEYS = [
  ["1 2 3", "Take from that wharf, or discard the selected card on it"],
  ["T X H", "Take, discard, or add to a pile"],
  ["P", "Look at the next order"],
  ["L", "Load up an order, then deliver it"],
  ["E", "Empty the groups, to load them by hand"],
  ["A", "Add all that fits"],
  ["S C", "Sort by number, or by goods"],
  ["W", "Look under the wharves"],
];

/** @param {import("../game/session.js").Session} session */
export function help(session) {
  const { level } = session.frame;
  const { goal, dusk, rules } = /** @type {import("./position.js").View} */ (session.frame.view);
  const twists = [
    rules.prized && `A delivery with three or more cards of ${GOODS[rules.prized].name} earns an extra mile.`,
    rules.first_claim && "Only the first boat to deliver an order can claim it.",
    rules.wrap && "Runs and chains may go on from 10 to 1.",
    rules.open_hands && "Hands are open. Tap a face to see that player’s cards.",
    rules.hands < goal && `The game ends after ${plural(rules.hands, "hand")} at the latest.`,
  ].filter(Boolean);
  return [
    h(
      "p",
      null,
      "Gather the cargo for one of the three orders, and deliver it to move your boat. ",
      `The game ends with the hand in which a boat reaches mile ${goal}. The boat furthest along wins.`,
    ),
    level && h("p", null, h("b", null, `${level.title}: `), level.goal),
    twists.length > 0 && [
      h("h3", null, "In this game"),
      h(
        "ul",
        null,
        twists.map((twist) => h("li", null, twist)),
      ),
    ],
    h("h3", null, "Your turn"),
    numbered([
      ["Draw", " from the stock, or take the top card of a wharf."],
      ["Deliver", " one order a hand, if you can and want to. A heavier one is worth more miles."],
      ["Add", " cards to anybody’s piles, once you have delivered."],
      ["Discard", " onto any wharf. Cover a card that the next player wants, and they can’t take it."],
    ]),
    h("h3", null, "Orders"),
    h("p", null, "On the board, solid cards are in your hand. Faint ones show one way to fill the gaps."),
    example("A7 F7 T7", "A set", " is one number."),
    example("H2 H6 H9", "A load", " is one kind of goods."),
    example("P3 A4 F5", "A run", " is numbers in a row."),
    example("T4 T5 T6", "A chain", " is a run in one kind of goods."),
    rules.ducks > 0 &&
      example("D", "A Duck", " stands for any card. You may deliver one in each group, and add any number."),
    h("h3", null, "The end of a hand"),
    h(
      "p",
      null,
      "The first to empty their hand moves 2 more miles and rings the last call: everybody else gets one more turn. ",
      `Otherwise the hand ends at dusk, after ${plural(dusk, "turn")} each. Cards left over cost nothing.`,
    ),
    controls(
      "Tap an order to lift the cards that count, the number on a jetty to see what is covered, and a face to see that boat.",
      KEYS,
    ),
    !level?.guide && h("p", null, h("a", { href: "#/learn/towpath" }, "Learn by playing one guided hand")),
  ];
}
