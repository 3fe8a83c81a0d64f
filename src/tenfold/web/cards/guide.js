// What both games' guides work out. A guide follows no script: each piece of advice comes from the moves that
// the game lists and how near it says the hand is, so it stays true whatever the learner does.

import { theCard } from "../art/cards.js";
import { t } from "../ui/i18n.js";

/** @import { State } from "./state.js" */

/** The order that the hand is nearest to, and the first of two as near. @param {State} state */
export function nearestOrder(state) {
  const open = state.position.orders.flatMap((order) => {
    const near = state.nearness(order.id);
    return near ? [{ order, near }] : [];
  });
  return open.sort((a, b) => a.near.lacks - b.near.lacks).at(0);
}

/** The move that takes a card which brings that order nearer, or fits a pile. @param {State} state */
export function helpfulTake(state) {
  if (state.delivered) return state.may("take").find(({ move }) => state.aids?.takes_to_add.includes(move));
  const takes = nearestOrder(state)?.near.takes;
  return state.may("take").find(({ target }) => takes?.includes(target?.wharf ?? -1));
}

/**
 * The next step in putting a card on a pile, if any card fits.
 * @param {State} state
 * @param {string} whichEnd What to say of a wild card that fits either end.
 * @param {(card: string) => string} invite What to say before the card is picked up.
 * @returns {import("./types.js").Advice | undefined}
 */
export function adviseAdd(state, whichEnd, invite) {
  const adds = state.may("add");
  const [option] = state.options;
  const chosen = adds.find(({ cards }) => state.picked.some(({ code }) => code === cards?.[0]));
  const choice = chosen ?? adds.find(({ move }) => move === state.aids?.add_all[0]) ?? adds.at(0);
  if (!choice?.cards || option?.kind === "skip") return;
  if (option) return { text: whichEnd, choice: option };
  return { text: chosen ? t("Now tap the lit pile.") : invite(theCard(choice.cards[0])), choice };
}

/**
 * A card to discard: the selected one if it can be spared, or else the best to be rid of.
 * @param {State} state
 * @param {string} wild The code of the card to keep.
 * @param {(code: string) => number} [priority] Higher for a card that should go sooner.
 */
export function spareCard(state, wild, priority = () => 0) {
  const { loose, selected } = state;
  const kept = state.hand.find(nearestOrder(state)?.near.cards ?? []);
  const spares = loose.filter((held) => !kept.includes(held) && held.code !== wild);
  if (selected && spares.includes(selected)) return selected;
  return spares.sort((a, b) => priority(a.code) - priority(b.code)).at(-1) ?? loose.at(-1);
}
