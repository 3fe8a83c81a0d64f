// Drag and drop, by mouse, pen or finger: along the hand, onto a target, or from the stock or the discards.

import { h } from "../ui/dom.js";
import { flyFrom } from "../ui/motion.js";
import { card } from "./card.js";

/** @import { Held } from "./hand.js" */
/** @import { Turn } from "./turn.js" */

/** A finger wanders this far in what is meant as a tap. */
const SLOP_PX = 10;
/** How far outside a target a drop still counts. */
const REACH_PX = 22;

/** @param {Turn} turn */
export function enableDragging(turn) {
  const { board, state } = turn;
  let dragging = false;

  board.element.addEventListener("pointerdown", (press) => {
    dragging = false;
    if (!press.isPrimary || press.button) return;
    const source = /** @type {Element} */ (press.target).closest(".p10-held, .p10-deck");
    const held = board.heldAt(source);
    const pickUp = state.legal.find(
      (move) => !move.code && move.target === source?.getAttribute("data-target"),
    );
    if (!source || !(held || pickUp)) return;

    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @type {Drag | undefined} */
    let drag;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== press.pointerId) return;
      if (!drag && Math.hypot(event.x - press.x, event.y - press.y) < SLOP_PX) return;
      if (!drag) board.element.setPointerCapture(press.pointerId);
      dragging = true;
      drag ??= new Drag(turn, source, press, held);
      drag.move(event);
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== press.pointerId) return;
      listening.abort();
      drag?.end(event);
      setTimeout(() => (dragging = false));
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
  });
  // Letting go after a drag is not a tap as well.
  board.element.addEventListener("click", (event) => dragging && event.stopPropagation(), { capture: true });
}

class Drag {
  /** @type {Element | undefined} */
  #over;

  /**
   * @param {Turn} turn
   * @param {Element} source
   * @param {PointerEvent} press
   * @param {Held | undefined} held
   */
  constructor(turn, source, press, held) {
    const { state, board, flights } = turn;
    this.turn = turn;
    this.source = source;
    this.held = held;
    this.start = held ? state.loose.indexOf(held) : -1;
    const { x, y, width } = source.getBoundingClientRect();
    const origin = flights.layer.getBoundingClientRect();
    this.grip = { x: press.x - x + origin.x, y: press.y - y + origin.y };
    state.dragged = !held ? [] : state.selected.includes(held) ? state.selected : [held];
    const face = card(held?.code ?? (source === board.discard ? state.view.discard : null));
    const count = state.dragged.length > 1 && h("b", { class: "p10-count" }, state.dragged.length);
    this.ghost = h("div", { class: "p10-ghost", style: { "--card-width": `${width}px` } }, face, count);
    flights.layer.append(this.ghost);
    if (!held) source.setAttribute("data-dragged", "");
    board.draw();
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { board, state } = this.turn;
    const { held } = this;
    this.ghost.style.translate = `${event.x - this.grip.x}px ${event.y - this.grip.y}px`;
    if (!held) return;
    // Off the hand, the card's place goes back to where it was: passing over others is not a reordering.
    const inHand = distance(board.hand, event) === 0;
    const slots = [...board.hand.children];
    const place = inHand ? slots.indexOf(nearestSlot(slots, board.hand, event)) : this.start;
    const other = state.loose[place] ?? state.loose.at(-1);
    if (other !== held && state.loose.includes(held)) {
      state.hand.move(held, other);
      board.draw();
    }
    const targets = [...board.element.querySelectorAll("[data-target]")].filter(
      (each) =>
        !each.matches("[hidden], .p10-action, [data-target=stock]") && distance(each, event) < REACH_PX,
    );
    // Later targets lie on top: a run's ends on its pile, and a player to skip on theirs.
    const over = inHand
      ? undefined
      : targets.reverse().sort((a, b) => distance(a, event) - distance(b, event))[0];
    this.#over?.removeAttribute("data-over");
    over?.setAttribute("data-over", "");
    this.#over = over;
  }

  /** @param {PointerEvent} event */
  async end(event) {
    const { turn, source, ghost, held } = this;
    const { state, board } = turn;
    const cards = state.dragged.filter((each) => state.loose.includes(each));
    const away = distance(source, event) > REACH_PX ? source : undefined;
    const target = event.type === "pointerup" && (held ? this.#over : away)?.getAttribute("data-target");
    this.#over?.removeAttribute("data-over");
    source.removeAttribute("data-dragged");
    state.dragged = [];
    turn.flights.dropped = ghost;
    board.draw();
    const played = target && turn.use(target, cards, Boolean(held));
    if (target && !target.startsWith("box")) await played;
    // Unless a move has flown it on, the card settles into its place in the hand or the box.
    const face = held && board.cardOf(held);
    if (face && ghost.isConnected) flyFrom(face, ghost.getBoundingClientRect(), 180);
    ghost.remove();
  }
}

/**
 * @param {Element} element
 * @param {{x: number, y: number}} point
 */
function distance(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * By where the slots rest, not where a sliding card is now, or two cards would swap back and forth.
 * @param {Element[]} slots
 * @param {HTMLElement} hand
 * @param {{x: number, y: number}} point
 */
function nearestSlot(slots, hand, { x, y }) {
  const { left, top } = hand.getBoundingClientRect();
  const gap = (/** @type {Element} */ slot) => {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (slot);
    return Math.hypot(left + offsetLeft + offsetWidth / 2 - x, top + offsetTop + offsetHeight / 2 - y);
  };
  return slots.reduce((best, slot) => (gap(slot) < gap(best) ? slot : best));
}
