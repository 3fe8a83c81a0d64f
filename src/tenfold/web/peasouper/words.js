// The words that have been played, and the dice that each took.

import { h, loadStyles } from "../ui/dom.js";
import { plural } from "../ui/text.js";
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
  const items = results.map(({ answer, category, clue, seat, points, dice, wrong }, at) => {
    const caller =
      seat !== null && names && names[seat] + (standIns?.[at].includes(seat) ? " (stand-in)" : "");
    const notes = [caller, category, clue, wrong > 0 && plural(wrong, "wrong call")];
    const about = notes.filter(Boolean).map((note, place) => [place > 0 && " · ", h("bdi", null, note)]);
    return h(
      "li",
      null,
      h("div", null, h("strong", null, h("bdi", null, answer)), h("span", { class: "field-note" }, about)),
      h("span", { class: "pea-spent" }, dice.map(die)),
      h(
        "strong",
        { class: seat === null ? "words-lost" : "words-called" },
        seat === null ? "missed" : `+${points}`,
      ),
    );
  });
  return h("ol", { class: "words-list" }, items);
}

/** @param {Session} session */
export const openWords = (session) => openSheet(session, wordList);
