// What a player's taps, drops and keys mean.

import { cardName } from "../art/cards.js";
import { refusedWith } from "../net/refusal.js";
import { t } from "../ui/i18n.js";
import { shake } from "../ui/motion.js";
import { complain } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { picksUp, placeOf } from "./places.js";
import { mainAction, whyNot } from "./prompt.js";

/** @import { Session } from "../game/session.js" */
/** @import { Board } from "./board.js" */
/** @import { Cargo } from "./cargo.js" */
/** @import { Flights } from "./flights.js" */
/** @import { Held, Sorting } from "./hand.js" */
/** @import { State } from "./state.js" */
/** @import { Choice, Order } from "./types.js" */

export class Turn {
  /**
   * @param {Session} session
   * @param {Board} board
   * @param {Flights} flights
   */
  constructor(session, board, flights) {
    this.session = session;
    this.state = board.state;
    this.board = board;
    this.flights = flights;
  }

  /**
   * Redraw after the player has done something, and say what comes next.
   * @param {State["note"]} [note]
   */
  changed(note = null) {
    this.state.note = note;
    this.board.draw();
    this.board.speak();
  }

  /**
   * @param {string} text
   * @param {string} [place]
   */
  refuse(text, place = "") {
    sound("wrong");
    this.changed({ text, wrong: true });
    const element = this.board.place(place);
    if (element) shake(element);
  }

  /** @param {Held} held */
  select(held) {
    this.state.select(held);
    sound("tap");
    this.changed();
    return this.#judgeBoxes();
  }

  /** Back out of whatever is half done. Returns whether anything was. */
  cancel() {
    const any = this.state.cancel();
    if (any) this.changed();
    return any;
  }

  /**
   * Move a card one place along the hand.
   * @param {-1 | 1} by
   * @param {Held | null} [held]
   */
  nudge(by, held = this.state.selected) {
    const { loose, hand, covered } = this.state;
    if (covered) return;
    if (!held) return this.changed({ text: t("Choose a card first, and the arrows move it.") });
    if (!loose.includes(held)) return;
    const at = loose.indexOf(held) + by;
    if (!loose[at]) return;
    hand.move(held, loose[at]);
    sound("tick");
    this.board.draw();
    this.board.speak(
      t("{card}, place {place} of {count}.", {
        card: cardName(held.code),
        place: at + 1,
        count: loose.length,
      }),
    );
  }

  /** @param {Sorting} sorting */
  sort(sorting) {
    if (this.state.covered) return;
    this.state.hand.sort(sorting);
    sound("draw");
    this.board.draw();
    const { words, loose } = this.state;
    this.board.speak(words.sorted[sorting](loose.map((held) => cardName(held.code)).join(", ")));
  }

  /**
   * Tap a place, or drop a card on it.
   * @param {string} place
   * @param {Held | null} [given] A card that is dropped there, or played there by a key.
   */
  async use(place, given = null) {
    const { state } = this;
    const [kind, number] = place.split(" ");
    const order = state.position.orders.find(({ id }) => place === `order ${id}`);
    if (order) return this.study(order);
    if (kind === "box") return this.#fill(Number(number), given);
    if (kind === "action" || (kind === "stock" && state.may("deal").length)) return this.act();
    if (!this.ready()) return;
    if (given && !state.picked.includes(given)) state.selected = null;
    const held = given ?? state.selected;
    if (kind === "option") return this.#choose(state.options[Number(number)]);
    if (state.picked.length > 1) {
      if (kind === "pile") return this.#addPicked(place);
      state.selected = held;
      if (kind === "wharf")
        return this.refuse(t("Only one card is discarded. Tap again for this one."), place);
    }

    const pickUp = !given && state.choices.find((choice) => picksUp(choice) && placeOf(choice) === place);
    // A card left selected would be thrown away by a double tap on the wharf.
    if (pickUp) state.selected = null;
    if (pickUp) return this.play(pickUp);
    const plays = held ? state.playsOf(held, place) : [];
    if (plays.length === 1) return this.play(plays[0], held);
    if (plays.length && held) return this.#offer(plays, [held]);
    const fitting = !held && kind === "pile" && state.loose.find((each) => state.playsOf(each, place).length);
    if (!fitting) return this.refuse(whyNot(state, place, held), place);
    state.cargo = null;
    return this.select(fitting);
  }

