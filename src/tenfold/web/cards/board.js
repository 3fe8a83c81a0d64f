// Draws the state in one pass. Nodes are kept from one drawing to the next, and input finds them by their
// data attributes.

import { h } from "../ui/dom.js";
import { flyFrom } from "../ui/motion.js";
import { Canal } from "./canal.js";
import { Deck } from "./decks.js";
import { OrderBoard } from "./orders.js";
import { redraw, scenery } from "./parts.js";
import { basin, shallows } from "./pictures.js";
import { Quay } from "./quay.js";
import { Wharves } from "./wharves.js";

/** @import { Session } from "../game/session.js" */
/** @import { Held } from "./hand.js" */
/** @import { State } from "./state.js" */

export class Board {
  quay = new Quay();
  #orders = new OrderBoard();
  #basin = h("div", { class: "ct-basin" });
  /** Not the page's announcer, which keeps old lines: these name cards that the next player must not hear. */
  #status = h("p", { class: "visually-hidden", role: "status" });
  #arrangement = "";

  /**
   * @param {State} state
   * @param {Session} session
   */
  constructor(state, session) {
    const { players, wharves } = state.position;
    this.state = state;
    this.session = session;
    this.canal = new Canal(state.game.course(players.length));
    this.decks = players.map((_, seat) => new Deck(seat));
    this.wharves = new Wharves(wharves.length, state.words.onlyWharf);
    this.element = h(
      "div",
      { class: "ct-board", "data-players": players.length, "data-input": "pointer" },
      this.canal.element,
      scenery("ct-water", basin(), scenery("ct-shallows", shallows())),
      this.#orders.element,
      this.#basin,
      this.wharves.element,
      this.quay.element,
      this.#status,
    );
  }

  /**
   * @param {string} name
   * @returns {HTMLElement | null}
   */
  place(name) {
    const element = /** @type {HTMLElement | null} */ (this.element.querySelector(`[data-place="${name}"]`));
    return element?.closest("[hidden]") ? null : element;
  }

  /** @param {Element | null} element The card's button, or anything in it. */
  heldAt(element) {
    return [...this.quay.cards].find(([, each]) => each.contains(element))?.[0] ?? null;
  }

  /**
   * Where a card is drawn: in the hand, or in a box.
   * @param {Held} held
   */
  cardOf(held) {
    return this.quay.cards.get(held)?.firstElementChild ?? null;
  }

  /**
   * Move the focus, unless it is somewhere that the player has chosen outside the table.
   * @param {string | Held} where A place, "hand", or a card.
   */
  focus(where) {
    const { activeElement } = document;
    if (!this.element.parentElement?.contains(activeElement) && !activeElement?.matches("body, h1")) return;
    const wanted = typeof where === "string" ? this.place(where) : this.quay.cards.get(where);
    const element = wanted ?? this.quay.cursor ?? this.place("action") ?? this.wharves.stock;
    /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
    if (element.matches(".ct-order")) this.#orders.reveal(element);
  }

  /** Tell a screen reader something, or else the prompt if it is news. */
  speak(text = this.quay.words.textContent ?? "") {
    if (text !== this.#status.textContent) this.#status.textContent = text;
  }

  draw() {
    const { state, element, decks, quay } = this;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = element.contains(focused);
    const arrangement = JSON.stringify([state.loose, state.cargo?.groups]);
    const before = arrangement === this.#arrangement ? null : this.#measure();
    this.#arrangement = arrangement;

    element.dataset.stage = state.myTurn ? state.position.stage : "wait";
    this.canal.draw(state);
    // Clockwise from the near seat, which comes last.
    const moored = [...decks.slice(state.seat + 1), ...decks.slice(0, state.seat + 1)];
    redraw(this.#basin, state.seat, () => moored.map((deck) => deck.element));
    for (const deck of decks) deck.draw(state, this.session);
    this.wharves.draw(state);
    quay.draw(state, this.session);
    this.#orders.draw(state, (held) => quay.cardButton(held));

    const { lit, pointed } = state;
    for (const place of element.querySelectorAll("[data-place]")) {
      const name = place.getAttribute("data-place") ?? "";
      place.toggleAttribute("data-lit", lit.includes(name));
      place.toggleAttribute("data-pointed", pointed.places.includes(name));
      place.toggleAttribute("data-pressed", state.pressed === name);
    }
    if (before) this.#slideFrom(before);
    if (hadFocus && (document.activeElement !== focused || focused.closest("[hidden], :disabled"))) {
      this.focus(this.heldAt(focused) ?? focused.dataset.place ?? "hand");
    }
  }

  #measure() {
    const faces = [...this.quay.cards.values()].map((button) => button.children[0]);
    return new Map(faces.map((face) => [face, face.getBoundingClientRect()]));
  }

  /** @param {Map<Element, DOMRect>} before */
  #slideFrom(before) {
    for (const face of before.keys()) for (const running of face.getAnimations()) running.cancel();
    for (const [face, from] of before) if (face.isConnected) flyFrom(face, from, 220);
  }
}
