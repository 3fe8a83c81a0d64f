// Parts of both word games' statistics.

import { lineChart } from "../ui/charts.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { t } from "../ui/i18n.js";
import { dayName } from "../ui/text.js";

/** @param {string} game @param {string} invitation */
export const noRecords = (game, invitation) => [
  h("p", { class: "muted" }, invitation),
  button(t("Play"), `#/new/${game}`, { icon: "play" }),
];

/** @type {(title: string, name: string, values: number[], labels?: string[]) => HTMLElement | false} */
export const trend = (title, name, values, labels = values.map((_, count) => String(count + 1))) =>
  values.length > 1 && lineChart(title, labels, { name, values });

/** @param {import("../net/types.js").Streaks} daily */
export const streaks = ({ streak, best_streak, played }) =>
  figures({ [t("Streak")]: streak, [t("Best streak")]: best_streak, [t("Played")]: played });

/** @type {<Day>(daily: import("./daily.js").Dailies<Day>, title: string, name: string, score: (day: Day) => number) => import("../ui/dom.js").Child} */
export function dailyRecord(daily, title, name, score) {
  const dates = daily.recent.map(({ date }) => dayName(date, { month: "short", day: "numeric" }));
  const chart = trend(title, name, daily.recent.map(score), dates);
  return daily.played > 0 && [h("h3", null, t("The daily")), streaks(daily), chart];
}
