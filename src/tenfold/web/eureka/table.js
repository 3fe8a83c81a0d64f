// Eureka's table: holds what is on screen, takes input, and shows each move.

import { confetti } from "../game/confetti.js";
import { isPerson } from "../game/games.js";
import { button } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { wait } from "../ui/motion.js";
import { announce } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import {
  confirmActions,
  dares,
  finalActions,
  nextActions,
  spokenGuess,
  turnActions,
  typedGuess,
} from "./actions.js";
import { caption, ending, ownUp, prompt, suspense, verdict, whoseTurn } from "./captions.js";
import { choices, dice } from "./dice.js";
import { pressKey } from "./keys.js";
import { chase, recordsToBeat } from "./record.js";
import { scores } from "./scores.js";
import { finished } from "./view.js";
import { house } from "./windows.js";
import { openWords } from "./words.js";

/** @import { Frame, Step } from "../net/api.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Best } from "./record.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {{text: string, window?: number}} Advice Words in a bubble, and a window to point at.
 *
 * @typedef {object} Guide A teacher at the table.
 * @property {(view: View) => Advice} advise
 * @property {HTMLElement} tool In place of Hint and Words.
 * @property {(view: View) => {says: Child, actions: Child}} ending
 */

await Promise.all(
  ["table", "actions", "house", "scores", "dice", "words"].map((name) =>
    loadStyles(`./${name}.css`, import.meta.url),
  ),
);

const THINKING_MS = 900;
const REVEAL_MS = 500;
/** How long a finished word stays up when the other player hurries on. */
const READING_MS = 2500;

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {Guide} [guide]
 */
export async function mount(root, session, guide) {
  return new EurekaTable(root, session, await recordsToBeat(session.frame), guide);
}

class EurekaTable {
  /** @type {View} */
  #view;
  /** Whether this device may move. */
  #mine = false;
  #rolling = false;
  /** How a guess is being made. @type {"typed" | "aloud" | null} */
  #guessing = null;
  /** A hint, or why a move was refused. @type {Advice | null} */
  #advice = null;
  /** The advice that screen readers last heard. @type {string | undefined} */
  #spoken;
  /** What the other player last did. */
  #recap = "";
  #finishedAt = 0;
  /** What the buttons were last drawn for. */
  #actionsFor = "";

