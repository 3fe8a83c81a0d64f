// Shows a step as cards that travel. The table is drawn as it ends up, and a copy of each card flies there.

import { motionPace } from "../state/settings.js";
import { h } from "../ui/dom.js";
import { animate, shake, wait } from "../ui/motion.js";
import { sound } from "../ui/sound.js";
import { card } from "./card.js";

/** @import { Step } from "../net/api.js" */
/** @import { Board } from "./board.js" */
/** @import { Held } from "./hand.js" */
/** @typedef {{seat: number, action: string, card: string | null, target: number, pile: number}} Happening */

const PATIENCE_MS = 50;
const OWN_MS = 260;
const OTHERS_MS = 480;
const CUES = /** @type {const} */ ({
  deal: "deal",
  draw: "draw",
  take: "draw",
  lay: "lay",
  hit: "hit",
  discard: "discard",
  skip: "skip",
});

/** @param {Element | null | undefined} element */
const rectOf = (element) => (element?.isConnected ? element.getBoundingClientRect() : undefined);
/** @param {Element | null} element */
const cardsIn = (element) => [...(element?.querySelectorAll(".p10-card") ?? [])];

export class Flights {
  layer = h("div", { class: "p10-flights", "aria-hidden": true });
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
   * @param {string} move One that is sure to be accepted.
   * @param {string} target
   * @param {Held} [held] The card that it plays, if any.
   */
  anticipate(move, target, held) {
    const { board } = this;
    const { loose, view } = board.state;
    const pile = board.target(target);
    const top = cardsIn(pile).at(-1);
    if (!held && move !== "draw" && move !== "take") return;
    const [face, landing] = held
      ? [board.cardOf(held), top ?? pile]
      : [top, board.hand.children[loose.length]];
    const flyer = h(
      "div",
      { class: "p10-flyer" },
      card(held?.code ?? (move === "take" ? view.discard : null)),
    );
    const timer = setTimeout(() => {
      const [from, to] = [rectOf(face), rectOf(landing)];
      if (!face || !from || !to || this.dropped?.isConnected) return;
      face.classList.add("p10-awaited");
      this.dropped = flyer;
      this.#launch(flyer, from, to, OWN_MS);
    }, PATIENCE_MS);
    this.answered = () => {
      clearTimeout(timer);
      flyer.remove();
      face?.classList.remove("p10-awaited");
    };
  }

  /**
   * @param {Step} step
   * @param {() => void} land Draws the table as the step leaves it.
   */
  async show(step, land) {
    const { board } = this;
    const { state } = board;
    const before = state.view;
    const places = new Map(state.hand.cards.map((held) => [held, rectOf(board.cardOf(held))]));
    const dropped = rectOf(this.dropped);
    this.dropped?.remove();
    this.answered();
    const own = step.seat === state.seat && !state.covered;
    land();
    const now = state.hand.cards;
    const arrived = now.filter((held) => !places.has(held));
    if (step.move === "undo") {
      sound("draw");
      for (const held of arrived) this.#fly(held.code, this.#handOf(step.seat), board.cardOf(held), OWN_MS);
      return;
    }

    /** @type {Happening[]} */
    const events = step.view.events;
    const event = events.find((each) => each.action in CUES);
    if (!event) return;
    sound(CUES[/** @type {keyof typeof CUES} */ (event.action)]);
    if (events[0].action === "refill") shake(board.stock);
    const ms = own ? OWN_MS : OTHERS_MS;
    const gone = [...state.leaving, ...places.keys()].filter(
      (held) => places.has(held) && !now.includes(held),
    );
    const source = (/** @type {string | null} */ code) => {
      const place = own ? gone.findIndex((held) => held.code === code) : -1;
      return (
        dropped ?? (place < 0 ? undefined : places.get(gone.splice(place, 1)[0])) ?? this.#handOf(event.seat)
      );
    };

    /** @type {Promise<unknown>} */
    let flight;
    if (event.action === "deal") flight = this.#deal();
    else if (event.action === "draw" || event.action === "take") {
      const from = dropped ?? rectOf(event.action === "draw" ? board.stock : board.discard);
      const held = own ? arrived[0] : undefined;
      const to = held ? board.cardOf(held) : cardsIn(board.seats[event.seat].backs).at(-1);
      flight = this.#fly(held?.code ?? event.card, from, to, ms);
      if (held) board.focus(held);
    } else if (event.action === "lay") {
      /** @type {string[]} */
      const codes = step.view.piles[event.seat].flatMap((/** @type {any} */ pile) => pile.cards);
      const faces = cardsIn(board.seats[event.seat].element.querySelector(".p10-piles"));
      flight = Promise.all(
        codes.map((code, at) => this.#fly(code, source(code), faces[at], ms, own ? 0 : at * 70)),
      );
    } else if (event.action === "hit") {
      const low = (/** @type {any} */ view) => view.pile_labels[event.target][event.pile]?.low;
      const faces = cardsIn(board.target(`pile ${event.target}.${event.pile}`));
      flight = this.#fly(event.card, source(event.card), faces.at(low(step.view) < low(before) ? 0 : -1), ms);
    } else flight = this.#fly(event.card, source(event.card), cardsIn(board.discard).at(-1), ms);

    // A player's own card flies while they go on playing.
    if (!own || event.action === "deal" || step.view.result) await (motionPace() ? flight : wait(ms));
    for (const { seat } of events.filter((each) => each.action === "miss")) await this.#stamp(seat);
  }

  /**
   * Where a seat's cards come from.
   * @param {number} seat
   */
  #handOf(seat) {
    const { backs } = this.board.seats[seat];
    return rectOf(cardsIn(backs).at(-1) ?? backs.lastElementChild);
  }

