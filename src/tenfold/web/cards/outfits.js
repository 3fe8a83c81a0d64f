// What the Ducks in view are wearing. The game does not tell one Duck from another, so a Duck that turns up
// as another leaves is taken to be the same one, and keeps its outfit.

/** @import { Held } from "./hand.js" */
/** @import { Position } from "./types.js" */

const OUTFITS = [0, 1, 2, 3, 4, 5];

/** @param {string} code */
const isDuck = (code) => code === "D" || code === "W";

export class DuckOutfits {
  /** By a card in the hand, or by a place and a count of the Ducks in it. @type {Map<Held | string, number>} */
  #worn = new Map();

  /**
   * @param {Held[]} hand
   * @param {Position} position
   */
  update(hand, { wharves, players, round }) {
    /** @type {(place: string, codes: string[]) => string[]} */
    const ducksOn = (place, codes) => codes.filter(isDuck).map((_, count) => `${place} ${count}`);
    const ducks = [
      ...hand.filter((held) => isDuck(held.code)),
      ...wharves.flatMap((codes, at) => ducksOn(`wharf ${at}`, codes)),
      ...players.flatMap(({ piles }, seat) =>
        piles.flatMap(({ cards }, at) => ducksOn(`pile ${seat}.${at}`, cards)),
      ),
    ];
    const shed = [...this.#worn].filter(([duck]) => !ducks.includes(duck));
    for (const [duck] of shed) this.#worn.delete(duck);
    for (const duck of ducks.filter((each) => !this.#worn.has(each))) {
      const worn = [...this.#worn.values()];
      const spare = OUTFITS.filter((outfit) => !worn.includes(outfit));
      this.#worn.set(duck, shed.shift()?.[1] ?? spare[round % spare.length] ?? worn.length % OUTFITS.length);
    }
  }

  /** @param {Held} held */
  of(held) {
    return this.#worn.get(held);
  }

  /**
   * An outfit for each Duck among a place's cards.
   * @param {string} place
   * @param {string[]} codes
   */
  on(place, codes) {
    let count = 0;
    return codes.map((code) => (isDuck(code) ? this.#worn.get(`${place} ${count++}`) : undefined));
  }
}
