// What the card table says in Towpath.

import { RIVALS } from "../art/rivals.js";
import { listed, plural } from "../ui/text.js";

/** @import { State } from "../cards/state.js" */

/** @param {State} state */
function pickUp(state) {
  const how = state.may("take").length
    ? "Draw from the stock, or take from a wharf."
    : "Draw from the stock.";
  if (state.position.lastCall) return `Last call: your final turn. ${how}`;
  return state.aids?.last_turn ? `Your final turn: dusk ends the hand. ${how}` : `Your turn. ${how}`;
}

/** @type {import("../cards/types.js").Words} */
export const words = {
  prompts: {
    pickUp,
    mayDeliver: ({ aids }) =>
      aids?.last_turn
        ? "Your final turn: deliver now, or the miles are lost."
        : "You can deliver, or discard and hold out.",
    confirm: ({ cargo }) =>
      cargo?.miles
        ? `Deliver these for ${plural(cargo.miles, "mile")}, or tap a card to change it.`
        : "Deliver these, or tap a card to change it.",
    add: ({ picked }) => (picked.length > 1 ? "Tap a lit pile to add them." : "Tap a lit pile to add it."),
    discardIt: ({ aids, bestOrder }) =>
      aids?.last_turn && bestOrder
        ? "Your final turn: deliver first, or the miles are lost."
        : "Tap a wharf to discard it and end your turn.",
    discard: () => "Discard a card onto a wharf.",
  },
  buttons: { load: "Load up", deliver: "Deliver", addAll: "Add all", nextHand: "Next hand" },
  refusals: {
    chooseFirst: "Choose a card first, then a wharf.",
    deliverFirst: "Deliver an order before you add to a pile.",
    cannotDeliver: "You can’t deliver now.",
    nothingFits: "There is nothing to add now.",
  },
  misfit: (card, pile) => `You can’t add ${card} to the ${pile}.`,
  describe(state, order) {
    const needs = listed(order.groups.map((group) => group.text));
    const what = `${order.name}: ${needs}, for ${plural(state.pay(order), "mile")}.`;
    const lacks = state.nearness(order.id)?.lacks;
    if (order.claimedBy !== null) return `${what} Claimed by ${state.names[order.claimedBy]}.`;
    if (state.delivery(order) || lacks === 0) return `${what} You hold it all.`;
    return lacks ? `${what} You need ${plural(lacks, "more card")}.` : what;
  },
  labels: { orders: "Orders", tray: "Your delivery" },
  wharf: (at, top) => `Wharf ${at + 1}, ${top ?? "empty"}`,
  sorted: { number: (cards) => `By number: ${cards}.`, goods: (cards) => `By goods: ${cards}.` },
  style: (rival) => RIVALS[rival].plays,
};
