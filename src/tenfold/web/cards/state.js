// All that the table shows, and what follows from it. Nothing here touches the page, or knows a rule:
// what can be done is whatever the game lists in `choices`.

import { Cargo } from "./cargo.js";
import { Hand } from "./hand.js";
import { DuckOutfits } from "./outfits.js";
import { cardPlayed, picksUp, placeOf } from "./places.js";

/** @import { Held } from "./hand.js" */
/** @import { Advice, Aids, Choice, Frame, GameTable, Order, Position } from "./types.js" */
/** @typedef {"calm" | "thinking" | "happy" | "sad" | "sly"} Mood */

export class State {
  /** What may be done now: nothing while steps play. @type {Choice[]} */
  choices = [];
  /** How near the hand is to each order. It lags while steps play. @type {Aids | null} */
  aids = null;
  duckOutfits = new DuckOutfits();
  /** The chosen cards, latest last. Several may be chosen only to go on a pile. @type {Held[]} */
  picked = [];
  /** The card under a dragging pointer. @type {Held | null} */
  dragged = null;
  /** The card that came in this turn. @type {Held | undefined} */
  drawn;
  /** The cards of the move that is on its way. @type {Held[]} */
  leaving = [];
  /** The place that was just tapped, until the answer comes. */
  pressed = "";
  /** The id of the order whose cards are lifted. @type {number | null} */
  studied = null;
  /** @type {Cargo | null} */
  cargo = null;
  /** Moves that a tap could equally mean, such as the two ends of a run. @type {Choice[]} */
  options = [];
  /** Words in place of the prompt, until the next tap. @type {{text: string, wrong?: boolean} | null} */
  note = null;
  /** It stays until a move is made. @type {Advice | null} */
  hint = null;
  /** A guided hand's advice. @type {((state: State) => Advice | null) | null} */
  guide = null;
  /** Whether the player has sent the guide away. */
  unguided = false;
  /** On a shared device, the seat whose player has uncovered their cards. @type {number | null} */
  uncovered = null;
  /** The seat whose step is being shown. @type {number | null} */
  acting = null;
  /** When another seat's move was last shown, on the page's clock. */
  othersShownAt = 0;
  /** The log of the hand as far as the steps have got. @type {string[]} */
  log = [];
  /** Each seat's face, where it is not calm. @type {Map<number, Mood>} */
  moods = new Map();
  /** What a rival is saying. @type {{seat: number, text: string} | null} */
  remark = null;
  /** The card that each seat took from a wharf in its last turn. @type {Map<number, string>} */
  taken = new Map();

  /**
   * @param {Frame} frame
   * @param {Position} position
   * @param {GameTable} game
   */
  constructor(frame, position, game) {
    this.game = game;
    this.hand = new Hand("", game.sorting);
    this.frame = frame;
    /** The frame's or, while steps play, the last step's. */
    this.position = position;
    /** The seat at the near side of the table. */
    this.seat = frame.seat;
  }

  /** @returns {Held | null} */
  get selected() {
    return this.picked.at(-1) ?? null;
  }

  set selected(held) {
    this.picked = held ? [held] : [];
  }

  get words() {
    return this.game.words;
  }

  get names() {
    return this.frame.seats.map((seat) => seat.name);
  }

  /** Whether the hand must stay off the page, as between turns on a shared device. A watcher has none. */
  get covered() {
    if (this.frame.watching) return true;
    return this.frame.seats.filter((seat) => seat.mine).length > 1 && this.uncovered !== this.position.seat;
  }

  get myTurn() {
    return !this.covered && this.position.to_move === this.seat && (this.acting ?? this.seat) === this.seat;
  }

  get delivered() {
    return this.position.players[this.seat].delivered !== null;
  }

  /** The cards in the hand, less those of a delivery that is being put together. */
  get loose() {
    const boxed = this.cargo?.cards ?? [];
    return this.hand.cards.filter((held) => !boxed.includes(held));
  }

  /** The cards that count towards the order that is being studied. */
  get lifted() {
    if (this.studied === null || this.cargo) return [];
    return this.hand.find(this.nearness(this.studied)?.cards ?? []);
  }

  /** A hint stands aside while the boxes hold anything but its own delivery. */
  get advice() {
    const { hint, cargo } = this;
    if (hint) return !cargo || cargo.holds(hint.choice) ? hint : null;
    return (this.choices.length && !this.unguided ? this.guide?.(this) : null) ?? null;
  }

  /**
   * Take in a position, and drop whatever it has overtaken.
   * @param {Position} position
   * @param {boolean} [undone]
   */
  show(position, undone = false) {
    const newHand = position.round !== this.position.round;
    if (position.seat !== this.uncovered || position.to_move === null || newHand) this.uncovered = null;
    if (newHand) this.taken.clear();
    this.position = position;
    const key = this.covered ? "" : `${this.frame.id} ${position.seat} ${position.round}`;
    if (key !== this.hand.key) {
      this.hand = new Hand(key, this.game.sorting);
      this.aids = this.studied = null;
    }
    if (key) this.hand.update(position.hand, { leaving: this.leaving, undone });
    const { cards } = this.hand;
    this.duckOutfits.update(cards, position);
    const { drawn } = position;
    this.drawn = drawn ? (this.drawn ?? cards.findLast((held) => held.code === drawn)) : undefined;
    this.picked = this.picked.filter((held) => cards.includes(held));
    if (this.delivered || position.result) this.studied = null;
    if (this.delivered || !this.myTurn || this.cargo?.cards.some((held) => !cards.includes(held))) {
      this.cargo = null;
    }
  }

