// The table's paperwork: standings, the score sheet, the log, and the phases for the pause sheet (U9).

import { iconButton } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/notices.js";
import { capital, listed } from "../ui/text.js";

/** @import { Session } from "../game/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { State } from "./state.js" */

/** @type {(cells: Child[]) => HTMLElement} */
const head = (cells) =>
  h(
    "thead",
    null,
    h(
      "tr",
      null,
      cells.map((cell) => h("th", { scope: "col" }, cell)),
    ),
  );

/** @type {(title: Child, cells: Child[]) => HTMLElement} */
const row = (title, cells) =>
  h(
    "tr",
    null,
    h("th", { scope: "row" }, title),
    cells.map((cell) => h("td", null, cell)),
  );

/** @param {State} state */
export function standings({ view, frame }) {
  const anyOrder = view.rules.any_order;
  const rows = frame.seats.map(({ name }, seat) => {
    const left = view.todo[seat].length;
    const phase = anyOrder ? left : left ? view.phases[seat] : "Done";
    return row(h("bdi", { class: "clipped" }, name), [phase, view.wins[seat], view.scores[seat]]);
  });
  const titles = ["Player", anyOrder ? "To go" : "Phase", "Won", "Score"];
  return h("table", { class: "data p10-standings" }, head(titles), h("tbody", null, rows));
}

/**
 * Latest first, so that the news needs no scrolling.
 * @param {string[]} log
 */
export function logList(log) {
  if (!log.length) return h("p", { class: "p10-log" }, "Each move of the hand will be listed here.");
  return h(
    "ol",
    { class: "p10-log", reversed: true },
    log.toReversed().map((line) => h("li", null, marked(line))),
  );
}

/**
 * A sentence in which the cards stand out.
 * @param {string} line
 */
function marked(line) {
  const parts = line.split(/\b((?:red|blue|yellow|green) \d+|Wild|Skip)\b/);
  return parts.map((part, place) => (place % 2 ? h("b", null, part) : part));
}

/**
 * @param {Session} session
 * @param {string[]} log
 */
export function openLog(session, log) {
  session.pauseUntil(sheet("This hand, latest first", logList(log)).closed);
}

/**
 * @param {Session} session
 * @param {State} state
 */
export async function openScores(session, state) {
  const body = h("div", { class: "stack" }, standings(state));
  const { closed } = sheet("Score sheet", body, { wide: state.frame.seats.length > 3 });
  session.pauseUntil(closed);
  const answer = await session.call("sheet").catch(complain);
  // The game may be further on than the steps that have been shown.
  const finished = state.view.round - (state.view.result ? 0 : 1);
  if (!answer) return;
  if (finished < 1) return body.append(h("p", { class: "muted" }, "Each finished hand gets a line here."));
  fill(
    body,
    scoreSheet(answer.rows.slice(0, finished), state),
    h("p", { class: "muted small" }, "Points count against you. A tick marks a phase that was made."),
  );
}

/**
 * @param {any[]} results
 * @param {State} state
 */
function scoreSheet(results, { frame, view }) {
  const lines = results.map(({ number, points, phases, made, winner }) =>
    row(
      h("a", { href: `#/review/${frame.id}/${number}`, "aria-label": `Review hand ${number}` }, number),
      frame.seats.map((_, seat) => [
        h("b", null, winner === seat ? "Out" : points[seat]),
        h(
          "small",
          { "data-made": made[seat] },

          h("span", { class: "visually-hidden" }, made[seat] ? " made" : " missed"),
          ` phase ${phases[seat]}`,
          made[seat] && icon("check"),
        ),
      ]),
    ),
  );
  return h(
    "table",
    { class: "data p10-sheet" },
    head(["Hand", ...frame.seats.map(({ name }) => h("bdi", { class: "clipped" }, name))]),
    h("tbody", null, lines),
    h("tfoot", null, row("Total", view.scores)),
  );
}

/**
 * Step through the phases, and see everyone's score.
 * @param {State} state
 */
export function pauseSheet(state) {
  const { view, frame } = state;
  /** @type {{number: number, text: string}[]} */
  const phases = view.phase_list;
  const page = h("div", { "aria-live": "polite" });
  let place = Math.max(
    0,
    phases.findIndex(({ number }) => number === view.phases[state.seat]),
  );
  const turnPage = (/** @type {number} */ by) => {
    place = (place + by + phases.length) % phases.length;
    const { number, text } = phases[place];
    const here = frame.seats.filter((_, seat) => view.phases[seat] === number && !view.rules.any_order);
    const names = here.length === frame.seats.length ? "everyone" : listed(here.map((seat) => seat.name));
    const who = here.length > 0 && ` · ${names}`;
    fill(page, h("p", { class: "muted small" }, `Phase ${number}`, who), h("b", null, capital(text)));
  };
  turnPage(0);
  return [
    h(
      "div",
      { class: "p10-browser" },
      iconButton("left", "Previous phase", () => turnPage(-1)),
      page,
      iconButton("right", "Next phase", () => turnPage(1)),
    ),
    standings(state),
  ];
}
