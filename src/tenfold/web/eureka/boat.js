// The scene: a moored narrowboat, with the Banks and dice on its roof and the word along its side.

import { rose } from "../art/flowers.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { wordNumber } from "../words/parts.js";
import { wordsButton } from "../words/sheet.js";
import { bow, chimney, farBank, festoon, flowerTub, mooring, ripples, stern } from "./art.js";
import { bank } from "./banks.js";
import { dice } from "./dice.js";
import { stakes } from "./notes.js";
import { portholes } from "./portholes.js";
import { slate } from "./record.js";
import { describe } from "./sheet.js";
import { WINDOWS } from "./view.js";

/** @import { Figures, Table, View } from "./view.js" */

loadStyles("./boat.css", import.meta.url);

/**
 * @param {Table} table
 * @param {(window: number) => void} onTap
 * @param {Figures["best"]} [best] The player's records, if this game can set one.
 */
export function boat(table, onTap, best) {
  const { session } = table;
  const windows = portholes(onTap);
  const pair = dice();
  const banks = session.frame.seats.map((_, seat) => bank(table, seat));
  const tally = slate();
  const plaque = wordsButton(session, describe, { class: "words-plaque", title: t("Words so far") });
  const category = h("h2", { dir: "auto" });
  const worth = h("p", { class: "eu-stake" });
  const gleams = WINDOWS.map(() => h("span"));
  const reflection = h("div", { class: "eu-gleams" }, gleams);
  const roof = [banks[0].element, pair.element, (banks[1] ?? tally).element];

  function drawBanks() {
    for (const each of banks) each.draw();
  }
  session.addEventListener("change", drawBanks);

  return {
    elements: [
      h("div", { class: "words-backdrop eu-land" }, farBank(), festoon()),
      plaque,
      h("div", { class: "eu-roof" }, chimney(), roof, flowerTub()),
      h(
        "div",
        { class: "eu-boat" },
        h(
          "div",
          { class: "eu-cabin" },
          h("div", { class: "eu-name" }, rose("yellow"), category, rose("white")),
          windows.element,
        ),
        h("div", { class: "eu-hull" }, worth),
        h("div", { class: "eu-ends", dir: "ltr" }, bow(), stern()),
      ),
      h(
        "div",
        { class: "words-backdrop eu-water" },
        ripples(),
        reflection,
        h("div", { class: "eu-ropes", dir: "ltr" }, mooring(), mooring()),
      ),
    ],
    ring: windows.ring,

    /**
     * @param {number} [marked] The place of a window to point at.
     * @returns {boolean} Whether the dice were rolled.
     */
    draw(marked) {
      const { view, choices } = table;
      plaque.textContent = wordNumber(view.word, view.match);
      category.textContent = category.title = view.category ?? t("Any word or phrase");
      fill(worth, stakes(view));
      worth.dataset.ruin = String(view.guess_bankrupts);
      windows.draw(view, choices.length > 0, marked);
      reflection.dir = windows.element.dir;
      for (const [place, gleam] of gleams.entries()) gleam.dataset.lit = String(Boolean(view.windows[place]));
      drawBanks();
      tally.draw(view, best);
      return pair.draw(view);
    },

    /**
     * Move the coins that a step paid or won.
     * @param {View} before
     * @param {View} after
     * @returns {boolean} Whether any moved.
     */
    settle(before, after) {
      const bought = after.opened.slice(before.opened.length);
      const concerned = bought.length ? bought : WINDOWS.filter((number) => !after.opened.includes(number));
      const seat = after.banks.findIndex((coins, seat) => coins !== before.banks[seat]);
      banks[seat]?.pay(after.banks[seat] - before.banks[seat], concerned.map(windows.ring));
      return seat >= 0;
    },
  };
}
