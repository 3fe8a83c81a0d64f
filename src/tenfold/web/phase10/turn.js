// What a player's taps, drops and keys mean. A move that may be wrong is sent anyway: the game says why.

import { shake } from "../ui/motion.js";
import { complain } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { cardName } from "./card.js";
import { destination, readMove } from "./moves.js";
import { PhaseMode } from "./phase-mode.js";

/** @import { Session } from "../game/session.js" */
/** @import { Board } from "./board.js" */
/** @import { Flights } from "./flights.js" */
/** @import { Held, Sorting } from "./hand.js" */
/** @import { Note, State } from "./state.js" */

export class Turn {
  /**
   * @param {Session} session
   * @param {State} state
   * @param {Board} board
   * @param {Flights} flights
   */
  constructor(session, state, board, flights) {
    this.flights = flights;
    this.session = session;
    this.state = state;
    this.board = board;
    this.phaseMode = new PhaseMode(this);
  }

  /**
   * Redraw after the player has done something, and say what comes next.
   * @param {Note | null} [note]
   */
  changed(note = null) {
    this.state.note = note;
    this.board.draw();
    this.board.speak();
  }

  /**
   * @param {string} text
   * @param {string} [target]
   */
  refuse(text, target) {
    sound("wrong");
    this.changed({ text, tone: "wrong" });
    const element = target && this.board.target(target);
    if (element) shake(element);
  }

  /** @param {Held} held */
  select(held) {
    const { state } = this;
    // Until there is something to do with several cards, a tap on another card is a change of mind.
    const several = state.laying || (state.down && !state.aiming && state.may("hit").length);
    if (state.selected.includes(held)) state.selected = state.selected.filter((each) => each !== held);
    else state.selected = several ? [...state.selected, held] : [held];
    state.aiming = false;
    sound("tap");
    this.changed(state.note?.tone === "hint" ? state.note : null);
  }

  /** Back out of whatever is half done. Returns whether anything was. */
  cancel() {
    const { state } = this;
    if (state.selected.length) state.selected = [];
    else if (state.laying) state.laying = null;
    else return false;
    state.aiming = false;
    this.changed();
    return true;
  }

  /**
   * Move a card one place (U4).
   * @param {-1 | 1} by
   * @param {Held | undefined} [held]
   */
  nudge(by, held = this.state.selected.at(-1)) {
    if (!held) return this.changed({ text: "Select a card, and the arrows move it." });
    const { loose } = this.state;
    const place = loose.indexOf(held) + by;
    if (!loose[place]) return;
    this.state.hand.move(held, loose[place]);
    sound("tick");
    this.board.draw();
    this.board.speak(`${cardName(held.code)}, place ${place + 1} of ${loose.length}.`);
  }

  /** @param {Sorting} sorting */
  sort(sorting) {
    if (this.state.covered) return;
    this.state.hand.sort(sorting);
    sound("draw");
    this.board.draw();
    this.board.speak(`Sorted: ${this.state.loose.map((held) => cardName(held.code)).join(", ")}.`);
  }

  /**
   * Play on a target.
   * @param {string} target
   * @param {Held[]} [cards]
   * @param {boolean} [dropped]
   */
  async use(target, cards = this.state.selected, dropped = false) {
    const { state } = this;
    const [kind, place, end] = target.split(" ");
    if (kind === "box") return this.phaseMode.fill(Number(place), cards, dropped);
    if (kind === "stock" && state.may("deal").length) return this.deal();
    if (!this.ready()) return;
    if (kind === "stock") return this.pickUp("draw", target);
    if (kind === "discard" && state.view.stage === "draw" && !dropped) return this.pickUp("take", target);
    if (kind === "pile") return cards.length ? this.#hit(place, cards, end) : this.#offer(target);
    if (kind === "seat" && cards[0]?.code !== "S") return this.changed({ text: "Select your Skip first." });
    if (!cards.length) return this.changed({ text: "Select a card first, then tap the discard pile." });
    if (cards.length > 1) return this.refuse("Discard just one card.", target);
    return kind === "seat" ? this.send(`skip ${place}`, "discard", cards) : this.#discard(cards[0]);
  }

  async deal() {
    if (this.state.may("deal").length) await this.send("deal", "stock");
  }

