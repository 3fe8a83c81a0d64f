import { cardStatistics } from "../cards/statistics.js";
import { barChart } from "../ui/charts.js";
import { figures } from "../ui/figures.js";
import { t } from "../ui/i18n.js";
import { WEIGHTS } from "./weights.js";

/** @param {import("../net/types.js").Statistics["towpath"]} tally */
export function statistics(tally) {
  const { miles, miles_a_hand, best_hand, outs, orders } = tally;
  const deliveries = orders.map(({ weight, delivered }) => ({
    label: WEIGHTS[weight].name,
    value: delivered,
  }));
  return cardStatistics(
    "towpath",
    tally,
    { [t("Miles travelled")]: miles },
    figures({ [t("Miles a hand")]: miles_a_hand ?? 0, [t("Best hand")]: best_hand, [t("Last calls")]: outs }),
    barChart(t("Orders delivered"), deliveries),
  );
}
