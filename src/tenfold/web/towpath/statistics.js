import { skillOverTime } from "../review/skill.js";
import { barChart } from "../ui/charts.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { capital } from "../ui/text.js";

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
    label: capital(weight),
    value: delivered,
    text: String(delivered),
  }));
  return (
    hands > 0 && [
      figures({
        "Games played": games,
        "Games won": wins,
        ...(ties > 0 && { Ties: ties }),
        "Miles travelled": miles,
      }),
      skillOverTime(skill, "towpath"),
      winsChart(levels),
      figures({ "Miles a hand": miles_a_hand ?? 0, "Best hand": best_hand, "Last calls": outs }),
      barChart("Orders delivered", deliveries),
      daily.played > 0 && [
        h("h3", null, "The daily deal"),
        figures({ Played: daily.played, Streak: daily.streak, "Best streak": daily.best_streak }),
      ],
    ]
  );
}
