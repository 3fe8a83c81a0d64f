// The table at one step of a hand, with every card face up and the step's moves picked out.

import { card } from "../phase10/card.js";
import { readMove } from "../phase10/moves.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/text.js";
import { mark } from "./findings.js";

/** @import { Cards, HandReview, Pile, Step } from "./answer.js" */
/** @typedef {{kind: "move" | "played" | "better", cards: string[], target?: string}} Pointer */

/**
 * @param {HandReview} review
 * @param {number} place
 */
export function cloth(review, place) {
  const step = review.steps[place];
  const pointers = pointersAt(step);
  /** @param {string} target */
  const at = (target) => pointers.filter((pointer) => pointer.target === target);
  const count = step.seats.length;
  const rivals = Array.from({ length: count - 1 }, (_, ahead) => (review.seat + 1 + ahead) % count);

  /** @param {number} seat */
  function seatAt(seat) {
    const { hand, piles } = cardsOf(review.steps, place, seat);
    const { phases, points } = review.hands[0];
    const moving = seat === step.to_move;
    const name = seat === review.seat ? "You" : review.names[seat];
    const state = step.waiting.includes(seat) ? "Skipped" : `Phase ${phases[seat].number}`;
    const note = step.move ? state : plural(points[seat], "point");
    const laid = piles.map((each, index) => spot(at(`pile ${seat}.${index}`), pile(each)));
    const who = h("div", { class: "review-who" }, h("b", null, name), h("span", null, note));
    return h(
      "div",
      { class: "review-seat", role: "group", "aria-label": name, "data-seat": seat, "data-moving": moving },
      spot(at(`seat ${seat}`), who),
      h("div", { class: "review-piles" }, laid.length ? laid : h("span", null, phases[seat].text)),
      h(
        "div",
        { class: "review-cards" },
        hand.length ? held(hand, moving ? pointers : [], moving ? step.drawn : null) : "Went out",
      ),
    );
  }

  const top = step.discard ? card(step.discard) : h("span", { class: "review-gap" });
  return [
    h("div", { class: "review-rivals" }, rivals.map(seatAt)),
    h(
      "div",
      { class: "review-centre" },
      h("span", null, `Stock (${step.stock_size})`),
      spot(at("stock"), card(null)),
      spot(step.move === "take" || step.move === "draw" ? at("discard") : [], top),
      h("span", null, "Discard pile"),
    ),
    seatAt(review.seat),
  ];
}

/**
 * A step leaves out the seats that have not changed.
 * @param {Step[]} steps
 * @param {number} place
 * @param {number} seat
 * @returns {Cards}
 */
function cardsOf(steps, place, seat) {
  return steps[place].seats[seat] ?? cardsOf(steps, place - 1, seat);
}

/**
 * @param {Step} step
 * @returns {Pointer[]}
 */
function pointersAt({ move, choice }) {
  /** @type {(kind: Pointer["kind"], text: string) => Pointer} */
  const pointer = (kind, text) => {
    const { code, groups, target } = readMove(text);
    return { kind, cards: groups?.flat() ?? (code ? [code] : []), target };
  };
  if (choice) return [pointer("played", choice.played.move), pointer("better", choice.better.move)];
  return move ? [pointer("move", move)] : [];
}

/**
 * @param {string[]} hand
 * @param {Pointer[]} pointers
 * @param {string | null} drawn
 */
function held(hand, pointers, drawn) {
  return hand.map((code, place) => {
    const copy = place - hand.indexOf(code);
    const named = pointers.filter(({ cards }) => cards.filter((each) => each === code).length > copy);
    const element = spot(named, card(code));
    element.toggleAttribute("data-new", code === drawn && place === hand.lastIndexOf(code));
    element.dataset.card = code;
    return element;
  });
}

/** @param {Pile} pile */
function pile({ cards, text, low }) {
  const faces = cards.map((code, place) => {
    const standsFor = code === "W" && low ? low + place : null;
    return h("span", null, card(code, { standsFor, silent: true }));
  });
  return h("div", { class: "review-pile" }, h("div", null, faces), text);
}

/**
 * Something that a move can point at. Where both moves use it, the better one's mark shows.
 * @param {Pointer[]} pointers
 * @param {Element} content
 */
function spot(pointers, content) {
  const kind = pointers.at(-1)?.kind;
  return h(
    "div",
    { class: "review-spot", "data-kind": kind },
    content,
    kind && kind !== "move" && mark(kind),
  );
}
