import { skillOverTime } from "../review/skill.js";
import { barChart } from "../ui/charts.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { t } from "../ui/i18n.js";
import { WEIGHTS } from "./weights.js";

/**
 * @typedef {object} Figures
 * @property {number} games
 * @property {number} wins
 * @property {number} ties
 * @property {Parameters<typeof winsChart>[0]} levels
 * @property {import("../review/skill.js").Skill} skill
 * @property {import("../net/types.js").Streaks} daily
 * @property {number} hands
 * @property {number} miles
 * @property {number | null} miles_a_hand
 * @property {number} best_hand
 * @property {number} outs
 * @property {{weight: string, delivered: number}[]} orders
 */

/** @param {Figures} tally */
export function statistics({
  games,
  wins,
  ties,
  levels,
  hands,
  miles,
  miles_a_hand,
  best_hand,
  outs,
  orders,
  skill,
  daily,
}) {
  const deliveries = orders.map(({ weight, delivered }) => ({
    label: WEIGHTS[weight].name,
    value: delivered,
    text: String(delivered),
  }));
  return (
    hands > 0 && [
      figures({
        [t("Games played")]: games,
        [t("Games won")]: wins,
        ...(ties > 0 && { [t("Ties")]: ties }),
        [t("Miles travelled")]: miles,
      }),
      skillOverTime(skill, "towpath"),
      winsChart(levels),
      figures({
        [t("Miles a hand")]: miles_a_hand ?? 0,
        [t("Best hand")]: best_hand,
        [t("Last calls")]: outs,
      }),
      barChart(t("Orders delivered"), deliveries),
      daily.played > 0 && [
        h("h3", null, t("The daily deal")),
        figures({
          [t("Played")]: daily.played,
          [t("Streak")]: daily.streak,
          [t("Best streak")]: daily.best_streak,
        }),
      ],
    ]
  );
}
