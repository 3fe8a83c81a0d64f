import { figures, winsChart } from "../ui/figures.js";
import { t } from "../ui/i18n.js";
import { dailyRecord, noRecords, trend } from "../words/statistics.js";

/** @param {object} answer */
export function statistics(answer) {
  const { games, solved, best, runs, levels, daily } = /** @type {import("./view.js").Figures} */ (answer);
  if (!games && !solved) return noRecords("eureka", t("Win a word, and your records start here."));
  return [
    figures({
      [t("Games played")]: games,
      [t("Words won")]: solved,
      [t("Record, typed")]: best.typed,
      [t("Record, aloud")]: best.aloud,
    }),
    trend(t("Words won in recent games alone"), t("Words"), runs),
    winsChart(levels),
    dailyRecord(daily, t("Bank in the daily"), t("Bank"), ({ bank }) => Math.max(0, bank)),
  ];
}