  /** @type {import("./keys.js").Controls} */
  #controls = {
    open: (window) => void this.#open(window),
    move: (move) => void this.#move(move),
    guess: (way) => this.#guess(way),
    hint: () => this.#hint.isConnected && this.#hint.click(),
  };
  #house = house(this.#controls.open);
  #dice = dice();
  #says = h("div", { class: "eu-says", tabindex: -1 });
  #choices = h("div", { class: "eu-choices" });
  #actions = h("div", { class: "eu-actions" });
  #hint = button("Hint", () => this.#askHint(), { kind: "quiet", icon: "hint" });
  #session;
  #records;
  #guide;
  #scores;
  #element;

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {Best | null} records
   * @param {Guide} [guide]
   */
  constructor(root, session, records, guide) {
    this.#session = session;
    this.#records = records;
    this.#guide = guide;
    this.#view = session.frame.view;
    this.#scores = scores(session);
    const words = button("Words", () => openWords(session), { kind: "quiet", icon: "list" });
    this.#element = h(
      "div",
      { class: "eu" },
      this.#scores.element,
      this.#house.element,
      this.#dice.element,
      this.#says,
      this.#choices,
      this.#actions,
      h("div", { class: "eu-tools" }, guide?.tool ?? [session.frame.hints && this.#hint, words]),
    );
    fill(root, this.#element);
    session.onKey((event) => {
      // A key that is held down must not run on into the next decision.
      if (event.repeat && event.key !== "Tab") event.preventDefault();
      else if (this.#mine) pressKey(event, this.#view, Boolean(this.#guessing), this.#controls);
    });
    session.addEventListener("change", () => this.#scores.draw(this.#view, this.#record));
    if (this.#view.stage !== "over") announce(session.frame.log.slice(-2).join(" "));
  }

  get #record() {
    return chase(this.#records, this.#view);
  }

  /** @param {number} seat */
  #playsHere(seat) {
    const player = this.#session.frame.seats[seat];
    return player?.mine && !player.stand_in;
  }

  /** @param {Frame} frame */
  render(frame) {
    this.#show(frame.view, frame.legal.length > 0);
  }

  /** @param {Step} step */
  lead({ seat, move }) {
    const player = this.#session.frame.seats[seat];
    if (move === "next") return Math.max(0, this.#finishedAt + READING_MS - performance.now());
    return player && (!isPerson(player.kind) || player.stand_in) ? THINKING_MS : 0;
  }

  /** @param {Step} step */
  async step({ seat, move, says, view }) {
    const { seats } = this.#session.frame;
    const [verb] = move.split(" ");
    const theirs = !this.#playsHere(seat);
    const last = finished(view);
    if (theirs && last && verb === "guess") {
      this.#element.dataset.mode = "suspense";
      fill(this.#says, suspense(last, seats));
      sound("chime");
      await wait(THINKING_MS * 1.5);
    }
    this.#recap = theirs && verb === "open" ? says[0] : "";

    this.#rolling = view.roll !== this.#view.roll;
    const mine = view.to_move === null || this.#playsHere(view.to_move);
    this.#show(view, mine);
    if (this.#rolling) {
      sound("roll");
      await this.#dice.roll();
      this.#rolling = false;
      this.#draw();
      if (view.lapsed) sound("skip");
    } else if (last) this.#celebrate(view);
    else sound("open");
    // The windows take a moment to swing, and a second tap meanwhile must not answer the next question.
    if (view.stage !== "play") await wait(REVEAL_MS);
  }

  /** @param {View} view */
  #celebrate({ stage, last, winners, banks, wins }) {
    const { seats } = this.#session.frame;
    const right = last?.result === "right";
    const won = seats.length > 1 ? winners.some((seat) => seats[seat].mine) : banks[0] >= 0 && wins[0] > 0;
    const triumph = (stage === "over" && won) || this.#record?.justBeaten;
    this.#finishedAt = performance.now();
    if (right) this.#house.cheer();
    if (triumph) confetti(this.#element, () => h("i", { class: "eu-paper" }));
    if (this.#record?.justBeaten) announce("That is a new best.");
    sound(triumph ? "win" : stage === "over" ? "lose" : right ? "right" : "wrong");
  }

  /**
   * @param {View} view
   * @param {boolean} mine
   */
  #show(view, mine) {
    /** @param {View} each */
    const moment = (each) => `${each.roll} ${each.stage} ${each.opened}`;
    if (moment(view) !== moment(this.#view) || !mine) this.#guessing = this.#advice = null;
    this.#view = view;
    this.#mine = mine;
    this.#draw();
  }

  #draw() {
    // Until the dice land, nothing may give the roll away.
    const view = this.#rolling ? { ...this.#view, openings: [], can_pass: false } : this.#view;
    const playing = view.stage === "play" && !this.#rolling;
    const lesson = playing && !this.#guessing ? this.#guide?.advise(view) : null;
    const advice = playing ? (this.#advice ?? lesson) : null;
    if (advice && advice.text !== this.#spoken) announce(advice.text);
    this.#spoken = advice?.text;
    const state = { mine: this.#mine, marked: advice?.window };
    const mode = this.#guessing ?? view.stage;
    const hadFocus = this.#element.contains(document.activeElement);

    this.#session.setTitle(this.#guide ? "Learn Eureka" : title(view));
    this.#element.dataset.mode = mode;
    this.#scores.draw(view, this.#record);
    this.#house.draw(view, state);
    if (!this.#rolling) this.#dice.draw(view);
    fill(this.#choices, choices(view, state, this.#controls.open));
    fill(this.#says, this.#caption(view, advice));
    this.#hint.toggleAttribute("disabled", !this.#mine || view.stage !== "play");

    // Redrawing the buttons for nothing would empty a half-typed guess.
    const actionsFor = [mode, this.#mine, view.stake, view.word, this.#session.frame.seed];
    if (!this.#guessing) actionsFor.push(view.can_pass, view.guess_bankrupts);
    const changed = String(actionsFor) !== this.#actionsFor;
    this.#actionsFor = String(actionsFor);
    if (changed) fill(this.#actions, this.#buttons(view));
    const lost = document.activeElement === document.body;
    if (lost || (changed && hadFocus)) this.#focus();
  }

  #focus() {
    /** @type {HTMLElement} */
    const obvious = this.#actions.querySelector("[data-obvious]") ?? this.#says;
    obvious.focus({ preventScroll: true });
  }

  /**
   * @param {View} view
   * @param {Advice | null} [advice]
   * @returns {Child}
   */
  #caption(view, advice) {
    const { seats } = this.#session.frame;
    const last = finished(view);
    if (last && this.#guide) return this.#guide.ending(view).says;
    if (last && view.stage === "over") return ending(view, last, seats, this.#record);
    if (last) return verdict(last, seats, this.#record);
    if (view.stage === "confirm") return ownUp(view, seats);
    if (this.#guessing === "aloud") return caption("Say it out loud", "Then see the answer, and own up.");
    if (advice) return h("p", { class: "eu-bubble" }, advice.text);
    const idle =
      this.#mine || view.lapsed ? prompt(this.#view) : this.#recap || waitingFor(seats[view.to_move ?? 0]);
    const told = this.#guessing ? "Case, accents and spaces don’t matter." : idle;
    const turn = seats.length > 1 && whoseTurn(seats, view.to_move ?? 0);
    return [turn, h("p", null, this.#rolling ? "Rolling…" : told)];
  }

  /**
   * @param {View} view
   * @returns {Child}
   */
  #buttons(view) {
    const { move, guess } = this.#controls;
    const cancel = () => guess(null);
    if (this.#guessing === "typed") return typedGuess(view, (text) => move(`guess ${text}`), cancel);
    if (this.#guessing === "aloud") return spokenGuess(view, () => move("reveal"), cancel);
    if (view.stage === "play") return turnActions(view, this.#mine, this.#controls);
    if (view.stage === "confirm") return confirmActions(view, this.#mine, move);
    if (view.stage === "next") return nextActions(this.#session, move);
    return this.#guide?.ending(view).actions ?? finalActions(view, this.#session);
  }

  /** @param {"typed" | "aloud" | null} way */
  #guess(way) {
    this.#guessing = way;
    this.#advice = null;
    this.#draw();
    this.#focus();
  }

  /** @param {number} window */
  async #open(window) {
    const view = this.#view;
    if (!this.#mine || this.#session.busy || view.stage !== "play") return;
    const opening = view.openings.find((each) => each.window === window);
    if (!opening) this.#house.refuse(window);
    else if (!(await dares(opening, view)) || view !== this.#view) return;
    this.#move(`open ${window}`);
  }

  /** @param {string} move */
  #move(move) {
    if (move === "next") this.#finishedAt = -READING_MS;
    return this.#session.move(move, (text) => {
      sound("wrong");
      this.#advise({ text });
    });
  }

  async #askHint() {
    const view = this.#view;
    if (this.#session.busy) return;
    const { move, reason } = await this.#session.call("hint");
    if (view !== this.#view) return;
    const [verb, window] = move.split(" ");
    sound("tick");
    this.#advise({ text: reason, window: verb === "open" ? Number(window) : undefined });
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.#advice = advice;
    this.#spoken = undefined;
    this.#draw();
  }
}

/** @param {View} view */
function title({ daily, word, match }) {
  if (!match) return `Eureka · Word ${word}`;
  return `${daily ? "Daily ·" : "Word"} ${word} of ${match}`;
}

/** @param {import("../net/api.js").Seat} player */
function waitingFor({ kind, stand_in }) {
  return isPerson(kind) && !stand_in ? "Waiting for their move…" : "Thinking…";
}
