// The words that have been played, and the dice that each took.

import { h, loadStyles } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { openSheet } from "../words/sheet.js";
import { die } from "./tray.js";

/** @import { Result, Session } from "./view.js" */

loadStyles("./tray.css", import.meta.url);
loadStyles("./pages.css", import.meta.url);

/**
 * @param {Result[]} results
 * @param {string[]} [names] The seats', where there are several.
 * @param {number[][]} [standIns] For each word, the seats that a stand-in played for.
 */
export function wordList(results, names, standIns) {
  const items = results.map(({ answer, category, clue, seat, points, dice, wrong, again }, at) => {
    const caller =
      seat !== null &&
      names &&
      (standIns?.[at].includes(seat) ? t("{name} (stand-in)", { name: names[seat] }) : names[seat]);
    const notes = [caller, category, clue, wrong > 0 && tn("{n} wrong call", "{n} wrong calls", wrong)];
    const about = notes.filter(Boolean).map((note, place) => [place > 0 && " · ", h("bdi", null, note)]);
    return h(
      "li",
      null,
      h("div", null, h("strong", null, h("bdi", null, answer)), h("span", { class: "field-note" }, about)),
      h("span", { class: "pea-spent" }, dice.map(die)),
      h(
        "strong",
        { class: seat === null ? "words-lost" : "words-called" },
        seat === null ? t("missed") : again ? t("again") : `+${points}`,
      ),
    );
  });
  return h("ol", { class: "words-list" }, items);
}

/** @param {Session} session */
export const openWords = (session) => openSheet(session, wordList);
