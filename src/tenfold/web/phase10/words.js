// What the card table says in Ten Locks.

import { plural } from "../ui/text.js";

/** @type {import("../cards/types.js").Words} */
export const words = {
  prompts: {
    pickUp: (state) =>
      state.may("take").length
        ? "Your turn. Draw from the stock, or take the top discard."
        : "Your turn. A Skip can’t be taken, so draw from the stock.",
    mayDeliver: () => "You hold your phase. Lay it down!",
    confirm: () => "Lay these down, or tap a card to change it.",
    add: ({ picked }) =>
      picked.length > 1
        ? "Tap a lit pile to hit them on it."
        : "Tap a lit pile to hit, or choose more cards first.",
    discardIt: (state) =>
      state.selected && state.playsOf(state.selected)[0]?.kind === "skip"
        ? "Tap the discard pile to skip an opponent."
        : "Tap the discard pile to end your turn.",
    discard: () => "Tap a card, then the discard pile.",
  },
  buttons: { load: "Lay phase", deliver: "Lay down", addAll: "Hit all", nextHand: "Deal" },
  refusals: {
    chooseFirst: "Choose a card first, then the discard pile.",
    deliverFirst: "Lay down your phase before you hit.",
    cannotDeliver: "You can’t lay a phase now.",
    nothingFits: "There is nothing to hit with now.",
  },
  misfit: (card, pile) => `You can’t hit ${card} on the ${pile}.`,
  describe(state, phase) {
    const what = `${phase.name}: ${phase.needs}.`;
    const lacks = state.nearness(phase.id)?.lacks;
    if (state.delivered) return `${what} It is down.`;
    if (state.delivery(phase) || lacks === 0) return `${what} You hold it all.`;
    return lacks ? `${what} You need ${plural(lacks, "more card")}.` : what;
  },
  labels: { orders: "Your phase", tray: "The phase that you are laying" },
  wharf: (_, top) => `Discard pile, ${top ?? "empty"}`,
  onlyWharf: "Discard",
  sorted: { number: (cards) => `By number: ${cards}.`, goods: (cards) => `By colour: ${cards}.` },
};
