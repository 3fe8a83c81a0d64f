// What the guide says in Towpath's first hand.

import { theCard } from "../art/cards.js";
import { adviseAdd, helpfulTake, nearestOrder, spareCard } from "../cards/guide.js";
import { placeOf } from "../cards/places.js";
import { t, tn } from "../ui/i18n.js";

/** @import { State } from "../cards/state.js" */
/** @import { Advice } from "../cards/types.js" */

const COVERING = t("Now tap a wharf. Nobody can take the card that you cover.");
const DUSK = t("Now tap a wharf. Each turn brings dusk nearer, and dusk ends the hand.");

/**
 * @param {State} state
 * @returns {Advice | null}
 */
export function advise(state) {
  if (!state.myTurn) return null;
  if (state.position.stage === "draw") return pickUp(state);
  return deliver(state) ?? add(state) ?? discard(state);
}

/** @param {State} state */
function whyHurry({ aids }) {
  return aids?.last_turn
    ? t("This is your last turn.")
    : t("The first to empty their hand moves 2 more miles.");
}

/**
 * @param {State} state
 * @returns {Advice}
 */
function pickUp(state) {
  const [draw] = state.may("draw");
  const { order, near } = nearestOrder(state) ?? {};
  const take = helpfulTake(state);
  const helps = take?.cards && t("Take {card}, which helps: tap it.", { card: theCard(take.cards[0]) });
  if (state.delivered) {
    const what = helps ?? t("A turn still starts with a card: tap the stock.");
    return { text: `${whyHurry(state)} ${what}`, choice: take ?? draw };
  }
  if (!order || !near?.lacks)
    return { text: t("Dusk ends the hand, so deliver before then. First tap the stock."), choice: draw };
  const groups = order.groups.map((group) => group.text);
  const collect = tn(
    "Collect {groups} to move {n} mile.",
    "Collect {groups} to move {n} miles.",
    order.miles,
    { groups },
  );
  // Translators: more cards.
  const need = tn("You need {n} more.", "You need {n} more.", near.lacks);
  const what = helps ?? t("No wharf helps, so tap the stock.");
  return { text: `${collect} ${need} ${what}`, choice: take ?? draw };
}

/**
 * @param {State} state
 * @returns {Advice | undefined}
 */
function deliver(state) {
  const order = state.cargo?.order ?? state.bestOrder;
  if (!order) return;
  const choice = state.delivery(order);
  if (state.cargo) {
    const { miles } = state.cargo;
    const tap = miles
      ? tn("Tap Deliver to move {n} mile.", "Tap Deliver to move {n} miles.", miles)
      : t("Tap Deliver.");
    return { text: `${tap} ${t("You get one delivery a hand.")}`, choice };
  }
  const tap = t("You have all that the +{miles} order wants. Tap it.", { miles: state.pay(order) });
  const duck = t("A Duck stands for any card.");
  return { text: state.nearness(order.id)?.groups?.flat().includes("D") ? `${duck} ${tap}` : tap, choice };
}

/** @param {State} state */
function add(state) {
  return adviseAdd(state, t("A Duck can go at either end. Choose one."), (card) =>
    t("You have delivered, so you can add to piles. Tap {card}, which fits one.", { card }),
  );
}

/**
 * @param {State} state
 * @returns {Advice | null}
 */
function discard(state) {
  const { loose, selected } = state;
  const { near } = nearestOrder(state) ?? {};
  const spare = spareCard(state, "D");
  if (!spare) return null;
  const plays = state.playsOf(spare);
  // Don't cover a card that would help.
  const choice =
    plays.find((play) => !near?.takes?.some((at) => placeOf(play) === `wharf ${at}`)) ?? plays[0];
  if (spare === selected) return { text: state.delivered ? COVERING : DUSK, choice };
  const why = loose.length === 1 ? t("Your last card!") : t("A turn ends with a discard.");
  const drag = t("Drag {card} to a wharf, or tap one and then the other.", { card: theCard(spare.code) });
  return { text: `${why} ${drag}`, choice };
}
