// The stock, and the jetties that cards are discarded on.

import { blankCard, cardName } from "../art/cards.js";
import { jetty } from "../art/scenery.js";
import { h } from "../ui/dom.js";
import { tc, tn } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { card, placeButton, redraw, scenery } from "./parts.js";

/** @import { State } from "./state.js" */

/** How many covered cards show under the top one. The next one down shows while the top one is in the air. */
const SHOWN_UNDER = 2;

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
  draw({ position: { stock_size: stock, wharves, buried = 0, round }, duckOutfits, words }) {
    const backs = round ? Math.min(stock, SHOWN_UNDER + 1) : SHOWN_UNDER + 1;
    this.stock.ariaLabel = round
      ? tn("Stock, {n} card", "Stock, {n} cards", stock)
      : tc("the pile to draw from", "Stock");
    redraw(this.stock, backs, () => Array.from({ length: backs }, () => card(null)));
    for (const [at, { top, under }] of this.wharves.entries()) {
      const cards = wharves[at] ?? [];
      const covered = cards.length - 1;
      top.ariaLabel = words.wharf(at, cards.length ? cardName(cards[covered]) : null);
      const outfits = duckOutfits.on(`wharf ${at}`, cards);
      const shown = [...cards.entries()].slice(-SHOWN_UNDER - 1);
      const blanks = Math.min(buried, SHOWN_UNDER);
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
