// What the guide says in Ten Locks' first hand.

import { theCard } from "../art/cards.js";
import { adviseAdd, helpfulTake, nearestOrder, spareCard } from "../cards/guide.js";
import { t, tn } from "../ui/i18n.js";

/** @import { State } from "../cards/state.js" */
/** @import { Advice } from "../cards/types.js" */

/**
 * @param {State} state
 * @returns {Advice | null}
 */
export function advise(state) {
  if (!state.position.round) {
    const text = t(
      "To pass a lock, collect its phase. The first is two sets: three cards of one number, twice.",
    );
    return { text, places: ["action"] };
  }
  if (!state.myTurn) return null;
  if (state.position.stage === "draw") return pickUp(state);
  return lay(state) ?? hit(state) ?? discard(state);
}

/**
 * @param {State} state
 * @returns {Advice}
 */
function pickUp(state) {
  const [draw] = state.may("draw");
  const take = helpfulTake(state);
  const helps =
    take?.cards && t("The discard pile has {card}, which helps: tap it.", { card: theCard(take.cards[0]) });
  if (state.delivered)
    return {
      text:
        helps ?? t("The first to empty their hand wins it. A turn still starts with a card: tap the stock."),
      choice: take ?? draw,
    };
  const lacks = nearestOrder(state)?.near.lacks;
  if (!lacks) return { text: t("Every turn starts with one new card. Tap the stock."), choice: draw };
  const need = tn("Your phase needs {n} more card.", "Your phase needs {n} more cards.", lacks);
  const what = helps ?? t("The discard pile is no help, so tap the stock.");
  return { text: `${need} ${what}`, choice: take ?? draw };
}

/**
 * @param {State} state
 * @returns {Advice | undefined}
 */
function lay(state) {
  const phase = state.cargo?.order ?? state.bestOrder;
  if (!phase) return;
  const choice = state.delivery(phase);
  if (state.cargo) return { text: t("Tap Lay down. Your boat will rise when the hand ends."), choice };
  const tap = t("You hold the whole phase. Tap it.");
  const wild = t("A Wild stands for any card.");
  return { text: choice?.groups?.flat().includes("W") ? `${wild} ${tap}` : tap, choice };
}

/** @param {State} state */
function hit(state) {
  return adviseAdd(state, t("A Wild can go at either end. Choose one."), (card) =>
    t("Your phase is down, so you can hit: put cards on any pile. Tap {card}, which fits.", { card }),
  );
}

/**
 * @param {State} state
 * @returns {Advice | null}
 */
function discard(state) {
  // The Skip is kept until the phase is down, when a turn saved counts for most.
  const priority = (/** @type {string} */ code) =>
    code === "S" ? (state.delivered ? Infinity : 0) : Number(code.slice(1));
  const spare = spareCard(state, "W", priority);
  if (!spare) return null;
  const [choice] = state.playsOf(spare);
  if (spare === state.selected) return { text: t("Now tap the discard pile."), choice };
  if (choice?.kind === "skip")
    return { text: t("Discard a Skip, and an opponent loses a turn. Tap it."), choice };
  const why =
    state.loose.length === 1
      ? t("Your last card!")
      : state.delivered
        ? t("Cards left in hand cost points, so discard high ones.")
        : t("A turn ends with a discard.");
  const tap = t("Tap {card}.", { card: theCard(spare.code) });
  return { text: `${why} ${tap}`, choice };
}
