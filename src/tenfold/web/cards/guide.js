// What both games' guides work out. A guide follows no script: each piece of advice comes from the moves that
// the game lists and how near it says the hand is, so it stays true whatever the learner does.

/** @import { State } from "./state.js" */

/** The order that the hand is nearest to, and the first of two as near. @param {State} state */
export function aim(state) {
  const open = state.position.orders.flatMap((order) => {
    const near = state.nearness(order.id);
    return near ? [{ order, near }] : [];
  });
  return open.sort((a, b) => a.near.lacks - b.near.lacks).at(0);
}

/** The move that takes a card which brings that order nearer, or fits a pile. @param {State} state */
export function helpfulTake(state) {
  if (state.delivered) return state.may("take").find(({ move }) => state.aids?.takes_to_add.includes(move));
  const takes = aim(state)?.near.takes;
  return state.may("take").find(({ target }) => takes?.includes(target?.wharf ?? -1));
}

/** The next card to put on a pile, and whether the learner has picked it up. @param {State} state */
export function nextAdd(state) {
  const adds = state.may("add");
  const chosen = adds.find(({ cards }) => state.picked.some(({ code }) => code === cards?.[0]));
  const choice = chosen ?? adds.find(({ move }) => move === state.aids?.add_all[0]) ?? adds.at(0);
  return choice?.cards && { choice, card: choice.cards[0], chosen: Boolean(chosen) };
}

/**
 * A card to discard: the selected one if it can be spared, or else the best to be rid of.
 * @param {State} state
 * @param {string} wild The code of the card to keep.
 * @param {(code: string) => number} [urge] Higher for a card that should go sooner.
 */
export function spareCard(state, wild, urge = () => 0) {
  const { loose, selected } = state;
  const kept = state.hand.find(aim(state)?.near.cards ?? []);
  const spares = loose.filter((held) => !kept.includes(held) && held.code !== wild);
  if (selected && spares.includes(selected)) return selected;
  return spares.sort((a, b) => urge(a.code) - urge(b.code)).at(-1) ?? loose.at(-1);
}
