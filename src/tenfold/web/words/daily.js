// A word game's daily page: today's game, the streak, and the result to share.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { every, page } from "../ui/page.js";
import { panel, para, unseen } from "../ui/parts.js";
import { addDays, dayName, today } from "../ui/text.js";
import { inLanguage, LANGUAGES, wordsLanguage } from "./language.js";
import { createSolo, languageField, playDaily, shareResult } from "./parts.js";
import { wordList } from "./sheet.js";
import { streaks } from "./statistics.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @template Day
 * @typedef {import("../net/types.js").Streaks & {recent: (Day & {date: string, language?: string})[]}} Dailies
 */

/**
 * @template Day
 * @typedef {object} DailyGame
 * @property {string} game
 * @property {string} title
 * @property {() => Child} teaser
 * @property {import("./sheet.js").Describe} describe
 * @property {(view: any) => string} total Of today's finished game.
 * @property {(day: Day) => {figure: number, words: string}} score
 */

const CLOCK_CHECK_MS = 10_000;

/** @type {<Day>(about: DailyGame<Day>) => import("../main.js").Screen["show"]} */
export const dailyScreen = (about) => (root, route) => showDaily(root, route, about);

/**
 * @template Day
 * @param {HTMLElement} root
 * @param {import("../main.js").Route} route A crew's link names the `language` of the daily that it lists.
 * @param {DailyGame<Day>} about
 */
async function showDaily(root, { signal, query }, { game, title, teaser, describe, total, score }) {
  const countdown = h("p", { class: "small muted" });
  const first = Object.keys(LANGUAGES).find((code) => code === query.get("language")) ?? wordsLanguage();
  let language = first;
  const play = () => playDaily(game, language);
  const picker = languageField(language, async (code) => {
    language = code;
    await draw();
    picker.querySelector("select")?.focus();
  });
  /** @type {string | undefined} */
  let shown;

  /** @param {boolean} started */
  const invitation = (started) => [
    h("div", { class: "sign words-teaser", "aria-hidden": true }, teaser()),
    para(t("Five words and one try. Everybody gets the same words and the same dice.")),
    button(started ? t("Continue") : t("Play"), play, { kind: "primary large", icon: "play" }),
  ];

  /** @param {object} options */
  async function done(options) {
    const id = await createSolo(game, options);
    const [{ view }, played] = await Promise.all([call("show", { id }), call("sheet", { id })]);
    return [
      para(h("strong", null, total(view))),
      wordList(played, describe),
      button(t("Share result"), () => shareResult(view.share), { kind: "primary large", icon: "share" }),
      countdown,
    ];
  }

  async function draw() {
    const [date, code] = [today(), language];
    fill(countdown, untilMidnight());
    if (`${date} ${code}` === shown) return;
    const daily = /** @type {Dailies<Day>} */ ((await call("dailies", { today: date }))[game]);
    const content = daily.recent.some((each) => isDaily(each, date, code))
      ? await done(inLanguage({ daily: date }, code))
      : invitation(daily.today === "started" && code === first);
    if (code !== language) return;
    shown = `${date} ${code}`;
    page(root, { title }, panel(dayName(date), content, picker), streak(daily, date, code, score));
  }

  await draw();
  // The clock is read again and again, since a timer set for midnight is wrong after sleep or a clock change.
  // A check that fails is made good by the next.
  const check = () => draw().catch(() => {});
  every(CLOCK_CHECK_MS, signal, check);
  document.addEventListener("visibilitychange", check, { signal });
}

/** @type {(played: {date: string, language?: string}, date: string, language: string) => boolean} */
const isDaily = (played, date, language) => played.date === date && (played.language ?? "en") === language;

/**
 * A daily in any language keeps the streak.
 * @template Day
 * @param {Dailies<Day>} daily
 * @param {string} date
 * @param {string} language Whose score shows, on a day with several.
 * @param {DailyGame<Day>["score"]} score
 */
function streak(daily, date, language, score) {
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const day = addDays(date, offset);
    const done =
      daily.recent.find((each) => isDaily(each, day, language)) ??
      daily.recent.find((each) => each.date === day);
    const { figure, words } = done ? score(done) : { figure: null, words: t("not finished") };
    const said = t("{day}: {result}", { day: dayName(day, { weekday: "long" }), result: words });
    return h(
      "li",
      null,
      h("span", { "aria-hidden": true }, dayName(day, { weekday: "short" })),
      h("strong", { "aria-hidden": true }, figure),
      unseen(said),
    );
  });
  const days = h("ol", { class: "bare words-week", "aria-label": t("The last seven days") }, week);
  return panel(t("Your streak"), streaks(daily), days);
}

function untilMidnight() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  return minutes < 60
    ? tn("The next one comes in {n} minute.", "The next one comes in {n} minutes.", minutes)
    : tn("The next one comes in {n} hour.", "The next one comes in {n} hours.", Math.round(minutes / 60));
}
