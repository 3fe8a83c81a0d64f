// A delivery that is being put together: one box for each group of an order. The game judges the boxes.

/** @import { Held } from "./hand.js" */
/** @import { Choice, Order } from "./types.js" */

/**
 * @typedef {object} Box
 * @property {(Held | null)[]} slots A card that is taken out leaves a gap, so a run keeps its order.
 * @property {boolean} good Whether the game has accepted these cards.
 * @property {string} fault Why it has refused them.
 */

export class Cargo {
  /** The box that the next card goes to, if it has room. */
  #active = 0;

  /**
   * @param {Order} order
   * @param {Held[][]} groups A delivery that the game has proposed.
   * @param {number} miles What it pays.
   */
  constructor(order, groups, miles) {
    this.order = order;
    /** 0 once the cards have changed, until the game has priced them. */
    this.miles = miles;
    /** @type {Box[]} */
    this.boxes = groups.map((slots) => ({ slots, good: true, fault: "" }));
  }

  get groups() {
    return this.boxes.map(({ slots }) => slots.filter((held) => held !== null));
  }

  get cards() {
    return this.groups.flat();
  }

  get ready() {
    return this.boxes.every((box) => box.good);
  }

  /** The box to fill next, or -1 if none has a gap. */
  get next() {
    const open = this.boxes.map(({ slots }) => slots.includes(null));
    return open[this.#active] ? this.#active : open.indexOf(true);
  }

  /**
   * Whether these are the cards of a move.
   * @param {Choice} [choice]
   */
  holds(choice) {
    const codes = this.cards.map((held) => held.code).sort();
    return choice?.target?.order === this.order.id && String(codes) === String(choice.groups?.flat().sort());
  }

  /** Take every card out, for the player to fill the boxes by hand. */
  clear() {
    for (const [box, { size }] of this.order.groups.entries()) this.#set(box, Array(size).fill(null));
    this.#active = 0;
  }

  /** @param {number} box */
  aim(box) {
    this.#active = box;
  }

  /**
   * Whether a box holds enough cards to be judged, and has not been.
   * @param {number} box
   */
  awaitsVerdict(box) {
    const { good, fault } = this.boxes[box];
    return !good && !fault && this.groups[box].length >= this.order.groups[box].size;
  }

  /**
   * Put a card in a box's first gap.
   * @param {Held} held
   * @param {number} [box]
   * @returns {boolean} Whether there was one.
   */
  put(held, box = this.next) {
    const gap = this.boxes[box]?.slots.indexOf(null) ?? -1;
    if (gap < 0) return false;
    this.#set(box, this.boxes[box].slots.with(gap, held));
    return true;
  }

  /**
   * Take a card out, and perhaps put another in its place. The other boxes are left as they are.
   * @param {Held} held
   * @param {Held | null} [other]
   */
  swap(held, other = null) {
    const box = this.boxes.findIndex(({ slots }) => slots.includes(held));
    const { slots } = this.boxes[box];
    this.#set(box, slots.with(slots.indexOf(held), other));
  }

  /**
   * @param {number} box
   * @param {(Held | null)[]} slots
   */
  #set(box, slots) {
    this.boxes[box] = { slots, good: false, fault: "" };
    this.miles = 0;
    this.#active = box;
  }
}
