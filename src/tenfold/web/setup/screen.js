// What the card games' set-up screens share. The rules are judged and worded by `describe`; this collects them.

import { draftSetup, keepDraft, startGame } from "../game/games.js";
import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { attempt, button, errorLine, iconButton, stepper, toggle } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { reason, toast } from "../ui/notices.js";
import { page } from "../ui/page.js";
import { buttonRow, columns, panel, stack, subline } from "../ui/parts.js";
import { playerCount, seatPicker } from "../ui/seats.js";
import { share } from "../ui/share.js";
import { handicaps } from "./handicaps.js";

/** @import { Setup } from "../game/games.js" */
/** @import { Game } from "../games/index.js" */
/** @import { Route } from "../main.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {Setup["options"]} Options
 *
 * @typedef {object} Described What every game's `describe` answers.
 * @property {Options} options Tidied.
 * @property {Options} defaults Of every option that does not fix the deal.
 * @property {Record<string, [number, number]>} limits
 * @property {import("./groups.js").GroupRules} groups
 */

loadStyles("./setup.css", import.meta.url);

/**
 * A set-up being edited. It fires "change" after every edit, and before that "replace" when its controls
 * must be drawn afresh.
 * @template {Described} D
 */
export class Draft extends EventTarget {
  #problem = errorLine();
  #undo = h("div", { class: "setup-undo", role: "status" });
  #asked = 0;

  /**
   * @param {Game} game
   * @param {Route} route
   * @param {string} seatOption The option with a value for each seat. It belongs to the people at one table,
   *   so it is neither described nor shared.
   */
  constructor(game, route, seatOption) {
    super();
    this.game = game;
    this.route = route;
    this.seatOption = seatOption;
    this.setup = draftSetup(game, route.query);
    /** The answer for the latest options that could be played. It is there after {@link load}. */
    this.described = /** @type {D} */ ({});
  }

  get options() {
    return this.setup.options;
  }

  async load() {
    const first = await this.describe(this.options).catch((error) => {
      if (!refusedWith(error, 422)) throw error;
      toast(t("Your last rules can’t be used. {reason}", { reason: error.message }));
      this.setup.options = {};
      return this.describe({});
    });
    this.route.signal.throwIfAborted();
    this.#take(first, this.options);
  }

  /** @type {(options: Options, more?: object) => Promise<D>} */
  describe(options, more) {
    const question = { options: { ...options, [this.seatOption]: undefined }, ...more };
    return call("describe", { game: this.setup.game, question });
  }

