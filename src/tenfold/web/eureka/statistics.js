import { lineChart } from "../ui/charts.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { locale, t } from "../ui/i18n.js";

/** @param {object} answer */
export function statistics(answer) {
  const { games, solved, best, runs, levels, daily } = /** @type {import("./view.js").Figures} */ (answer);
  if (!games && !solved) {
    return [
      h("p", { class: "muted" }, t("Win a word, and your records start here.")),
      button(t("Play"), "#/new/eureka", { icon: "play" }),
    ];
  }
  const dates = daily.recent.map(({ date }) =>
    new Date(`${date}T12:00`).toLocaleDateString(locale, { month: "short", day: "numeric" }),
  );
  const banks = daily.recent.map(({ bank }) => Math.max(0, bank));
  const counts = runs.map((_, count) => String(count + 1));
  return [
    figures({
      [t("Games played")]: games,
      [t("Words won")]: solved,
      [t("Record, typed")]: best.typed,
      [t("Record, aloud")]: best.aloud,
    }),
    runs.length > 1 &&
      lineChart(t("Words won in recent games alone"), counts, [{ name: t("Words"), values: runs }]),
    winsChart(levels),
    daily.played > 0 && [
      h("h3", null, t("The daily")),
      figures({
        [t("Played")]: daily.played,
        [t("Streak")]: daily.streak,
        [t("Best streak")]: daily.best_streak,
      }),
      banks.length > 1 && lineChart(t("Bank in the daily"), dates, [{ name: t("Bank"), values: banks }]),
    ],
  ];
}
