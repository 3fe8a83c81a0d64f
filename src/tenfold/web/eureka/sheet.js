// The words that have been played, and the windows that each took.

import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { openSheet } from "../words/sheet.js";
import { figure, signed, WINDOWS } from "./view.js";

/** @import { Result, Session } from "./view.js" */

loadStyles("./portholes.css", import.meta.url);

/**
 * @param {Result[]} results
 * @param {string[]} [names]
 * @param {number[][]} [standIns]
 */
export function wordList(results, names, standIns) {
  const items = results.map(({ answer, category, seat, result, change, opened, banks }, at) => {
    const guesser =
      names && (standIns?.[at].includes(seat) ? t("{name} (stand-in)", { name: names[seat] }) : names[seat]);
    const notes = [guesser, category, t("Bank {coins}", { coins: figure(banks[seat]) })].filter(Boolean);
    const about = notes.map((note, place) => [place > 0 && " · ", h("bdi", null, note)]);
    const lights = WINDOWS.map((number) => h("span", { "data-bought": String(opened.includes(number)) }));
    return h(
      "li",
      null,
      h("div", null, h("strong", null, h("bdi", null, answer)), h("span", { class: "field-note" }, about)),
      h(
        "span",
        {
          class: "eu-lights",
          role: "img",
          "aria-label": t("Windows opened: {count}", { count: opened.length }),
        },
        lights,
      ),
      h(
        "strong",
        { class: result === "right" ? "words-called" : "words-lost" },
        result === "bankrupt" ? t("bankrupt") : signed(change),
      ),
    );
  });
  return h("ol", { class: "words-list" }, items);
}

/** @param {Session} session */
export const openWords = (session) => openSheet(session, wordList);
