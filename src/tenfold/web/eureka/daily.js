// The daily puzzle's page: today's game, the streak, and the result to share.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { go, page } from "../ui/page.js";
import { plural, today } from "../ui/text.js";
import { shareResult } from "./actions.js";
import { squares } from "./words.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Daily
 * @property {number} played
 * @property {number} streak
 * @property {number} best_streak
 * @property {"new" | "started" | "done"} today
 * @property {{date: string, solved: number, words: number}[]} recent
 */

await Promise.all(["daily", "words"].map((name) => loadStyles(`./${name}.css`, import.meta.url)));

const CLOCK_CHECK_MS = 10_000;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { signal }) {
  const countdown = h("p", { class: "small muted" });
  /** @type {string | undefined} */
  let shown;

  async function draw() {
    const date = today();
    fill(countdown, `The next puzzle comes in ${untilMidnight()}.`);
    if (date === shown) return;
    /** @type {Daily} */
    const daily = (await call("statistics", { today: date })).eureka.daily;
    const content = daily.today === "done" ? [await result(date), countdown] : invitation(daily);
    shown = date;
    const heading = h("h2", null, spell(date, { weekday: "long", day: "numeric", month: "long" }));
    page(
      root,
      { title: "Daily Eureka" },
      h("section", { class: "panel stack eu-daily" }, heading, content),
      streak(daily, date),
    );
  }

  await draw();
  if (signal.aborted) return;
  // The clock is read again and again, since a timer set for midnight is wrong after sleep or a clock change.
  // A check that fails is made good by the next.
  const check = () => draw().catch(() => {});
  const timer = setInterval(check, CLOCK_CHECK_MS);
  document.addEventListener("visibilitychange", check, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * A date's game: a new one, or the one already begun.
 * @param {string} daily
 * @returns {Promise<string>}
 */
async function puzzle(daily) {
  return (await call("create", { setup: { game: "eureka", seats: ["human"], options: { daily } } })).id;
}

/** @param {Daily} daily */
function invitation(daily) {
  const play = async () => go(`#/game/${await puzzle(today())}`);
  const windows = [..."EUREKA"].map((letter, place) =>
    place % 3 === 1 ? h("span", { class: "eu-shut" }, place + 1) : h("span", null, letter),
  );
  return [
    h("div", { class: "eu-teaser", "aria-hidden": true }, windows),
    h("p", { class: "muted" }, "Five words and one try. Everyone gets the same words and the same dice."),
    button(daily.today === "started" ? "Continue" : "Play", play, { kind: "primary large", icon: "play" }),
  ];
}

/** @param {string} date */
async function result(date) {
  const id = await puzzle(date);
  const [{ view }, { rows }] = await Promise.all([call("show", { id }), call("sheet", { id })]);
  const bank = view.banks[0] < 0 ? "Bankrupt" : `Bank ${view.banks[0]}`;
  return [
    h("p", null, h("strong", null, `${view.wins[0]} of ${view.match} solved · ${bank}`)),
    squares(rows),
    button("Share result", () => shareResult(view.share), { kind: "primary large", icon: "share" }),
  ];
}

/**
 * @param {Daily} daily
 * @param {string} date
 */
function streak(daily, date) {
  /** @type {(label: string, ...value: Child[]) => HTMLElement} */
  const count = (label, ...value) => h("div", null, h("dt", null, label), h("dd", null, value));
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const day = shift(date, offset);
    const done = daily.recent.find((each) => each.date === day);
    const words = `${spell(day, { weekday: "long" })}: ${done ? `${done.solved} of ${done.words} solved` : "not finished"}`;
    return h(
      "li",
      { class: [done && "eu-done", offset === 0 && "eu-today"] },
      h("span", { "aria-hidden": true }, spell(day, { weekday: "short" })),
      h("strong", { "aria-hidden": true }, done?.solved),
      h("span", { class: "visually-hidden" }, words),
    );
  });
  return h(
    "section",
    { class: "panel stack", "aria-label": "Your streak" },
    h(
      "dl",
      { class: "eu-counts" },
      count("Streak", icon("flame"), daily.streak),
      count("Best streak", daily.best_streak),
      count("Played", daily.played),
    ),
    h("ol", { class: "eu-week", "aria-label": "Words solved on the last seven days" }, week),
  );
}

// Dates are counted and spelt in UTC, where every day has 24 hours.

/**
 * @param {string} date
 * @param {number} days
 */
function shift(date, days) {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
function spell(date, parts) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

function untilMidnight() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  return minutes < 60 ? plural(minutes, "minute") : plural(Math.round(minutes / 60), "hour");
}
