// Shows a step as cards that travel. The table is drawn as it ends up, and a copy of each card flies there,
// so nothing has to wait for a card to land.

import { motionPace } from "../state/settings.js";
import { h } from "../ui/dom.js";
import { animate } from "../ui/motion.js";
import { FLIGHT_MS, OWN_FLIGHT_MS } from "./pacing.js";
import { card } from "./parts.js";
import { cardPlayed, picksUp, placeOf } from "./places.js";

/** @import { Board } from "./board.js" */
/** @import { Held } from "./hand.js" */
/** @import { Choice } from "./types.js" */

const SLOW_ANSWER_MS = 50;

/** @param {Element | null | undefined} element */
function rectOf(element) {
  const rect = element?.isConnected ? element.getBoundingClientRect() : undefined;
  return rect?.width ? rect : undefined;
}

/** @param {Element | null} element */
const cardsIn = (element) => [...(element?.querySelectorAll(".ct-card") ?? [])];

export class Flights {
  layer = h("div", { class: "ct-flights", "aria-hidden": true });
  /** A dropped card, which waits where it fell for the game's answer. @type {Element | null} */
  dropped = null;
  /** Takes back the card that `anticipate` sent ahead. */
  answered = () => {};

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * Start a card on its way if the answer is slow to come, as on a poor connection.
   * @param {Choice} choice
   * @param {Held | null} held The card that it plays, if any.
   */
  anticipate(choice, held) {
    const { board } = this;
    if (!held && !picksUp(choice)) return;
    const place = board.place(placeOf(choice));
    const top = cardsIn(place).findLast(rectOf);
    const [face, landing] = held
      ? [board.cardOf(held), top ?? place]
      : [top, cardsIn(board.quay.hand).at(-1)];
    const flyer = h("div", { class: "ct-flyer" }, face?.cloneNode(true));
    const timer = setTimeout(() => {
      const [from, to] = [rectOf(face), rectOf(landing)];
      if (!face || !from || !to || this.dropped?.isConnected) return;
      face.classList.add("ct-awaited");
      this.dropped = flyer;
      this.#launch(flyer, from, to, OWN_FLIGHT_MS);
    }, SLOW_ANSWER_MS);
    this.answered = () => {
      clearTimeout(timer);
      flyer.remove();
      face?.classList.remove("ct-awaited");
    };
  }

  /**
   * @param {number} seat
   * @param {Choice | null} did Null for a move that is taken back.
   * @param {() => void} land Draws the table as the step leaves it.
   */
  show(seat, did, land) {
    const { board } = this;
    const { state } = board;
    const before = state.position;
    const places = new Map(state.hand.cards.map((held) => [held, rectOf(board.cardOf(held))]));
    const dropped = rectOf(this.dropped);
    this.dropped?.remove();
    this.answered();
    const own = seat === state.seat && !state.covered;
    land();

    const now = state.hand.cards;
    const arrived = now.filter((held) => !places.has(held));
    const gone = [...places.keys()].filter((held) => !now.includes(held));
    const ms = own ? OWN_FLIGHT_MS : FLIGHT_MS;
    const { skipper, element: deck } = board.decks[seat];
    const source = (/** @type {string} */ code) => {
      const at = own ? gone.findIndex((held) => held.code === code) : -1;
      return dropped ?? (at < 0 ? undefined : places.get(gone.splice(at, 1)[0])) ?? rectOf(skipper);
    };
    if (!did) {
      for (const held of arrived) this.#fly(held.code, rectOf(skipper), board.cardOf(held), ms);
      return;
    }

    const place = board.place(placeOf(did));
    const played = cardPlayed(did);
    const { wharf = 0, end } = did.target ?? {};
    if (did.kind === "deal") this.#deal();
    else if (picksUp(did)) {
      const held = own ? arrived[0] : undefined;
      const seen = did.kind === "take" ? before.wharves[wharf].at(-1) : undefined;
      const landing = held ? board.cardOf(held) : cardsIn(deck.querySelector(".ct-hold")).findLast(rectOf);
      this.#fly(held?.code ?? seen ?? null, dropped ?? rectOf(place), landing, ms, 0, skipper);
      if (held) board.focus(held);
    } else if (played) {
      const faces = cardsIn(place);
      this.#fly(played, source(played), faces.at(end === "low" ? 0 : -1), ms, 0, place);
    } else {
      for (const [pile, { cards }] of state.position.players[seat].piles.entries()) {
        const crate = board.place(`pile ${seat}.${pile}`);
        const faces = cardsIn(crate);
        for (const [at, code] of cards.entries())
          this.#fly(code, source(code), faces[at], 420, at * 50, crate);
        if (crate) animate(crate, { translate: ["60% 0", "0 0"], opacity: [0, 1] }, 320);
      }
    }
    if (did.kind === "deal") return;
    for (const [at, cards] of state.position.wharves.entries()) {
      const refilled = cards.length && !before.wharves[at].length && place !== board.place(`wharf ${at}`);
      if (refilled) this.#turnUp(at, 120);
    }
  }

