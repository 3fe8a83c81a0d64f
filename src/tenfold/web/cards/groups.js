// The picture of an order or a phase.

import { blankCard, cardFace, symbolCard } from "../art/cards.js";
import { h, loadStyles } from "../ui/dom.js";
import { scenery } from "./parts.js";

/** @import { Slot } from "../net/types.js" */
/** @import { Group } from "./types.js" */

loadStyles("./groups.css", import.meta.url);

/** A picture shows only what its kind of group cares about. */
const WITHOUT_GOODS = ["set", "run", "parity"];
const WITHOUT_NUMBER = ["load", "color"];

/**
 * @param {{groups: Group[], example?: string[][]}} order
 * @param {Slot[][]} [slots] How a hand would fill each group, in place of the example.
 * @param {number} [outfit] For a Duck.
 */
export function groupsPicture({ groups, example }, slots, outfit) {
  slots ??= example?.map((cards) => cards.map((card) => ({ card, held: true })));
  const pictures = groups.map((group, at) => picture(group, slots?.[at], outfit));
  return scenery("ct-groups", pictures);
}

/**
 * A group as small cards: solid for one that is held, and hollow for one that would do.
 * @param {Group} group
 * @param {Slot[]} [slots] Without them it is drawn in symbols, which name no number.
 * @param {number} [outfit]
 */
function picture({ kind, size, name, short }, slots, outfit) {
  const places = slots?.slice(0, size) ?? Array.from({ length: size }, () => ({ card: "", held: true }));
  const small = places.map(({ card, held }, at) => {
    const goods = WITHOUT_GOODS.includes(kind) ? null : card[0];
    const number = WITHOUT_NUMBER.includes(kind) ? null : card.slice(1);
    // Six numbers would fill a gap among evens or odds, so it shows none.
    const open = !card || (kind === "parity" && !held);
    const face = open
      ? symbolCard(kind, at, size)
      : card.length === 1
        ? cardFace(card, { outfit })
        : blankCard({ goods, number });
    return h("span", { class: "ct-small", "data-held": held }, face);
  });
  return h(
    "span",
    { class: "ct-group", style: { "--size": String(places.length) } },
    h("span", { class: "ct-smalls" }, small),
    name && [h("span", { class: "ct-group-name" }, name), h("span", { class: "ct-group-kind" }, short)],
  );
}
