// What both word tables do: hold what is on screen, send moves, take keys, and write the note.

import { isPerson } from "../game/games.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { announce, complain } from "../ui/notices.js";
import { para } from "../ui/parts.js";
import { sound } from "../ui/sound.js";
import { guessForm } from "./guess.js";
import { beginsGuess, keepAboveKeyboard, rescueFocus } from "./keyboard.js";
import { isOpen } from "./view.js";

/** @import { Choice, Step } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Session, View } from "./view.js" */

/**
 * @typedef {{text: string, tone: "advice" | "refusal", choice?: Omit<Choice, "move">}} Notice Words, and a move to point at.
 *
 * @typedef {object} Game A game's own part of its table.
 * @property {() => void} draw
 * @property {(text: string) => unknown} send Given what was typed.
 * @property {() => void} [cancel] Puts back whatever is waiting for a target.
 * @property {(key: string) => (() => unknown) | undefined | false} keyAction While the word is open.
 */

/** How long a finished word stays up when somebody else hurries on. */
const READING_MS = 2500;

/** @template {View} V */
export class WordTable {
  /** What this device may do. @type {Choice[]} */
  choices = [];
  /** @type {Notice | undefined} */
  notice;
  /** What the last move did. */
  recap = "";
  element = h("div", { class: "words-table" });
  note = h("div", { class: "words-note", tabindex: -1 });
  hint = button(t("Hint"), () => this.#askHint(), { icon: "hint", "aria-keyshortcuts": "/" });

  #game;
  #announced = "";
  #endedAt = 0;
  /** This device's move that is on its way, and what was tapped meanwhile. @type {{text?: string, next?: () => void} | undefined} */
  #flight;

  /** @param {HTMLElement} root @param {Session<V>} session @param {Game} game */
  constructor(root, session, game) {
    this.session = session;
    this.view = session.frame.view;
    this.form = guessForm(game.send, () => this.dismiss());
    this.#game = game;
    fill(root, this.element);
    keepAboveKeyboard(this.element, root, session.signal);
    this.form.box.addEventListener("input", () => {
      if (this.notice?.tone === "refusal") this.update({ notice: undefined });
    });
    session.onKey((event) => this.#pressKey(event));
  }

  /** Whether people take turns at this device. */
  get shared() {
    return this.session.frame.seats.some(({ kind }) => kind === "local");
  }

  /** @param {{view?: V, choices?: Choice[], notice?: Notice, recap?: string}} [changes] */
  update(changes) {
    Object.assign(this, changes);
    this.element.dataset.stage = this.view.stage;
    this.hint.hidden = !this.session.frame.hints;
    this.hint.toggleAttribute("disabled", !this.choices.length);
    this.#game.draw();
    for (const each of this.element.querySelectorAll("[data-move]"))
      each.toggleAttribute("disabled", !this.find(each.getAttribute("data-move")));
  }

  /** @param {Child} words @param {Notice} [notice] It is shown in their place. */
  write(words, notice) {
    this.note.dataset.tone = notice?.tone ?? "";
    fill(this.note, para(notice?.text ?? words));
  }

  /** Tell a screen reader, unless it has just been told. @param {string | null} [news] */
  announce(news) {
    if (news && news !== this.#announced) announce(news);
    this.#announced = news ?? "";
  }

  /** @param {string | null} kind @param {number} [tile] */
  find(kind, tile) {
    return this.choices.find(
      (each) => each.kind === kind && (tile === undefined || each.target?.tile === tile),
    );
  }

  /** It is enabled while its kind of move is legal. @param {Child} label @param {string} kind @param {object} [options] */
  moveButton(label, kind, options) {
    return button(label, () => this.play(kind), { "data-move": kind, ...options });
  }

  /** @param {string} kind */
  play(kind) {
    if (this.session.busy) this.defer(() => this.play(kind));
    else this.move(this.find(kind));
  }

  /** @param {string} text @param {string} refusal What to say if a guess is not allowed now. */
  guess(text, refusal) {
    // Unlike a tap on a die or a window, a guess still holds after a new roll.
    const later = () => this.#game.send(text);
    if (this.#flight) return text !== this.#flight.text && this.defer(later, () => null);
    return this.find("guess") ? this.move(this.find("guess"), text) : this.#refuse(refusal);
  }

  /** @param {Choice | undefined} choice @param {string} [text] The word or letter that completes it. */
  async move(choice, text) {
    const { session } = this;
    if (!choice || session.busy) return;
    const { version } = session.frame;
    this.#flight = { text };
    const made = await session.move(text ? `${choice.move} ${text}` : choice.move, (why) =>
      this.#refuse(why),
    );
    const { next } = this.#flight;
    this.#flight = undefined;
    if (made && session.frame.version === version + 1) next?.();
  }

  /**
   * Keep a tap until the move in flight has landed. It lapses if that changes the turn, or the tap's target.
   * @param {() => void} act
   * @param {() => unknown} [target]
   */
  defer(act, target = () => [this.view.roll, this.view.stage]) {
    const aimedAt = () => String([this.view.word, this.view.to_move, target()]);
    const before = aimedAt();
    if (this.#flight) this.#flight.next = () => aimedAt() === before && act();
  }

  dismiss() {
    this.#game.cancel?.();
    this.update({ notice: undefined });
    this.note.focus();
  }

  /** How long to wait before a step. @param {Step<V>} step @param {number} thinkingMs For a computer's. */
  lead({ seat, did, stand_in }, thinkingMs) {
    const sitter = this.session.frame.seats[seat];
    if (!sitter || (sitter.mine && !stand_in)) return 0;
    if (did?.kind === "next") return Math.max(0, READING_MS - (performance.now() - this.#endedAt));
    return isPerson(sitter.kind) && !stand_in ? 0 : thinkingMs;
  }

  /** @param {Step<V>} step @param {string} recap */
  step({ view, did, seat }, recap) {
    const guessed = did?.kind === "guess" && this.session.frame.seats[seat].mine;
    // A half-typed guess is not for the next player's eyes.
    if (!isOpen(view) || guessed || (did?.kind === "pass" && this.shared)) this.form.box.value = "";
    if (!isOpen(view)) this.#endedAt = performance.now();
    this.update({ view, choices: [], notice: undefined, recap });
  }

  /** @param {{view: V, choices: Choice[]}} frame @param {HTMLElement} [focus] If no button is the obvious one. */
  render({ view, choices }, focus = this.note) {
    this.update({ view, choices });
    rescueFocus(this.element, focus);
  }

  /** @param {string} text */
  #refuse(text) {
    sound("wrong");
    this.#announced = "";
    this.update({ notice: { text, tone: "refusal" } });
  }

  async #askHint() {
    if (!this.session.frame.hints || !this.choices.length) return;
    const { view } = this;
    const advice = await this.session.call("hint").catch(complain);
    if (advice && view === this.view)
      this.update({ notice: { text: advice.reason, tone: "advice", choice: advice.choice } });
  }

  /** Letters are never short cuts in play, so a guess can simply be typed. @param {KeyboardEvent} event */
  #pressKey(event) {
    const { key, target } = event;
    const { stage } = this.view;
    const open = isOpen(this.view);
    if (open && beginsGuess(key)) return this.form.box.focus();
    const presses = key === " " || key === "Enter";
    // A spent window or die keeps the focus, but has no more use for these keys.
    const onButton = target instanceof Element && target.matches("button:not([aria-disabled=true]), a");
    if (event.repeat || (presses && onButton)) return;

    const own = open && this.#game.keyAction(key);
    if (own) own();
    else if (open && key === "/") this.#askHint();
    else if (open && key === "!") this.play("reveal");
    else if (key === "Escape" && this.notice) this.dismiss();
    else if (stage === "confirm" && /^[yn]$/i.test(key)) this.play(/y/i.test(key) ? "yes" : "no");
    else if (stage === "next" && presses) this.play("next");
    else return;
    event.preventDefault();
  }
}
