// What both card games say in the same words.

import { t, tc, tn } from "../ui/i18n.js";

/** @type {(seat: number, names: string[], you?: number) => string} */
export const wentOut = (seat, names, you) =>
  seat === you ? t("You went out") : t("{name} went out", { name: names[seat] });

/** A pile's label: "3–6", "7s", or nothing. @param {Record<"low" | "high" | "number", number | null>} pile */
export function pileNumbers({ low, high, number }) {
  if (low !== null) return `${low}–${high}`;
  return number ? tc("the label of a pile of one number", "{number}s", { number }) : "";
}

/** @type {(what: string, state: import("./state.js").State, order: import("./types.js").Order) => string} */
export function withNearness(what, state, order) {
  const lacks = state.nearness(order.id)?.lacks;
  if (state.delivery(order) || lacks === 0) return `${what} ${t("You hold it all.")}`;
  return lacks ? `${what} ${tn("You need {n} more card.", "You need {n} more cards.", lacks)}` : what;
}