  #deal() {
    const { board } = this;
    const from = rectOf(board.stock);
    const { loose, view, seat: near } = board.state;
    const rivals = board.seats.filter(({ seat }) => seat !== near);
    return Promise.all([
      ...loose.map((held, at) => this.#fly(held.code, from, board.cardOf(held), 340, at * 55)),
      ...rivals.flatMap(({ backs }) =>
        cardsIn(backs).map((back, at) => this.#fly(null, from, back, 340, at * 55)),
      ),
      this.#fly(view.discard, from, cardsIn(board.discard).at(-1), 300, 650),
    ]);
  }

  /**
   * @param {string | null} code
   * @param {DOMRect | undefined} from
   * @param {Element | null | undefined} landing The card at the end of the flight, hidden until then.
   * @param {number} ms
   */
  async #fly(code, from, landing, ms, delay = 0) {
    const to = rectOf(landing);
    if (!motionPace() || !from || !to || !landing) return;
    const flyer = h("div", { class: "p10-flyer" }, card(code));
    landing.classList.add("p10-awaited");
    await this.#launch(flyer, from, to, ms, delay);
    landing.classList.remove("p10-awaited");
    flyer.remove();
  }

  /**
   * @param {HTMLElement} flyer
   * @param {DOMRect} from
   * @param {DOMRect} to
   * @param {number} ms
   */
  #launch(flyer, from, to, ms, delay = 0) {
    // Drawn at the larger size and scaled down, so that it stays sharp.
    const width = Math.max(from.width, to.width);
    const origin = this.layer.getBoundingClientRect();
    /** @param {DOMRect} rect */
    const at = (rect) => {
      const [x, y] = [rect.x + rect.width / 2 - origin.x, rect.y + rect.height / 2 - origin.y];
      return `translate(calc(${x}px - 50%), calc(${y}px - 50%)) scale(${rect.width / width})`;
    };
    flyer.style.setProperty("--card-width", `${width}px`);
    flyer.style.transform = at(to);
    this.layer.append(flyer);
    // A card that waits its turn is unseen, or a whole deal would sit face up on the stock.
    const path = [{ transform: at(from), opacity: 0 }, { opacity: 1, offset: 0.001 }, { transform: at(to) }];
    return animate(flyer, path, ms, { delay, easing: "cubic-bezier(0.45, 0, 0.2, 1)" });
  }

  /**
   * Mark a lost turn.
   * @param {number} seat
   */
  async #stamp(seat) {
    const stamp = h("span", { class: "badge p10-stamp", "aria-hidden": true }, "Loses a turn");
    this.board.seats[seat].element.append(stamp);
    animate(stamp, { scale: [2, 1], opacity: [0, 1] }, 220);
    await wait(900);
    stamp.remove();
  }
}
