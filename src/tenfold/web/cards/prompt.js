// The table's words for what to do next, and the main button that goes with them.

import { theCard } from "../art/cards.js";
import { t, tc } from "../ui/i18n.js";

/** @import { Held } from "./hand.js" */
/** @import { State } from "./state.js" */
/** @import { Choice } from "./types.js" */

/**
 * @param {State} state
 * @returns {{text: string, tone: "" | "wrong" | "advice"}}
 */
export function prompt(state) {
  const { note, advice, cargo } = state;
  const fault = cargo?.boxes.find((box) => box.fault)?.fault;
  if (note) return { text: note.text, tone: note.wrong ? "wrong" : "" };
  if (fault) return { text: fault, tone: "wrong" };
  if (advice && (!cargo || cargo.ready)) return { text: advice.text, tone: "advice" };
  return { text: nextStep(state), tone: "" };
}

/** @param {State} state */
function nextStep(state) {
  const { position, cargo, selected } = state;
  const { prompts } = state.words;
  if (position.to_move === null) return position.round ? "" : t("Ready when you are.");
  if (!state.myTurn) return t("Waiting for {name}…", { name: state.names[position.to_move] });
  if (state.options.length) return question(state.options);
  if (cargo) {
    if (selected) return t("Tap the card that {card} should replace.", { card: theCard(selected.code) });
    if (cargo.next >= 0 && !cargo.ready)
      return t("Tap a card for this group: {group}.", { group: cargo.order.groups[cargo.next].text });
    return prompts.confirm(state);
  }
  if (position.stage === "draw") return prompts.pickUp(state);
  if (selected)
    return (state.picked.some((held) => state.fits(held)) ? prompts.add : prompts.discardIt)(state);
  if (state.bestOrder) return prompts.mayDeliver(state);
  return state.may("add").length ? t("Marked cards fit the lit piles.") : prompts.discard(state);
}

/**
 * What the main button does now, if anything.
 * @param {State} state
 * @returns {{does: "deal" | "deliver" | "load" | "addAll", label: string} | null}
 */
export function mainAction(state) {
  if (state.may("deal").length)
    return state.position.round ? null : { does: "deal", label: tc("deal the cards", "Deal") };
  if (!state.choices.length || state.options.length) return null;
  const offer = (/** @type {"deliver" | "load" | "addAll"} */ does) => ({
    does,
    label: state.words.buttons[does],
  });
  if (state.cargo) return state.cargo.ready ? offer("deliver") : null;
  // The button stands beside the advice, so it must not do anything else.
  const advised = state.advice?.choice;
  if (advised && advised.kind !== "deliver") return null;
  if (state.bestOrder) return offer("load");
  return state.aids?.add_all.length ? offer("addAll") : null;
}

/** @param {Choice[]} options */
export function question([{ kind }]) {
  return kind === "skip" ? t("Who loses a turn?") : t("Which end of the pile?");
}

/**
 * Why the game lists no move for a card on a place.
 * @param {State} state
 * @param {string} place
 * @param {Held | null} held
 */
export function whyNot(state, place, held) {
  const [kind, number] = place.split(" ");
  const { refusals, misfit } = state.words;
  if (state.position.stage === "draw") {
    return kind === "wharf" && !held ? t("There is nothing there to take.") : t("Draw or take a card first.");
  }
  if (kind === "stock") return t("You have had your card this turn. Now discard one.");
  if (kind === "wharf") return held ? t("That card can’t be discarded now.") : refusals.chooseFirst;
  if (!state.delivered) return refusals.deliverFirst;
  if (!held || !number) return refusals.nothingFits;
  const [seat, pile] = number.split(".").map(Number);
  return misfit(theCard(held.code), state.position.players[seat].piles[pile].text);
}
