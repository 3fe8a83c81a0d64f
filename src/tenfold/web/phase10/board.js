// Draws the state. Nodes are kept from one drawing to the next, and input finds them by their data attributes.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { flyFrom } from "../ui/motion.js";
import { plural } from "../ui/text.js";
import { card, cardName, suitMark } from "./card.js";
import { redraw, tag, unseen } from "./parts.js";
import { logList, standings } from "./scores.js";
import { Seat } from "./seat.js";

/** @import { Session } from "../game/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Held } from "./hand.js" */
/** @import { Note, State } from "./state.js" */

const HAND_SLOTS = 11;

/**
 * @param {string} command
 * @param {string} label
 * @param {string} key
 * @param {Child[]} content
 */
function tool(command, label, key, ...content) {
  const names = { "aria-label": label, title: `${label} (${key})`, "aria-keyshortcuts": key };
  return h("button", { class: "p10-tool", type: "button", "data-command": command, ...names }, content);
}

/** @param {string} text */
const wide = (text) => h("span", { class: "p10-wide" }, text);

export class Board {
  /** What a guided hand has to say now. @type {((state: State) => Note | null) | undefined} */
  advise;
  /** The log of the hand as far as the steps have got. @type {string[]} */
  log = [];

  stock = h("button", { class: "p10-deck", type: "button", "data-target": "stock" });
  discard = h("button", { class: "p10-deck", type: "button", "data-target": "discard" });
  hand = h("div", { class: "p10-hand", role: "group", "aria-label": "Your hand" });
  #action = h("button", { class: "button p10-action", type: "button", "data-target": "action" });
  #prompt = h("p", { class: "p10-prompt" });
  /** Not the page's announcer, which keeps old lines: these name cards that the next player must not hear. */
  #voice = h("p", { class: "visually-hidden", role: "status" });
  #rivals = h("div", { class: "p10-rivals" });
  #near = h("div", { class: "p10-near" });
  #standings = h("div");
  #log = h("div", { class: "p10-side-log", tabindex: 0, role: "group", "aria-label": "Log of this hand" });
  #tools = {
    left: tool("left", "Move card left", "Shift+ArrowLeft", icon("left")),
    right: tool("right", "Move card right", "Shift+ArrowRight", icon("right")),
    number: tool("number", "Sort by number", "S", h("b", { class: "p10-digits" }), wide("Sort")),
    color: tool(
      "color",
      "Sort by colour",
      "C",
      h("span", { class: "p10-suits" }, [..."RBYG"].map(suitMark)),
      wide("Sort"),
    ),
    undo: tool("undo", "Undo", "U", icon("undo"), wide("Undo")),
    hint: tool("hint", "Hint", "I", icon("hint"), wide("Hint")),
    phase: tool("phase", "Phase", "P", "Phase"),
  };
  /** @type {Map<Held, HTMLElement>} */
  #cards = new Map();
  /** The card that Tab reaches. @type {Element | undefined} */
  #cursor;
  #arrangement = "";
  /** @type {string[]} */
  #discards = [];

  /**
   * @param {State} state
   * @param {Session} session
   */
  constructor(state, session) {
    this.state = state;
    this.session = session;
    this.seats = state.frame.seats.map((_, seat) => new Seat(seat));
    const books = h(
      "div",
      { class: "p10-books" },
      tool("log", "Log", "G", icon("list")),
      tool("scores", "Score sheet", "O", icon("scores")),
    );
    const side = h(
      "aside",
      { class: "p10-side" },
      this.#standings,
      tool("scores", "Score sheet", "O", icon("scores"), "Score sheet"),
      this.#log,
    );
    this.element = h(
      "div",
      { class: "p10-board", "data-rivals": this.seats.length - 1, "data-input": "pointer" },
      this.#rivals,
      h("div", { class: "p10-centre" }, books, this.stock, this.discard, this.#action),
      this.#near,
      this.#prompt,
      this.hand,
      h("div", { class: "p10-tools" }, Object.values(this.#tools)),
      side,
      this.#voice,
    );
    this.hand.addEventListener("focusin", ({ target }) => this.#setCursor(/** @type {Element} */ (target)));
  }

  /**
   * @param {string} name
   * @returns {HTMLElement | null}
   */
  target(name) {
    return this.element.querySelector(`[data-target="${name}"]:not([hidden])`);
  }

  /** @param {Element | null} element The card's button, or anything in it. */
  heldAt(element) {
    return [...this.#cards].find(([, each]) => each.contains(element))?.[0];
  }

  /**
   * Where a card is drawn: in the hand, or in a box.
   * @param {Held} held
   */
  cardOf(held) {
    return this.element.querySelector(`[data-id="${held.id}"] .p10-card`);
  }

  /**
   * Move the focus, unless it is somewhere that the player has chosen outside the table.
   * @param {string | Held} place A target, "hand", or a card.
   */
  focus(place) {
    const { activeElement } = document;
    if (!this.element.parentElement?.contains(activeElement) && !activeElement?.matches("body, h1")) return;
    const wanted = typeof place === "string" ? this.target(place) : this.#cards.get(place);
    const element = wanted ?? this.#cursor ?? this.target("action") ?? this.stock;
    /** @type {HTMLElement} */ (element).focus({ preventScroll: true });
  }

  /** Tell a screen reader something, or else the prompt if it is news. */
  speak(text = this.#prompt.textContent ?? "") {
    if (text !== this.#voice.textContent) this.#voice.textContent = text;
  }

  draw() {
    const { state, element } = this;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = element.contains(focused);
    const note = state.note ?? this.advise?.(state);
    const lit = state.litTargets();
    const pointed = note?.targets ?? [];
    const arrangement = JSON.stringify([state.loose, state.laying?.boxes]);
    const places = arrangement === this.#arrangement ? null : this.#places();
    this.#arrangement = arrangement;

    const mode = state.aiming ? "aiming" : state.laying ? "laying" : "";
    Object.assign(element.dataset, { stage: state.myTurn ? state.view.stage : "wait", mode });
    this.#drawSeats([...lit, ...pointed]);
    this.#drawCentre();
    this.#drawHand(note?.cards ?? []);
    this.#drawTools();
    this.#prompt.textContent = note?.text ?? state.prompt();
    this.#prompt.dataset.tone = note?.tone ?? "";
    this.#drawSide();
    for (const target of element.querySelectorAll("[data-target]")) {
      const name = target.getAttribute("data-target") ?? "";
      target.toggleAttribute("data-lit", lit.includes(name));
      target.toggleAttribute("data-pointed", pointed.includes(name));
      target.toggleAttribute("data-pressed", state.pressed === name);
    }
    if (places) this.#slideFrom(places);
    if (hadFocus && (document.activeElement !== focused || focused.hidden)) {
      this.focus(this.heldAt(focused) ?? focused.dataset.target ?? "hand");
    }
  }

  /** @param {string[]} offered */
  #drawSeats(offered) {
    const { seats, state } = this;
    // Clockwise from the near seat.
    const rivals = [...seats.slice(state.seat + 1), ...seats.slice(0, state.seat)];
    redraw(this.#rivals, state.seat, () => rivals.map((seat) => seat.element));
    redraw(this.#near, state.seat, () => seats[state.seat].element);
    for (const seat of seats) seat.draw(state, this.session, offered);
  }

  #drawCentre() {
    const { state } = this;
    const { discard, discard_size: size, stock_size: left, round } = state.view;

    redraw(this.stock, [left, round], () => [
      (left || !round) && [card(null), card(null)],
      tag(round ? left : "Stock"),
      unseen(round ? `Stock, ${plural(left, "card")}` : "Stock"),
    ]);
    // The card underneath is the one that was seen there, and shows while the top one is in the air.

    this.#discards.length = size;
    if (size) this.#discards[size - 1] = discard;
    const top = this.#discards.slice(-2).filter(Boolean);

    redraw(this.discard, [top, size], () => [
      top.map((code) => card(code, { silent: true })),
      tag("Discard"),
      unseen(`Discard pile, ${discard ? cardName(discard) : "empty"}`),
    ]);

    const full = state.laying && state.nextBox < 0 && state.myTurn && state.view.stage === "play";
    const proposal = state.may("lay").length && (state.laying ? "Fill for me" : "Lay phase");
    const label = state.may("deal").length && !round ? "Deal" : full ? "Lay down" : proposal || "";
    this.#action.hidden = !label || state.aiming;
    this.#action.textContent = label;
  }

  /** @param {Held[]} pointed */
  #drawHand(pointed) {
    const { state } = this;
    const { loose, selected, view } = state;
    const hits = state.may("hit").map((move) => move.code);

    this.#cards = new Map(loose.map((held) => [held, this.#cards.get(held) ?? handCard(held)]));
    for (const [held, element] of this.#cards) {
      const [place, playable] = [selected.indexOf(held), hits.includes(held.code)];
      const drawn = held === state.drawn;
      element.ariaPressed = String(place >= 0);
      element.ariaLabel = `${cardName(held.code)}${drawn ? ", just drawn" : ""}${playable ? ", can be hit" : ""}`;
      element.dataset.order = state.laying && place >= 0 ? String(place + 1) : "";
      element.toggleAttribute("data-drawn", drawn);
      element.toggleAttribute("data-playable", playable);
      element.toggleAttribute("data-pointed", pointed.includes(held));
      element.toggleAttribute("data-dragged", state.dragged.includes(held));
    }
    const backs = state.covered ? view.hand_sizes[state.seat] : 0;
    const buttons = [...this.#cards.values()];
    const slot = (/** @type {number} */ place) =>
      h("span", { class: "p10-slot" }, place < backs && card(null));
    redraw(this.hand, [backs, loose], () =>
      Array.from({ length: HAND_SLOTS }, (_, place) => buttons[place] ?? slot(place)),
    );
    this.#setCursor(buttons.find((each) => each === this.#cursor) ?? buttons[0]);
  }

  /** @param {Element | undefined} cursor */
  #setCursor(cursor) {
    this.#cursor = cursor;
    for (const element of this.#cards.values()) element.tabIndex = element === cursor ? 0 : -1;
  }

  #drawTools() {
    const { state } = this;
    const tools = this.#tools;
    const cards = state.loose.length > 0;
    tools.left.ariaDisabled = tools.right.ariaDisabled = String(!state.selected.length);
    tools.number.ariaDisabled = tools.color.ariaDisabled = String(!cards);
    tools.undo.ariaDisabled = String(!(state.frame.can_undo && state.myTurn));
    tools.undo.hidden = this.session.remote;
    tools.hint.ariaDisabled = String(!state.myTurn);
    tools.hint.hidden = !state.frame.hints;
    tools.phase.ariaDisabled = String(state.down || !state.hand.cards.length);
    tools.phase.ariaPressed = String(Boolean(state.laying));
  }

  #drawSide() {
    const { state, log } = this;
    redraw(this.#standings, [state.view.scores, state.view.todo, state.view.wins], () => standings(state));
    redraw(this.#log, log, () => logList(log));
  }

  #places() {
    const holders = [...this.element.querySelectorAll("[data-id]")];
    return new Map(holders.map((each) => [each.getAttribute("data-id"), each.getBoundingClientRect()]));
  }

  /** @param {Map<string | null, DOMRect>} places */
  #slideFrom(places) {
    const holders = [...this.element.querySelectorAll("[data-id]")];
    for (const holder of holders) for (const running of holder.getAnimations()) running.cancel();
    for (const holder of holders) {
      const from = places.get(holder.getAttribute("data-id"));
      if (from) flyFrom(holder, from, 240);
    }
  }
}

/** @param {Held} held */
function handCard({ id, code }) {
  const props = { class: "p10-held", type: "button", "data-id": id, "data-card": code };
  return h("button", props, card(code, { silent: true }));
}
