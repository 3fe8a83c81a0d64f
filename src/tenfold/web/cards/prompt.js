// The table's words for what to do next, and the main button that goes with them.

import { cardName } from "../art/cards.js";

/** @import { Held } from "./hand.js" */
/** @import { State } from "./state.js" */
/** @import { Choice } from "./types.js" */

/**
 * "the 7 of Fish", "a Duck".
 * @param {string} code
 */
export function theCard(code) {
  return `${code.length > 1 ? "the" : "a"} ${cardName(code)}`;
}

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
  if (position.toMove === null) return position.round ? "" : "Ready when you are.";
  if (!state.myTurn) return `Waiting for ${state.names[position.toMove]}…`;
  if (state.options.length) return question(state.options);
  if (cargo) {
    if (selected) return `Tap the card that ${theCard(selected.code)} should replace.`;
    if (cargo.next >= 0 && !cargo.ready) return `Tap a card for the ${cargo.order.groups[cargo.next].text}.`;
    return prompts.confirm(state);
  }
  if (position.stage === "draw") return prompts.pickUp(state);
  if (selected)
    return (state.picked.some((held) => state.fits(held)) ? prompts.add : prompts.discardIt)(state);
  if (state.bestOrder) return prompts.mayDeliver(state);
  return state.may("add").length ? "Marked cards fit the lit piles." : prompts.discard(state);
}

/**
 * What the main button does now, if anything.
 * @param {State} state
 * @returns {{does: "deal" | "deliver" | "load" | "addAll", label: string} | null}
 */
export function mainAction(state) {
  if (state.may("deal").length) return state.position.round ? null : { does: "deal", label: "Deal" };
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
  return kind === "skip" ? "Who loses a turn?" : "Which end of the pile?";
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
    return kind === "wharf" && !held ? "There is nothing there to take." : "Draw or take a card first.";
  }
  if (kind === "stock") return "You have had your card this turn. Now discard one.";
  if (kind === "wharf") return held ? "That card can’t be discarded now." : refusals.chooseFirst;
  if (!state.delivered) return refusals.deliverFirst;
  if (!held || !number) return refusals.nothingFits;
  const [seat, pile] = number.split(".").map(Number);
  return misfit(theCard(held.code), state.position.players[seat].piles[pile].text);
}
