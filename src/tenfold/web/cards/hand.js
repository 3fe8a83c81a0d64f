// The order in which a player holds their cards. The game knows nothing of it.

import { recall, remember } from "../state/storage.js";

/** @typedef {{id: number, code: string}} Held One card. Its twin has the same code and another id. */
/** @typedef {"number" | "goods"} Sorting */
/** @typedef {{stored: string, usual: Sorting}} SortSetting Where a game keeps the player's sorting, and its own. */

// Both games' hands are stored under this name.
const HANDS = "phase10.hands";
const HANDS_KEPT = 30;
const GOODS_ORDER = "AFHPTRBYGDWS";

/** @typedef {(a: string, b: string) => number} Comparison Of two cards' codes. */
/** @type {Comparison} */
const byGoods = (a, b) => GOODS_ORDER.indexOf(a[0]) - GOODS_ORDER.indexOf(b[0]);
/** @type {Comparison} */
const byNumber = (a, b) => (Number(a.slice(1)) || 99) - (Number(b.slice(1)) || 99);
/** @type {Record<Sorting, Comparison>} */
export const COMPARE = {
  number: (a, b) => byNumber(a, b) || byGoods(a, b),
  goods: (a, b) => byGoods(a, b) || byNumber(a, b),
};

let lastId = 0;

export class Hand {
  /** With the cards played in this turn, whose places are kept in case they are taken back. @type {Held[]} */
  #places;
  /** @type {Set<Held>} */
  #played = new Set();

  /**
   * @param {string} key Names one seat's cards in one hand of one game.
   * @param {SortSetting} setting
   */
  constructor(key, setting) {
    this.setting = setting;
    this.key = key;
    const saved = savedHands().find(([each]) => each === key)?.[1];
    this.#places = (typeof saved === "string" ? saved.split(" ") : []).map((code) => ({
      id: ++lastId,
      code,
    }));
  }

  /** The one that was used last. @returns {Sorting} */
  get sorting() {
    return recall(this.setting.stored, this.setting.usual) === "number" ? "number" : "goods";
  }

  get cards() {
    return this.#places.filter((held) => !this.#played.has(held));
  }

  /**
   * Catch up with the game. New cards go to the end, and a fresh deal is sorted as the last one was.
   * @param {string[]} codes
   * @param {{leaving?: Held[], undone?: boolean}} [how] Of two twins, the one in `leaving` is the one to go.
   */
  update(codes, { leaving = [], undone = false } = {}) {
    const before = this.cards;
    const unclaimed = [...codes];
    const claims = (/** @type {Held} */ { code }) =>
      unclaimed.includes(code) && unclaimed.splice(unclaimed.indexOf(code), 1);
    const staying = before.toSorted((a, b) => Number(leaving.includes(a)) - Number(leaving.includes(b)));
    for (const held of staying) if (!claims(held)) this.#played.add(held);
    if (undone) for (const held of [...this.#played].reverse()) if (claims(held)) this.#played.delete(held);
    if (unclaimed.length) {
      this.#places = [...this.cards, ...unclaimed.map((code) => ({ id: ++lastId, code }))];
      this.#played.clear();
    }
    if (!before.length) this.sort(this.sorting);
    else if (before.length !== codes.length) this.#save();
  }

  /** @param {Sorting} sorting */
  sort(sorting) {
    this.#places.sort((a, b) => COMPARE[sorting](a.code, b.code));
    remember(this.setting.stored, sorting);
    this.#save();
  }

  /**
   * Put a card where another is now.
   * @param {Held} held
   * @param {Held} other
   */
  move(held, other) {
    const place = this.#places.indexOf(other);
    this.#places = this.#places.filter((each) => each !== held).toSpliced(place, 0, held);
    this.#save();
  }

  /**
   * A different card for each code that the hand holds.
   * @param {string[]} codes
   * @param {Held[]} [among]
   */
  find(codes, among = this.cards) {
    const left = [...among];
    return codes.flatMap((code) => {
      const place = left.findIndex((held) => held.code === code);
      return place < 0 ? [] : left.splice(place, 1);
    });
  }

  #save() {
    const others = savedHands().filter(([key]) => key !== this.key);
    const order = this.cards.map((held) => held.code).join(" ");
    remember(HANDS, [...others.slice(1 - HANDS_KEPT), [this.key, order]]);
  }
}

/** @returns {unknown[][]} */
function savedHands() {
  return recall(HANDS, []).filter(Array.isArray);
}
