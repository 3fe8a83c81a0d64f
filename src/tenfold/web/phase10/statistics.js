import { cardStatistics } from "../cards/statistics.js";
import { barChart } from "../ui/charts.js";
import { figures } from "../ui/figures.js";
import { t } from "../ui/i18n.js";

/** @param {import("../net/types.js").Statistics["phase10"]} tally */
export function statistics(tally) {
  const phases = tally.phases.map((phase) => ({ ...phase, label: `${phase.number} · ${phase.text}` }));
  const made = phases.flatMap(({ label, made, tried }) =>
    tried
      ? { label, value: made / tried, whole: 1, text: t("{done} of {count}", { done: made, count: tried }) }
      : [],
  );
  const turns = phases.flatMap(({ label, turns }) => (turns ? { label, value: turns } : []));
  return cardStatistics(
    "phase10",
    tally,
    {},
    figures({ [t("Hands played")]: tally.hands, [t("Hands won")]: tally.hands_won }),
    made.length > 0 && barChart(t("Phases made"), made),
    turns.length > 0 && barChart(t("Turns it takes you to make each"), turns),
  );
}