  /** One control's change. @param {Options} changes */
  async change(changes) {
    this.setup.options = this.#unusual({ ...this.options, ...changes });
    // Undoing an earlier step would now take this one with it.
    fill(this.#undo);
    this.#keep();
    const mine = ++this.#asked;
    try {
      const answer = await this.describe(this.options);
      if (mine !== this.#asked) return;
      this.#take(answer, this.options);
      this.#keep();
    } catch (error) {
      if (mine === this.#asked) fill(this.#problem, reason(error));
    }
  }

  /**
   * A change that overwrites something. It rejects, changing nothing, if the rules can't be played.
   * @param {Options} options
   * @param {string} [news] With this, an undo is offered.
   */
  async replace(options, news) {
    const before = this.options;
    this.#take(await this.describe(options), options);
    this.#asked++;
    const back = button(t("Undo"), () => this.replace(before), { kind: "small", icon: "undo" });
    const dismiss = iconButton("close", t("Dismiss"), () => fill(this.#undo));
    fill(this.#undo, news && [h("span", null, news), back, dismiss]);
    this.dispatchEvent(new Event("replace"));
    this.#keep();
    if (news && document.activeElement === document.body) back.focus({ preventScroll: true });
  }

  /** A switch for one option. @type {(name: string, label: string, note: string) => HTMLElement} */
  toggle(name, label, note) {
    return toggle(label, this.options[name] ?? false, (on) => this.change({ [name]: on }), note);
  }

  /** @type {(name: string, label: string, value?: number) => HTMLElement} */
  stepper(name, label, value = this.options[name] ?? this.described.defaults[name]) {
    const [min, max] = this.described.limits[name];
    return stepper(label, { min, max, value }, (value) => this.change({ [name]: value }));
  }

  /**
   * A section that opens, with a `note` that is kept current.
   * @type {(title: string, note: () => string, content: Child) => HTMLDetailsElement}
   */
  fold(title, note, content) {
    const noted = subline();
    this.addEventListener("change", () => fill(noted, note()));
    const summary = h("summary", null, h("strong", null, title), noted, icon("down"));
    return h("details", { class: "setup-fold" }, summary, content);
  }

  /**
   * The fold of house rules, with head starts and the buttons that put the rules back and share them.
   * @param {Element} controls
   * @param {Parameters<typeof handicaps>[1]} starts
   * @param {string[]} kept The options that are not house rules.
   */
  houseRules(controls, starts, kept) {
    const note = () => {
      const changes = Object.keys(this.options).filter((name) => !kept.includes(name)).length;
      return changes ? tn("{n} change", "{n} changes", changes) : tc("rules", "Standard");
    };
    const standard = () =>
      this.replace(
        Object.fromEntries(kept.map((name) => [name, this.options[name]])),
        t("The rules are standard again."),
      );
    const link = () => {
      const rules = JSON.stringify({ ...this.options, [this.seatOption]: undefined });
      const address = `#/new/${this.setup.game}?${new URLSearchParams({ rules })}`;
      return share(new URL(address, document.baseURI).href, t("A link to these rules is copied."));
    };
    const tools = buttonRow(
      button(t("Standard rules"), standard, { kind: "small" }),
      button(t("Share rules"), link, { kind: "small", icon: "share" }),
    );
    return this.fold(t("House rules"), note, stack(controls, handicaps(this, starts), tools));
  }

  /**
   * Fill the screen, and then take up any rules that its address carries.
   * @param {HTMLElement} root
   * @param {{title: string, main: Child, folds: Child, styles?: boolean}} rules The game's own panel. The number of players
   *   goes between its main choices and its folds. `styles` says how each rival plays.
   */
  async show(root, { title, main, folds, styles }) {
    const { setup } = this;
    const [min, max] = this.described.limits.players;
    const [count, seats] = [h("div"), h("div")];
    /** @param {() => void} redraw The other of the two controls that change the seats. */
    const reseated = (redraw) => () => {
      redraw();
      fill(this.#undo);
      this.#keep();
    };
    /** @type {() => void} */
    const drawCount = () => fill(count, playerCount(setup, { min, max }, reseated(drawSeats)));
    const drawSeats = () =>
      fill(seats, seatPicker(setup, { min, max, styles, onChange: reseated(drawCount) }));
    const start = async () => {
      if (setup.seats.length < min) return fill(this.#problem, t("Choose a rival, or add a friend."));
      await attempt(this.#problem, () => startGame(setup));
    };
    drawSeats();
    drawCount();
    this.dispatchEvent(new Event("replace"));
    this.#keep();
    const panels = [panel(title, main, count, folds), panel(t("At the table"), seats)];
    page(
      root,
      { title: t("Set up {game}", { game: this.game.title }), wide: true },
      // Whoever came to invite friends sees them first.
      columns("19rem", this.route.query.has("friends") ? panels.reverse() : panels),
      h(
        "div",
        { class: "page-action" },
        this.#undo,
        this.#problem,
        button(t("Start"), start, { kind: "primary large" }),
      ),
    );
    // So that a reload does not apply the address's wishes over later edits.
    history.replaceState(null, "", `#/new/${setup.game}`);
    await this.#followLink();
  }

  async #followLink() {
    const linked = this.route.query.get("rules");
    if (linked === null) return;
    // A link never chooses the deal.
    const allowed = (/** @type {[string, unknown]} */ [name]) =>
      Object.hasOwn(this.described.defaults, name) && !["players", this.seatOption].includes(name);
    try {
      const options = Object.fromEntries(Object.entries(JSON.parse(linked) ?? {}).filter(allowed));
      await this.replace(options, t("These are the rules from your link."));
    } catch (error) {
      const why = error instanceof SyntaxError ? t("Perhaps it was cut short.") : reason(error);
      fill(this.#problem, t("That link’s rules can’t be used. {reason}", { reason: why }));
    }
  }

  /** @type {(answer: D, asked: Options) => void} */
  #take(answer, asked) {
    this.described = answer;
    this.setup.options = this.#unusual({ ...answer.options, [this.seatOption]: asked[this.seatOption] });
  }

  /** @param {Options} options */
  #unusual(options) {
    const { defaults } = this.described;
    return Object.fromEntries(
      Object.entries(options).filter(([name, value]) => value !== undefined && value !== defaults[name]),
    );
  }

  #keep() {
    fill(this.#problem);
    this.dispatchEvent(new Event("change"));
    keepDraft(this.setup);
  }
}
