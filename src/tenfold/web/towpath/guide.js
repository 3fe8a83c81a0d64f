// What the guide says in Towpath's first hand.

import { aim, helpfulTake, nextAdd, spareCard } from "../cards/guide.js";
import { placeOf } from "../cards/places.js";
import { theCard } from "../cards/prompt.js";
import { capital, listed, plural } from "../ui/text.js";

/** @import { State } from "../cards/state.js" */
/** @import { Advice } from "../cards/types.js" */

const COVERING = "Now tap a wharf. Nobody can take the card that you cover.";
const DUSK = "Now tap a wharf. Each turn brings dusk nearer, and dusk ends the hand.";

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
function urge({ aids }) {
  return aids?.last_turn ? "This is your last turn." : "The first to empty their hand moves 2 more miles.";
}

/**
 * @param {State} state
 * @returns {Advice}
 */
function pickUp(state) {
  const [draw] = state.may("draw");
  const { order, near } = aim(state) ?? {};
  if (state.delivered)
    return { text: `${urge(state)} A turn still starts with a card: tap the stock.`, choice: draw };
  if (!order || !near?.lacks)
    return { text: "Dusk ends the hand, so deliver before then. First tap the stock.", choice: draw };
  const wants = listed(order.groups.map((group) => group.text));
  const need = `Collect ${wants} to move ${order.miles} miles. You need ${near.lacks} more.`;
  const take = helpfulTake(state);
  const card = take?.cards?.[0];
  return card
    ? { text: `${need} ${capital(theCard(card))} helps: tap it.`, choice: take }
    : { text: `${need} No wharf helps, so tap the stock.`, choice: draw };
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
    const tap = miles ? `Tap Deliver to move ${plural(miles, "mile")}.` : "Tap Deliver.";
    return { text: `${tap} You get one delivery a hand.`, choice };
  }
  const duck = state.nearness(order.id)?.groups?.flat().includes("D") ? "A Duck stands for any card. " : "";
  return { text: `${duck}You have all that the +${state.pay(order)} order wants. Tap it.`, choice };
}

/**
 * @param {State} state
 * @returns {Advice | undefined}
 */
function add(state) {
  const next = nextAdd(state);
  if (!next) return;
  const { choice, chosen } = next;
  if (state.options.length)
    return { text: "A Duck can go at either end. Choose one.", choice: state.options[0] };
  if (chosen) return { text: "Now tap the lit pile.", choice };
  const card = capital(theCard(next.card));
  return { text: `You have delivered, so you can add to piles. ${card} fits one: tap it.`, choice };
}

/**
 * @param {State} state
 * @returns {Advice | null}
 */
function discard(state) {
  const { loose, selected } = state;
  const { near } = aim(state) ?? {};
  const spare = spareCard(state, "D");
  if (!spare) return null;
  const plays = state.playsOf(spare);
  // Don't cover a card that would help.
  const choice =
    plays.find((play) => !near?.takes?.some((at) => placeOf(play) === `wharf ${at}`)) ?? plays[0];
  if (spare === selected) return { text: state.delivered ? COVERING : DUSK, choice };
  const why = loose.length === 1 ? "Your last card!" : "A turn ends with a discard.";
  return { text: `${why} Drag ${theCard(spare.code)} to a wharf, or tap one and then the other.`, choice };
}
