// The stock, and the jetties that cards are discarded on.

import { blankCard, cardName } from "../art/cards.js";
import { jetty } from "../art/scenery.js";
import { h } from "../ui/dom.js";
import { tc, tn } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { card, placeButton, redraw, scenery } from "./parts.js";

/** @import { State } from "./state.js" */

/** Covered cards that peep out. The next one down shows while the top one is in the air. */
const PEEPING = 2;

export class Wharves {
  stock = placeButton("stock", "ct-stack");

  /**
   * @param {number} count
   * @param {string} [caption] For an only wharf, which needs no number.
   */
  constructor(count, caption) {
    this.wharves = Array.from({ length: count }, (_, at) => ({
      top: placeButton(`wharf ${at}`, "ct-stack"),
      under: h("button", { class: "ct-under", type: "button", "data-command": "wharves" }),
    }));
    const planks = () => scenery("ct-planks", jetty());
    this.element = h(
      "div",
      { class: "ct-wharves", style: { "--stacks": String(count + 1) } },
      h(
        "div",
        { class: "ct-jetty ct-stock" },
        this.stock,
        scenery("ct-under", tc("the pile to draw from", "Stock")),
      ),
      this.wharves.map(({ top, under }, at) =>
        h(
          "div",
          { class: "ct-jetty" },
          planks(),
          top,
          caption ? scenery("ct-under", caption) : [scenery("ct-number", at + 1), under],
        ),
      ),
    );
  }

  /** @param {State} state */
  draw({ position: { stock, wharves, buried = 0, round }, wardrobe, words }) {
    const backs = round ? Math.min(stock, PEEPING + 1) : PEEPING + 1;
    this.stock.ariaLabel = round
      ? tn("Stock, {n} card", "Stock, {n} cards", stock)
      : tc("the pile to draw from", "Stock");
    redraw(this.stock, backs, () => Array.from({ length: backs }, () => card(null)));
    for (const [at, { top, under }] of this.wharves.entries()) {
      const cards = wharves[at] ?? [];
      const covered = cards.length - 1;
      top.ariaLabel = words.wharf(at, cards.length ? cardName(cards[covered]) : null);
      const outfits = wardrobe.on(`wharf ${at}`, cards);
      const shown = [...cards.entries()].slice(-PEEPING - 1);
      const blanks = Math.min(buried, PEEPING);
      redraw(top, [cards, blanks], () => [
        Array.from({ length: blanks }, () => h("span", { class: "ct-card" }, blankCard())),
        shown.map(([depth, code]) => card(code, { outfit: outfits[depth] })),
      ]);
      under.hidden = covered < 1;
      redraw(under, covered, () => [icon("cards"), covered]);
      under.ariaLabel = under.title = tn(
        "Look at the {n} card under wharf {number}",
        "Look at the {n} cards under wharf {number}",
        covered,
        { number: at + 1 },
      );
    }
  }
}
