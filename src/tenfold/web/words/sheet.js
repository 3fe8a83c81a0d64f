// The list of the words played so far, and the sheet that shows it with what has happened in this one.

import { standInNote } from "../game/pace.js";
import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { bdi, subline } from "../ui/parts.js";
import { bold } from "./parts.js";

/**
 * What a game says about a finished word.
 * @typedef {(row: any) => {notes: (string | null | false)[], picture: Element, won: boolean, score: string}} Describe
 */

/**
 * @param {import("../net/types.js").Sheet} played
 * @param {Describe} describe
 * @param {{name: string}[]} [seats]
 */
export function wordList({ rows, stand_ins }, describe, seats = []) {
  const items = rows.map((row, at) => {
    const { notes, picture, won, score } = describe(row);
    const name = seats.length > 1 && seats[row.seat]?.name;
    const guesser = name && stand_ins?.[at].includes(row.seat) ? t("{name} (stand-in)", { name }) : name;
    const told = [guesser, row.category, ...notes].filter(Boolean);
    const about = told.map((note, place) => [place > 0 && " · ", bdi(note)]);
    return h(
      "li",
      null,
      h("div", null, bold(row.answer), subline(about)),
      picture,
      h("strong", { class: won ? "words-called" : "words-lost" }, score),
    );
  });
  return h("ol", { class: "bare words-list" }, items);
}

/**
 * A button that opens the sheet.
 * @param {import("./view.js").Session} session
 * @param {Describe} describe
 * @param {object} [options]
 * @param {import("../ui/dom.js").Child} [label]
 */
export function wordsButton(session, describe, options, label = t("Words")) {
  async function open() {
    const played = await session.call("sheet");
    const { seats, log, status } = session.frame;
    const events = log.map((sentence) => h("li", null, sentence));
    const { closed } = sheet(status === "over" ? t("The words") : t("Words so far"), [
      played.rows.length
        ? wordList(played, describe, seats)
        : h("p", { class: "muted" }, t("Each word is listed here once it ends.")),
      standInNote(seats),
      log.length > 0 && [h("h3", null, t("This word")), h("ol", { class: "words-log small" }, events)],
    ]);
    session.pauseUntil(closed);
  }
  return button(label, open, options);
}
