import { lineChart } from "../ui/charts.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { locale, t, tn } from "../ui/i18n.js";
import { practise } from "./start.js";

/** @param {object} answer */
export function statistics(answer) {
  const { games, solved, best, nights, matches, daily, missed } = /** @type {import("./view.js").Figures} */ (
    answer
  );
  if (!games && !solved) {
    return [
      h("p", { class: "muted" }, t("Call a word, and your records start here.")),
      button(t("Play"), "#/new/peasouper", { icon: "play" }),
    ];
  }
  /** @type {(title: string, labels: string[], rows: {points: number}[]) => import("../ui/dom.js").Child} */
  const chart = (title, labels, rows) =>
    rows.length > 1 &&
    lineChart(title, labels, [{ name: t("Points"), values: rows.map(({ points }) => points) }]);
  const dates = daily.recent.map(({ date }) =>
    new Date(`${date}T12:00`).toLocaleDateString(locale, { month: "short", day: "numeric" }),
  );
  return [
    figures({
      [t("Games played")]: games,
      [t("Words called")]: solved,
      [t("Best score")]: best.points,
      [t("Most words")]: best.words,
    }),
    chart(
      t("Points in recent nights"),
      nights.map((_, count) => String(count + 1)),
      nights,
    ),
    matches.games > 0 && [
      h("h3", null, t("Matches")),
      figures({ [t("Played")]: matches.games, [t("Won")]: matches.wins }),
      winsChart(matches.levels),
    ],
    daily.played > 0 && [
      h("h3", null, t("The daily")),
      figures({
        [t("Played")]: daily.played,
        [t("Streak")]: daily.streak,
        [t("Best streak")]: daily.best_streak,
      }),
      chart(t("Points in the daily"), dates, daily.recent),
    ],
    missed.length > 0 &&
      button(tn("Retry {n} missed word", "Retry {n} missed words", missed.length), () => practise(missed)),
  ];
}
