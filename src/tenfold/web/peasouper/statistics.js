import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { t, tn } from "../ui/i18n.js";
import { dailyRecord, noRecords, trend } from "../words/statistics.js";
import { practise } from "./start.js";

/** @import { Figures } from "./view.js" */

/** @param {object} answer */
export function statistics(answer) {
  const { games, solved, best, nights, matches, daily, missed } = /** @type {Figures} */ (answer);
  if (!games && !solved) return noRecords("peasouper", t("Call a word, and your records start here."));
  const pointsOf = (/** @type {{points: number}} */ { points }) => points;
  return [
    figures({
      [t("Games played")]: games,
      [t("Words called")]: solved,
      [t("Best score")]: best.points,
      [t("Most words")]: best.words,
    }),
    trend(t("Points in recent nights"), t("Points"), nights.map(pointsOf)),
    matches.games > 0 && [
      h("h3", null, t("Matches")),
      figures({ [t("Played")]: matches.games, [t("Won")]: matches.wins }),
      winsChart(matches.levels),
    ],
    dailyRecord(daily, t("Points in the daily"), t("Points"), pointsOf),
    missed.length > 0 &&
      button(tn("Retry {n} missed word", "Retry {n} missed words", missed.length), () => practise(missed)),
  ];
}
