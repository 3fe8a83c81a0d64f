// The near side of the table: the prompt and its button, the hand, and the tools.

import { cardName } from "../art/cards.js";
import { garland } from "../art/flowers.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { card, placeButton, redraw, scenery } from "./parts.js";
import { mainAction, prompt } from "./prompt.js";

/** @import { Session } from "../game/session.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Held } from "./hand.js" */
/** @import { State } from "./state.js" */

/**
 * @param {string} command
 * @param {IconName} picture
 * @param {string} label
 * @param {string} [key]
 */
function tool(command, picture, label, key) {
  const shown = key?.replace("Shift+ArrowLeft", "⇧←").replace("Shift+ArrowRight", "⇧→");
  const names = { "aria-label": label, title: key ? `${label} (${shown})` : label, "aria-keyshortcuts": key };
  const props = { class: "ct-tool", type: "button", "data-command": command, ...names };
  return h("button", props, icon(picture), h("span", null, label));
}

export class Quay {
  hand = h("div", { class: "ct-hand", role: "group", "aria-label": t("Your hand") });
  words = h("p", { class: "ct-prompt" });
  #action = placeButton("action", "button primary ct-action");
  #tools = {
    left: tool("left", "left", t("Move card left"), "Shift+ArrowLeft"),
    sort: tool("sort", "shuffle", t("Sort"), "S"),
    undo: tool("undo", "undo", t("Undo"), "U"),
    hint: tool("hint", "hint", t("Hint"), "I"),
    log: tool("log", "list", tc("the list of moves", "Log"), "G"),
    unguide: tool("guide", "close", t("No guide")),
    guide: tool("guide", "flag", t("Guide")),
    leave: tool("leave", "close", t("End practice")),
    right: tool("right", "right", t("Move card right"), "Shift+ArrowRight"),
  };
  /** One node for each card, wherever it is. @type {Map<Held, HTMLElement>} */
  cards = new Map();
  /** The card that Tab reaches. @type {Element | undefined} */
  cursor;

  constructor() {
    this.element = h(
      "div",
      { class: "ct-quay" },
      scenery("ct-garland", garland()),
      h("div", { class: "ct-say" }, this.words, this.#action),
      this.hand,
      h("div", { class: "ct-tools" }, Object.values(this.#tools)),
    );
    this.hand.addEventListener("focusin", ({ target }) => this.#setCursor(/** @type {Element} */ (target)));
  }

  /**
   * @param {Held} held
   * @param {number} [outfit]
   */
  cardButton(held, outfit) {
    const props = { class: "ct-held", type: "button", "data-card": held.code };
    const button = this.cards.get(held) ?? h("button", props, card(held.code, { outfit }));
    this.cards.set(held, button);
    return button;
  }

  /**
   * @param {State} state
   * @param {Session} session
   */
  draw(state, session) {
    this.#drawHand(state);
    const action = mainAction(state);
    this.#action.hidden = !action;
    this.#action.textContent = action?.label ?? "";
    const { text, tone } = prompt(state);
    this.words.dataset.tone = tone;
    if (this.words.textContent !== text) {
      this.words.textContent = text;
      this.words.dataset.length = String(Math.min(Math.floor(text.length / (action ? 36 : 52)), 2));
    }

    const tools = this.#tools;
    const guided = Boolean(state.guide) && !state.unguided;
    for (const arrow of [tools.left, tools.right]) {
      arrow.ariaDisabled = String(!state.selected);
      arrow.hidden = state.frame.watching;
    }
    tools.sort.ariaDisabled = String(!state.loose.length);
    tools.undo.ariaDisabled = String(!(state.frame.can_undo && state.myTurn));
    tools.sort.hidden = state.frame.watching;
    this.hand.ariaLabel = state.frame.watching
      ? t("{name}’s hand", { name: state.names[state.seat] })
      : t("Your hand");
    tools.undo.hidden = session.remote;
    tools.hint.ariaDisabled = String(!state.myTurn);
    tools.hint.hidden = !state.frame.hints || guided;
    tools.log.hidden = guided;
    tools.unguide.hidden = !guided;
    tools.guide.hidden = !state.guide || guided;
    tools.leave.hidden = !state.frame.practice || Boolean(state.position.result);
    this.element.toggleAttribute("data-crowded", !tools.guide.hidden || !tools.leave.hidden);
  }

  /** @param {State} state */
  #drawHand(state) {
    const { loose, lifted, pointed } = state;
    const { cards } = state.hand;
    for (const held of this.cards.keys()) if (!cards.includes(held)) this.cards.delete(held);
    for (const held of cards) {
      const element = this.cardButton(held, state.duckOutfits.of(held));
      const marks = {
        drawn: held === state.drawn,
        fits: state.fits(held),
        counts: lifted.includes(held),
        pointed: pointed.cards.includes(held),
        dragged: held === state.dragged,
      };
      const said = [
        marks.drawn && tc("a card", "just drawn"),
        marks.fits && tc("a card", "fits a pile"),
        marks.counts && tc("a card, towards an order or phase", "counts"),
      ];
      element.ariaLabel = [cardName(held.code), ...said].filter(Boolean).join(", ");
      element.ariaPressed = String(state.picked.includes(held));
      element.tabIndex = 0;
      for (const [mark, on] of Object.entries(marks)) element.toggleAttribute(`data-${mark}`, on);
    }
    const backs = state.covered ? state.position.players[state.seat].cards : 0;
    const buttons = loose.map((held) => this.cardButton(held));
    // Room is kept for the card to come, so that drawing it moves none of the others.
    const waiting = state.position.stage === "play" && state.position.to_move === state.seat ? 0 : 1;
    const gaps = Math.max(loose.length + backs + waiting - 1, 1);
    this.hand.style.setProperty("--gaps", String(gaps));
    this.hand.toggleAttribute("data-apart", gaps > 1 && (waiting > 0 || loose.at(-1) === state.drawn));
    this.hand.toggleAttribute("data-many", cards.length + backs + waiting > 10);
    redraw(this.hand, [backs, loose], () => [
      buttons,
      Array.from({ length: backs }, () => h("span", { class: "ct-held" }, card(null))),
    ]);
    this.#setCursor(buttons.find((each) => each === this.cursor) ?? buttons[0]);
  }

  /** @param {Element | undefined} cursor */
  #setCursor(cursor) {
    this.cursor = cursor;
    for (const button of this.hand.querySelectorAll("button")) button.tabIndex = button === cursor ? 0 : -1;
  }
}
