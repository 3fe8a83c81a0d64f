// A card game's panel of statistics.

import { skillOverTime } from "../review/skill.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { t } from "../ui/i18n.js";

/**
 * @template {"towpath" | "phase10"} Game
 * @param {Game} game
 * @param {import("../net/types.js").Statistics[Game]} tally
 * @param {Record<string, number>} totals The game's own, beside the games played and won.
 * @param {import("../ui/dom.js").Child[]} details
 */
export function cardStatistics(game, { games, wins, ties, levels, skill, daily, hands }, totals, ...details) {
  const results = {
    [t("Games played")]: games,
    [t("Games won")]: wins,
    ...(ties > 0 && { [t("Ties")]: ties }),
  };
  const streaks = {
    [t("Played")]: daily.played,
    [t("Streak")]: daily.streak,
    [t("Best streak")]: daily.best_streak,
  };
  return (
    hands > 0 && [
      figures({ ...results, ...totals }),
      skillOverTime(skill, game),
      winsChart(levels),
      details,
      daily.played > 0 && [h("h3", null, t("The daily deal")), figures(streaks)],
    ]
  );
}