  /**
   * Take in a frame once its steps have been shown, and be ready for input.
   * @param {Frame} frame
   * @param {Position} position
   */
  settle(frame, position) {
    Object.assign(this, { frame, seat: frame.seat, acting: null, pressed: "", options: [], log: frame.log });
    this.show(position);
    this.leaving = [];
    this.choices = this.covered && position.to_move !== null ? [] : frame.choices;
    this.aids = this.covered ? null : frame.aids;
    if (!this.note?.wrong) this.note = null;
  }

  /** @param {string} kind */
  may(kind) {
    return this.choices.filter((choice) => choice.kind === kind);
  }

  /**
   * The moves that play a card: anywhere, or on one place.
   * @param {Held} held
   * @param {string} [place]
   */
  playsOf(held, place) {
    const plays = this.choices.filter((choice) => cardPlayed(choice) === held.code);
    return plays.filter((choice) => !place || placeOf(choice) === place);
  }

  /** @param {Held} held */
  fits(held) {
    return this.playsOf(held).some(({ kind }) => kind === "add");
  }

  /** @param {number} order */
  nearness(order) {
    const near = this.aids?.orders[order];
    return this.delivered || this.position.to_move === null || near?.open === false ? undefined : near;
  }

  /**
   * The delivery to propose for an order: the hint's, or else the game's.
   * @param {Order} order
   * @returns {Choice | undefined}
   */
  delivery({ id }) {
    const listed = this.may("deliver").find((choice) => choice.target?.order === id);
    if (!listed) return;
    const hinted = this.hint?.choice;
    if (hinted?.target?.order === id) return hinted;
    const near = this.nearness(id);
    return near?.groups ? { ...listed, groups: near.groups, miles: near.miles } : listed;
  }

  /**
   * What an order pays, with any bonus that the cards for it would earn.
   * @param {Order} order
   */
  pay(order) {
    return this.delivery(order)?.miles ?? this.nearness(order.id)?.miles ?? order.miles;
  }

  /** The order to offer, of those that can be delivered: the hint's, the one being studied, or the heaviest. */
  get bestOrder() {
    const ready = this.position.orders.filter((order) => this.delivery(order));
    const wanted = this.hint?.choice?.target?.order ?? this.studied;
    return ready.find((order) => order.id === wanted) ?? ready.at(-1);
  }

  /**
   * Fill an order's boxes, for the player to change or deliver.
   * @param {Order} order
   * @param {string[][]} [groups]
   */
  propose(order, groups = this.delivery(order)?.groups ?? []) {
    const cards = this.hand.find(groups.flat());
    const boxes = groups.map((group) => cards.splice(0, group.length));
    Object.assign(this, { cargo: new Cargo(order, boxes, this.pay(order)), selected: null, options: [] });
  }

  /**
   * A tap on a card: in the hand, or in a box.
   * @param {Held} held
   */
  select(held) {
    const { cargo, selected, picked } = this;
    this.options = [];
    this.selected = null;
    if (cargo?.cards.includes(held)) cargo.swap(held, selected);
    else if (picked.includes(held)) this.picked = picked.filter((each) => each !== held);
    else if (!cargo?.put(held))
      this.picked = picked.some((each) => this.fits(each)) ? [...picked, held] : [held];
  }

  /** Back out of one thing that is half done. Returns whether there was any. */
  cancel() {
    if (this.selected || this.options.length) Object.assign(this, { selected: null, options: [] });
    else if (this.cargo) this.cargo = null;
    else if (this.studied !== null) this.studied = null;
    else return false;
    return true;
  }

  /** The places that take the chosen card now or, with none chosen, that a tap would use. */
  get lit() {
    const { cargo, options } = this;
    const chosen = this.dragged ? [this.dragged] : this.picked;
    if (options.length) return options.map((_, at) => `option ${at}`);
    if (cargo) return cargo.next < 0 ? [] : [`box ${cargo.next}`];
    const open = this.choices.filter(
      (choice) => picksUp(choice) || (!chosen.length && choice.kind === "add"),
    );
    const plays = chosen.flatMap((held) => this.playsOf(held));
    return [
      ...new Set([...open, ...plays.filter(({ kind }) => chosen.length < 2 || kind === "add")].map(placeOf)),
    ];
  }

  /** What the advice points at, given how much of its move has been made. */
  get pointed() {
    const { choice, places = [] } = this.advice ?? {};
    if (!choice) return { cards: [], places };
    if (choice.kind === "deliver" && this.cargo?.order.id === choice.target?.order) {
      return { cards: [], places: ["action"] };
    }
    const option = this.options.findIndex(({ move }) => move === choice.move);
    const code = cardPlayed(choice);
    const among = this.selected ? [this.selected, ...this.loose] : this.loose;
    return {
      cards: code ? this.hand.find([code], among) : [],
      places: [...places, option < 0 ? placeOf(choice) : `option ${option}`],
    };
  }
}
