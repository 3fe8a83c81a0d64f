// All that the table shows, and what follows from it. Nothing here touches the page.

import { Hand } from "./hand.js";
import { destination } from "./moves.js";

/** @import { Frame } from "../net/api.js" */
/** @import { Held } from "./hand.js" */
/** @import { Move } from "./moves.js" */

/**
 * @typedef {{number: number, text: string, groups: {size: number, text: string}[]}} Phase
 * @typedef {{cards: Held[], good: boolean}} Box
 * @typedef {{phase: Phase, boxes: Box[]}} Laying
 * @typedef {{text: string, tone?: "wrong" | "hint", cards?: Held[], targets?: string[]}} Note
 */

export class State {
  /** What may be done now: nothing while steps play. @type {Move[]} */
  legal = [];
  /** In the order of picking, which places a run's Wilds. @type {Held[]} */
  selected = [];
  /** The cards under a dragging pointer. @type {Held[]} */
  dragged = [];
  /** The cards of the move that is on its way. @type {Held[]} */
  leaving = [];
  /** Phase mode. @type {Laying | null} */
  laying = null;
  /** Whether a Skip waits for its target. */
  aiming = false;
  /** Words in place of the usual prompt, and the cards and targets that they point at. @type {Note | null} */
  note = null;
  /** The target that was just tapped, until the answer comes. */
  pressed = "";
  /** On a shared device, the seat whose player has uncovered their cards. @type {number | null} */
  uncovered = null;
  /** The card that came in this turn. @type {Held | undefined} */
  drawn;
  /** The seat whose step is being shown. It keeps the turn until its card has landed. @type {number | null} */
  acting = null;
  hand = new Hand("");

  /** @param {Frame} frame */
  constructor(frame) {
    this.frame = frame;
    /** The frame's view or, while steps play, the last step's. */
    this.view = frame.view;
    /** The seat at the near side of the table. */
    this.seat = frame.seat;
  }

  get shared() {
    return this.frame.seats.filter((seat) => seat.mine).length > 1;
  }

  /** Whether the view's hand must stay off the page. */
  get covered() {
    return this.shared && this.uncovered !== this.view.seat;
  }

  get toMove() {
    return this.acting ?? this.view.to_move;
  }

  get myTurn() {
    return !this.covered && this.toMove === this.seat && this.view.to_move === this.seat;
  }

  get down() {
    return this.view.piles[this.seat].length > 0;
  }

  /** The cards in the hand, less those in phase mode's boxes. */
  get loose() {
    const boxed = this.laying?.boxes.flatMap((box) => box.cards) ?? [];
    return this.hand.cards.filter((held) => !boxed.includes(held));
  }

  /** The cards that a tap or a drop on a target would play. */
  get chosen() {
    return this.dragged.length ? this.dragged : this.selected;
  }

  /** The box to fill next, or -1. */
  get nextBox() {
    return this.laying?.boxes.findIndex((box) => !box.good) ?? -1;
  }

  /**
   * Take in a view, and drop whatever it has overtaken.
   * @param {any} view
   * @param {boolean} [undone]
   */
  show(view, undone = false) {
    if (view.seat !== this.uncovered || view.to_move === null || view.round !== this.view.round) {
      this.uncovered = null;
    }
    this.view = view;
    const key = this.covered ? "" : `${this.frame.id} ${view.seat} ${view.round}`;
    if (key !== this.hand.key) this.hand = new Hand(key);
    if (key) this.hand.update(view.hand, { leaving: this.leaving, undone });
    const { cards } = this.hand;
    this.drawn = view.drawn ? (this.drawn ?? cards.findLast((held) => held.code === view.drawn)) : undefined;
    this.selected = this.selected.filter((held) => cards.includes(held));
    const gone = this.laying?.boxes.some((box) => box.cards.some((held) => !cards.includes(held)));
    if (gone || this.down || this.covered || view.to_move === null) this.laying = null;
    this.aiming &&= this.myTurn;
  }

  /** @param {string} verb */
  may(verb) {
    return this.legal.filter((move) => move.verb === verb);
  }

  /** @param {number} seat */
  name(seat) {
    return this.frame.seats[seat].name;
  }

  /** @param {number} number */
  phaseText(number) {
    return this.view.phase_list.find((/** @type {Phase} */ phase) => phase.number === number)?.text ?? "";
  }

  /** The targets that take the chosen cards now or, with none chosen, any card. */
  litTargets() {
    const codes = this.chosen.map((held) => held.code);
    if (this.aiming) return this.may("skip").map(destination);
    const box = this.nextBox < 0 ? [] : [`box ${this.nextBox}`];
    if (this.laying) return [...box, ...[...this.may("draw"), ...this.may("take")].map(destination)];
    return this.legal.flatMap((move) => {
      if (!move.target) return [];
      if (!move.code) return [move.target];
      if (!codes.length) return move.verb === "hit" ? [move.target] : [];
      if (!codes.includes(move.code)) return [];
      if (move.verb === "hit") return [destination(move)];
      if (codes.length > 1) return [];
      return move.verb === "skip" && this.dragged.length ? [move.target, "discard"] : ["discard"];
    });
  }

  /** What to do next, in a sentence or two. */
  prompt() {
    const { view, laying, selected } = this;
    if (view.to_move === null) return view.round ? "" : "Ready when you are.";
    if (this.aiming) return "Who loses a turn? Tap a player.";
    if (laying && this.nextBox >= 0) {
      return `Select your ${laying.phase.groups[this.nextBox].text}, then tap the marked box.`;
    }
    if (!this.myTurn) return `Waiting for ${this.name(view.to_move)}…`;
    if (view.stage === "draw") {
      return this.may("take").length ? "Your turn. Draw, or take the discard." : "Your turn. Draw a card.";
    }
    if (laying) return "Lay it down, or tap a box to change it.";
    const hits = this.may("hit");
    const fits = hits.filter((move) => selected.some((held) => held.code === move.code));
    if (fits.some((move) => move.end)) return "Tap a lit pile. On a run, tap the end that you want.";
    if (fits.length) return "Tap a lit pile to hit.";
    if (selected.length === 1) return "Tap the discard pile to end your turn.";
    if (this.may("lay").length) return "You can lay your phase!";
    return hits.length ? "You can hit the marked cards. Then discard." : "Choose a card to discard.";
  }
}