  #deal() {
    const { board } = this;
    const from = rectOf(board.wharves.stock);
    const { loose, position } = board.state;
    for (const [at, held] of loose.entries()) this.#fly(held.code, from, board.cardOf(held), 300, at * 40);
    for (const at of position.wharves.keys()) this.#turnUp(at, 200 + at * 60);
  }

  /**
   * @param {number} wharf
   * @param {number} delay
   */
  #turnUp(wharf, delay) {
    const { board } = this;
    const code = board.state.position.wharves[wharf].at(-1) ?? null;
    this.#fly(code, rectOf(board.wharves.stock), cardsIn(board.place(`wharf ${wharf}`)).at(-1), 260, delay);
  }

  /**
   * @param {string | null} code
   * @param {DOMRect | undefined} from
   * @param {Element | null | undefined} landing The card at the end of the flight, hidden until then.
   * @param {number} ms
   * @param {number} [delay]
   * @param {Element | null} [otherwise] Where to go if the table is too crowded to show that card.
   */
  async #fly(code, from, landing, ms, delay = 0, otherwise = null) {
    if (!motionPace() || !from) return;
    const to = rectOf(landing) ?? rectOf(otherwise);
    if (!to) return;
    const flyer = h("div", { class: "ct-flyer" }, code && landing ? landing.cloneNode(true) : card(code));
    flyer.firstElementChild?.classList.remove("ct-awaited");
    landing?.classList.add("ct-awaited");
    await this.#launch(flyer, from, to, ms, delay);
    landing?.classList.remove("ct-awaited");
    flyer.remove();
  }

  /**
   * @param {HTMLElement} flyer
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {number} ms
   */
  #launch(flyer, from, to, ms, delay = 0) {
    const widthOf = (/** @type {DOMRect} */ rect) => Math.min(rect.width, (rect.height * 5) / 7);
    // Drawn at the larger size and scaled down, so that it stays sharp.
    const width = Math.max(widthOf(from), widthOf(to));
    const origin = this.layer.getBoundingClientRect();
    /** @param {DOMRect} rect */
    const at = (rect) => {
      const [x, y] = [rect.x + rect.width / 2 - origin.x, rect.y + rect.height / 2 - origin.y];
      return `translate(calc(${x}px - 50%), calc(${y}px - 50%)) scale(${widthOf(rect) / width})`;
    };
    flyer.style.setProperty("--card-width", `${width}px`);
    flyer.style.transform = at(to);
    this.layer.append(flyer);
    // A card that waits its turn is unseen, or a whole deal would sit face up on the stock.
    const path = [{ transform: at(from), opacity: 0 }, { opacity: 1, offset: 0.001 }, { transform: at(to) }];
    return animate(flyer, path, ms, { delay, easing: "cubic-bezier(0.4, 0, 0.2, 1)" });
  }
}