  /**
   * Ask which of several moves is meant.
   * @param {Choice[]} options
   * @param {Held[]} picked The card that they play comes last.
   */
  #offer(options, picked) {
    Object.assign(this.state, { picked, options, cargo: null });
    this.changed();
    this.board.focus("option 0");
  }

  /** @param {Choice} option */
  async #choose(option) {
    const made = await this.play(option, this.state.selected);
    if (made && option.kind === "add") await this.#addPicked(placeOf(option));
  }

  /**
   * Put the chosen cards on a pile, one at a time, since each may make room for the next.
   * @param {string} place
   */
  async #addPicked(place) {
    const { state } = this;
    while (state.myTurn && state.selected) {
      const fitting = state.picked.filter((held) => state.playsOf(held, place).length);
      // A wild card goes last, or it might take a numbered card's place.
      const held = fitting.find(({ code }) => code.length > 1) ?? fitting.at(0);
      if (!held) return this.refuse(whyNot(state, place, state.selected), place);
      const plays = state.playsOf(held, place);
      if (plays.length > 1)
        return this.#offer(plays, [...state.picked.filter((each) => each !== held), held]);
      if (!(await this.play(plays[0], held))) return;
    }
  }

  /**
   * Propose the cards for an order that can be delivered. For any other, lift the cards that count.
   * @param {Order} order
   */
  study(order) {
    const { state } = this;
    sound("rope");
    if (state.delivery(order)) {
      state.propose(order);
      this.changed();
      return this.board.focus("action");
    }
    state.studied = state.studied === order.id ? null : order.id;
    Object.assign(state, { cargo: null, options: [] });
    this.changed(state.studied === null ? null : { text: state.words.describe(state, order) });
  }

  /** Do what the main button says. */
  async act() {
    const { state } = this;
    const [deal] = state.may("deal");
    if (deal) return this.play(deal);
    const does = mainAction(state)?.does;
    if (!this.ready()) return;
    if (does === "deliver") return this.#deliver();
    if (does === "addAll") return this.addAll();
    if (does === "load" && state.bestOrder) this.study(state.bestOrder);
  }

  async addAll() {
    if (!this.ready()) return;
    const moves = this.state.aids?.add_all ?? [];
    if (!moves.length) return this.refuse(this.state.words.refusals.nothingFits);
    for (const move of moves) if (!(await this.#send(move, "action"))) return;
  }

  async hint() {
    const { state } = this;
    if (!state.frame.hints || !this.ready()) return;
    const { version } = state.frame;
    this.changed({ text: t("Thinking…") });
    const answer = await this.session.call("hint").catch(complain);
    if (version !== state.frame.version || this.session.busy) return;
    if (!answer) return this.changed();
    const { reason, choice } = answer;
    Object.assign(state, { hint: { text: reason, choice }, selected: null, options: [], cargo: null });
    const order = state.position.orders.find(({ id }) => placeOf(choice) === `order ${id}`);
    if (order) state.propose(order, choice.groups);
    this.changed();
    this.board.focus(state.pointed.cards[0] ?? state.pointed.places[0]);
  }

  undo() {
    if (this.state.frame.can_undo) this.session.undo((reason) => this.refuse(reason));
  }

  /** Whether a move can be sent now. */
  ready() {
    const { state } = this;
    const { to_move } = state.position;
    if (this.session.busy || state.covered || to_move === null) return false;
    if (!state.myTurn) this.refuse(t("It’s {name}’s turn.", { name: state.names[to_move] }));
    return state.myTurn;
  }

  /**
   * @param {Choice} choice
   * @param {Held | null} [held] Which of two twins to play.
   */
  async play(choice, held = null) {
    if (this.session.busy) return false;
    this.flights.anticipate(choice, held);
    const made = await this.#send(choice.move, placeOf(choice), held ? [held] : []);
    this.flights.answered();
    return made;
  }

  /**
   * @param {string} move
   * @param {string} place
   * @param {Held[]} [leaving]
   */
  #send(move, place, leaving = []) {
    Object.assign(this.state, { leaving, pressed: place, options: [] });
    this.board.draw();
    return this.session.move(move, (reason) => this.refuse(reason, place));
  }

  /**
   * @param {number} box
   * @param {Held | null} dropped
   */
  #fill(box, dropped) {
    const { cargo, selected } = this.state;
    const held = dropped ?? selected;
    if (!cargo) return;
    cargo.aim(box);
    this.state.selected = held && !cargo.put(held, box) ? held : null;
    this.changed();
    return this.#judgeBoxes();
  }

  /** @returns {Promise<void>} */
  async #judgeBoxes() {
    const { cargo, hand } = this.state;
    const at = cargo?.boxes.findIndex((_, each) => cargo.awaitsVerdict(each)) ?? -1;
    if (!cargo || at < 0) return;
    const [box, cards] = [cargo.boxes[at], cargo.groups[at]];
    const question = { question: "group", box: at, cards: cards.map((held) => held.code) };
    const answer = await this.#ask(cargo.order, question);
    if (this.state.cargo !== cargo || cargo.boxes[at] !== box) return;
    if (answer.fault) box.fault = answer.fault;
    else Object.assign(box, { slots: hand.find(answer.cards ?? [], cards), good: true });
    sound(box.good ? "chime" : "wrong");
    this.changed();
    // The next box may have been filled while this one was being judged.
    if (!cargo.ready) return this.#judgeBoxes();
    this.board.focus("action");
    if (!cargo.order.miles) return;
    const boxes = [...cargo.boxes];
    const { miles = 0 } = await this.#askDelivery(cargo);
    if (boxes.some((each, place) => each !== cargo.boxes[place])) return;
    cargo.miles = miles;
    if (this.state.cargo === cargo) this.changed();
  }

  /** @param {Cargo} cargo */
  #askDelivery({ order, groups }) {
    const codes = groups.map((group) => group.map((held) => held.code));
    return this.#ask(order, { question: "delivery", groups: codes });
  }

  async #deliver() {
    const { cargo } = this.state;
    if (!cargo) return;
    const { move, fault = "" } = await this.#askDelivery(cargo);
    if (this.state.cargo !== cargo || this.session.busy) return;
    if (move) await this.#send(move, "action", cargo.cards);
    else this.refuse(fault, "action");
  }

  /**
   * @param {Order} order
   * @param {Record<string, unknown>} question
   * @returns {Promise<{cards?: string[], move?: string, miles?: number, fault?: string}>}
   */
  async #ask(order, question) {
    try {
      return await this.session.call("ask", { question: { ...question, order: order.id } });
    } catch (error) {
      if (refusedWith(error, 422)) return { fault: error.message };
      complain(error);
      return { fault: t("That couldn’t be checked. Try again.") };
    }
  }
}
