// The words so far.

import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { figure, signed, WINDOWS } from "./view.js";

/** @import { Session } from "../game/session.js" */
/** @import { Result } from "./view.js" */

/** @param {Session} session */
export async function openWords(session) {
  /** @type {{rows: Result[]}} */
  const { rows } = await session.call("sheet");
  const { seats, log } = session.frame;
  const names = seats.length > 1 ? seats.map((seat) => seat.name) : null;
  const heads = ["Word", "Guess", ...(names ?? ["Bank"])];
  const table = h(
    "table",
    { class: "data eu-words" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        heads.map((head) => h("th", { scope: "col" }, h("bdi", null, head))),
      ),
    ),
    h(
      "tbody",
      null,
      rows.toReversed().map((row) => line(row, names)),
    ),
  );
  const { closed } = sheet("Words so far", [
    rows.length ? table : h("p", { class: "muted" }, "Each word is listed here once it is finished."),
    h("h3", null, "This word"),
    h(
      "ol",
      { class: "eu-log small" },
      log.map((sentence) => h("li", null, sentence)),
    ),
  ]);
  session.pauseUntil(closed);
}

/**
 * @param {Result} row
 * @param {string[] | null} names
 */
function line(row, names) {
  const wrong = row.result === "wrong" && row.guess && `not “${row.guess}”`;
  const notes = [names?.[row.seat], row.category, wrong].filter(Boolean);
  return h(
    "tr",
    null,
    h(
      "th",
      { scope: "row" },
      h("bdi", null, row.answer),
      h(
        "span",
        { class: "field-note" },
        notes.map((note, place) => [place > 0 && " · ", h("bdi", null, note)]),
      ),
    ),
    h("td", { class: `eu-${row.result}` }, mark(row), row.result !== "bankrupt" && signed(row.change)),
    row.banks.map((bank) => h("td", null, figure(bank))),
  );
}

/** @param {Result} row */
function mark({ result }) {
  return [
    icon(result === "right" ? "check" : "close"),
    h("span", { class: "visually-hidden" }, `${result} `),
  ];
}

/**
 * A row of squares for each word: which windows were opened, and how it ended. It shows no letter.
 * @param {Result[]} rows
 */
export function squares(rows) {
  const lines = rows.map((row) =>
    h(
      "li",
      { class: `eu-${row.result}` },
      h("span", { class: "visually-hidden" }, `${row.opened.length} opened, `),
      WINDOWS.map((window) => h("span", { class: ["eu-square", row.opened.includes(window) && "eu-spent"] })),
      mark(row),
    ),
  );
  return h("ol", { class: "eu-squares" }, lines);
}