  async hint() {
    const { state } = this;
    if (!state.frame.hints || !this.ready()) return;
    const { version } = state.frame;
    this.changed({ text: "Thinking…", tone: "hint" });
    const answer = await this.session.call("hint").catch(complain);
    if (version !== state.frame.version || this.session.busy) return;
    if (!answer) return this.changed();
    const move = readMove(answer.move);
    Object.assign(state, { selected: [], aiming: false, laying: null });
    if (move.groups) this.phaseMode.stage(move.phase, move.groups);
    const cards = state.hand.find(move.code ? [move.code] : []);
    const targets = move.groups ? ["action"] : [move.target ?? "", destination(move)];
    if (move.verb === "skip") targets.push("discard");
    this.changed({ text: answer.reason, tone: "hint", cards, targets });
    // So that the next key, such as X, plays the card that is meant.
    if (cards[0]) this.board.focus(cards[0]);
    this.board.speak(`Hint: ${move.verb} ${move.code ? cardName(move.code) : ""}. ${answer.reason}`);
  }

  /** Whether a move can be sent now. */
  ready() {
    const { state } = this;
    if (this.session.busy || state.covered || state.view.to_move === null) return false;
    if (!state.myTurn) this.refuse(`It’s ${state.name(state.view.to_move)}’s turn.`);
    return state.myTurn;
  }

  /**
   * @param {string} move
   * @param {string} target
   * @param {Held[]} [cards]
   */
  async send(move, target, cards = []) {
    const { state, board } = this;
    Object.assign(state, { leaving: cards, pressed: target, aiming: false });
    board.draw();
    const sure = cards.length <= 1 && state.legal.some(({ text }) => text === move);
    if (sure) this.flights.anticipate(move, target, cards[0]);
    const made = await this.session.move(move, (reason) => this.refuse(reason, target));
    this.flights.answered();
    return made;
  }

  /**
   * @param {string} move
   * @param {string} target
   */
  pickUp(move, target) {
    // A card left selected would be thrown away by a double tap on the discard pile.
    if (!this.state.laying) this.state.selected = [];
    return this.send(move, target);
  }

  /** @param {Held} held */
  async #discard(held) {
    const { state } = this;
    const skips = held.code === "S" ? state.may("skip") : [];
    if (!skips.length) return this.send(`discard ${held.code}`, "discard", [held]);
    if (skips.length === 1 && (state.aiming || state.view.rules.skips === "next")) {
      return this.send(skips[0].text, "discard", [held]);
    }
    Object.assign(state, { selected: [held], aiming: true });
    this.changed();
    this.board.focus(destination(skips[0]));
  }

  /**
   * Hit cards one at a time, in an order that the game accepts. Numbers go before Wilds, which fit anywhere.
   * @param {string} place
   * @param {Held[]} cards
   * @param {string} [end]
   */
  async #hit(place, cards, end) {
    const { state } = this;
    const target = `pile ${place}`;
    const [seat, pile] = place.split(".").map(Number);
    let left = cards.toSorted((a, b) => Number(a.code === "W") - Number(b.code === "W"));
    while (left.length && state.myTurn) {
      const hits = state.may("hit").filter((move) => move.target === target);
      const held = left.find(({ code }) => hits.some((move) => move.code === code)) ?? left[0];
      const ways = hits.filter((move) => move.code === held.code);
      // A Wild that is picked with a number beyond one end is meant to reach that number.
      const { low, high } = state.view.pile_labels[seat][pile];
      const number = Number(left[0].code.slice(1) || Number.NaN);
      const meant = number < low ? "low" : number > high ? "high" : end;
      const move = ways.length > 1 ? ways.find((way) => way.end === meant) : ways[0];
      if (ways.length && !move) {
        state.selected = left;
        this.changed({ text: "Which end of the run?" });
        return this.board.focus(`${target} low`);
      }
      if (!(await this.send(move?.text ?? `hit ${held.code} ${place}`, target, [held]))) return;
      left = left.filter((each) => each !== held);
    }
  }

  /**
   * A tap on a pile with nothing selected picks out the cards that fit it, sparing the Wilds if it can.
   * @param {string} target
   */
  #offer(target) {
    const { state } = this;
    const codes = state.may("hit").flatMap((move) => (move.target === target ? [move.code] : []));
    const fitting = state.loose.filter((held) => codes.includes(held.code));
    const numbered = fitting.filter((held) => held.code !== "W");
    state.selected = numbered.length ? numbered : fitting.slice(0, 1);
    sound("tap");
    this.changed(fitting.length ? null : { text: "You can’t hit on that pile now." });
  }
}
