// What the card table says in Ten Locks.

import { withNearness } from "../cards/words.js";
import { t, tc } from "../ui/i18n.js";

/** @type {import("../cards/types.js").Words} */
export const words = {
  prompts: {
    pickUp: (state) =>
      state.may("take").length
        ? t("Your turn. Draw from the stock, or take the top discard.")
        : t("Your turn. A Skip can’t be taken, so draw from the stock."),
    mayDeliver: () => t("You hold your phase. Lay it down!"),
    confirm: () => t("Lay these down, or tap a card to change it."),
    add: ({ picked }) =>
      picked.length > 1
        ? t("Tap a lit pile to hit them on it.")
        : t("Tap a lit pile to hit, or choose more cards first."),
    discardIt: (state) =>
      state.selected && state.playsOf(state.selected)[0]?.kind === "skip"
        ? t("Tap the discard pile to skip an opponent.")
        : t("Tap the discard pile to end your turn."),
    discard: () => t("Tap a card, then the discard pile."),
  },
  buttons: {
    load: t("Lay phase"),
    deliver: t("Lay down"),
    addAll: t("Hit all"),
    nextHand: tc("deal the cards", "Deal"),
  },
  refusals: {
    chooseFirst: t("Choose a card first, then the discard pile."),
    deliverFirst: t("Lay down your phase before you hit."),
    cannotDeliver: t("You can’t lay a phase now."),
    nothingFits: t("There is nothing to hit with now."),
  },
  misfit: (card, pile) => t("You can’t hit {card} on that pile ({pile}).", { card, pile }),
  describe(state, phase) {
    const what = t("{name}: {text}.", { name: phase.name, text: phase.needs });
    if (state.delivered) return `${what} ${tc("your phase", "It is down.")}`;
    return withNearness(what, state, phase);
  },
  labels: { orders: t("Your phase"), tray: t("The phase that you are laying") },
  wharf: (_, top) => (top ? t("Discard pile, {card}", { card: top }) : t("Discard pile, empty")),
  onlyWharf: tc("the pile’s caption", "Discard"),
  scoresKey: `✓ ${t("Phases made")}`,
  sorted: {
    number: (cards) => t("By number: {cards}.", { cards }),
    goods: (cards) => t("By colour: {cards}.", { cards }),
  },
};
