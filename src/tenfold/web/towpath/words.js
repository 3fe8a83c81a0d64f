// What the card table says in Towpath.

import { RIVALS } from "../art/rivals.js";
import { withNearness } from "../cards/words.js";
import { t, tn } from "../ui/i18n.js";

/** @import { State } from "../cards/state.js" */

/** @param {State} state */
function pickUp(state) {
  const how = state.may("take").length
    ? t("Draw from the stock, or take from a wharf.")
    : t("Draw from the stock.");
  if (state.position.lastCall) return `${t("Last call: your final turn.")} ${how}`;
  const when = state.aids?.last_turn ? t("Your final turn: dusk ends the hand.") : t("Your turn.");
  return `${when} ${how}`;
}

/** @type {import("../cards/types.js").Words} */
export const words = {
  prompts: {
    pickUp,
    mayDeliver: ({ aids }) =>
      aids?.last_turn
        ? t("Your final turn: deliver now, or the miles are lost.")
        : t("You can deliver, or discard and hold out."),
    confirm: ({ cargo }) =>
      cargo?.miles
        ? tn(
            "Deliver these for {n} mile, or tap a card to change it.",
            "Deliver these for {n} miles, or tap a card to change it.",
            cargo.miles,
          )
        : t("Deliver these, or tap a card to change it."),
    add: ({ picked }) =>
      picked.length > 1 ? t("Tap a lit pile to add them.") : t("Tap a lit pile to add it."),
    discardIt: ({ aids, bestOrder }) =>
      aids?.last_turn && bestOrder
        ? t("Your final turn: deliver first, or the miles are lost.")
        : t("Tap a wharf to discard it and end your turn."),
    discard: () => t("Discard a card onto a wharf."),
  },
  buttons: { load: t("Load up"), deliver: t("Deliver"), addAll: t("Add all"), nextHand: t("Next hand") },
  refusals: {
    chooseFirst: t("Choose a card first, then a wharf."),
    deliverFirst: t("Deliver an order before you add to a pile."),
    cannotDeliver: t("You can’t deliver now."),
    nothingFits: t("There is nothing to add now."),
  },
  misfit: (card, pile) => t("You can’t add {card} to that pile ({pile}).", { card, pile }),
  describe(state, order) {
    const groups = order.groups.map((group) => group.text);
    const what = tn(
      "{order}: {groups}, for {n} mile.",
      "{order}: {groups}, for {n} miles.",
      state.pay(order),
      { order: order.name, groups },
    );
    if (order.claimedBy !== null) {
      const claim = t("Claimed by {name}.", { name: state.names[order.claimedBy] });
      return `${what} ${claim}`;
    }
    return withNearness(what, state, order);
  },
  labels: { orders: t("Orders"), tray: t("Your delivery") },
  wharf: (at, top) =>
    top
      ? t("Wharf {number}, {card}", { number: at + 1, card: top })
      : t("Wharf {number}, empty", { number: at + 1 }),
  sorted: {
    number: (cards) => t("By number: {cards}.", { cards }),
    goods: (cards) => t("By goods: {cards}.", { cards }),
  },
  style: (rival) => RIVALS[rival].plays,
};
