// Kingfisher's look back over a hand, or a whole card game.

import { dataTable } from "../cards/parts.js";
import { speech } from "../journey/parts.js";
import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { deadEnd, go, page } from "../ui/page.js";
import { aside, panel } from "../ui/parts.js";
import { chanceChart, percent } from "./chart.js";
import { rememberTrial, reviewAddress } from "./links.js";
import { momentPanel } from "./moment.js";

/** @import { Frame } from "../net/api.js" */
/** @import { Moment, Parts, Review } from "../net/types.js" */

loadStyles("./review.css", import.meta.url);

/** @type {[keyof Parts, string][]} */
const PARTS = [
  ["luck", t("Your luck")],
  ["rivals", t("Rivals’ turns")],
  ["choices", t("Your slips")],
];

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], query, signal, games }) {
  /** @type {Frame} */
  const frame = await call("show", { id });
  signal.throwIfAborted();
  const back = `#/game/${id}`;
  const drawing = games[frame.game].position;
  if (!drawing) return deadEnd(root, t("No review"), t("Only the card games have a review."));
  const [round, seat] = ["hand", "seat"].map((name) =>
    query.has(name) ? Number(query.get(name)) : undefined,
  );
  const options = {
    title: round ? t("Review: hand {number}", { number: round }) : tc("a look back over a game", "Review"),
    back,
    wide: true,
  };
  page(root, options, h("div", { role: "status" }, speech("kingfisher", "thinking", t("Let me look…"))));

  const [review, { position }] = await Promise.all([call("review", { id, round, seat }), drawing()]);
  signal.throwIfAborted();
  const { lessons, lucky, names, good, turns, verdict } = review;
  /** @param {Moment} moment */
  const retry = ({ at, lesson }) => {
    if (at === null || !lesson) return null;
    const practise = async () => {
      const opened = await call("practise", { id, at, seat: review.seat });
      rememberTrial(await call("show", { id: opened.id }), lesson.better);
      go(`#/game/${opened.id}`);
    };
    return button(t("Try that turn again"), practise, { kind: "primary", icon: "undo" });
  };
  /** @type {(moment: Moment, label: string | number) => HTMLElement} */
  const drawn = (moment, label) =>
    momentPanel(moment, label, position(moment.view, names), names, retry(moment));
  const played = tn("You played {good} of {n} turn well.", "You played {good} of {n} turns well.", turns, {
    good,
  });
  const tally = turns > 0 && h("b", null, played, " ");
  page(
    root,
    options,
    h(
      "div",
      { class: "row rv-top" },
      speech("kingfisher", lessons.length ? "calm" : "happy", [tally, verdict]),
      ways(frame, review),
    ),
    panel(t("Your chance of winning"), chanceChart(review)),
    h(
      "div",
      { class: "rv-moments" },
      lessons.map((moment, at) => drawn(moment, at + 1)),
      lucky && drawn(lucky, "★"),
      ledger(review),
    ),
    h(
      "div",
      { class: "row centred" },
      button(frame.status === "over" ? t("Back to the result") : t("Back to the game"), back),
    ),
  );
}

/**
 * Links to each hand, and to each of the people who share this device.
 * @param {Frame} frame
 * @param {Review} review
 */
function ways({ id, seats }, { round, seat, finished }) {
  const mine = [...seats.keys()].filter((each) => seats[each].mine);
  /** @type {(label: string, hand: number | null, whose: number, name?: string) => HTMLElement} */
  const link = (label, hand, whose, name) =>
    button(label, reviewAddress(id, hand, mine.length > 1 ? whose : null), {
      kind: "small",
      "aria-label": name,
      "aria-current": hand === round && whose === seat ? "page" : null,
    });
  const hands = Array.from({ length: finished }, (_, at) =>
    link(String(at + 1), at + 1, seat, t("Hand {number}", { number: at + 1 })),
  );
  const people = mine.map((whose) => link(seats[whose].name, round, whose));
  const rows = [finished > 1 && [link(t("All hands"), null, seat), hands], mine.length > 1 && people];
  const shown = rows.flatMap((links) => (links ? h("div", { class: "row" }, links) : []));
  return shown.length > 0 && h("nav", { class: "rv-ways", "aria-label": t("Other reviews") }, shown);
}

/** @param {number} change */
const signed = (change) => `${change > 0 ? "+" : change < 0 ? "−" : ""}${percent(Math.abs(change))}`;

/**
 * There is no row for the whole game: chances that are lost and won back again soon add up to over 100%.
 * @param {Review} review
 */
function ledger({ hands }) {
  const heads = [
    tc("a round of cards", "Hand"),
    t("Began at"),
    ...PARTS.map(([, title]) => title),
    t("Ended at"),
  ];
  const rows = hands.map(({ number, start, parts, end }) => [
    number,
    h("b", null, percent(start)),
    ...PARTS.map(([part]) => h("span", { "data-sign": Math.sign(parts[part]) }, signed(parts[part]))),
    h("b", null, percent(end)),
  ]);
  const table = dataTable(heads, rows);
  table.createCaption().append(t("What moved your chance of winning"));
  return panel(
    t("Luck or skill?"),
    h(
      "div",
      { class: "rv-ledger", role: "group", "aria-label": tc("arithmetic", "Sums"), tabindex: 0 },
      table,
    ),
    aside(
      t(
        "Luck is what you were dealt and drew. Slips are where I would have played better, and everyone makes some.",
      ),
      " ",
      t(
        "The chances are estimates from what you could see, for a steady player against rivals of this level.",
      ),
    ),
  );
}
