import { skillOverTime } from "../review/skill.js";
import { barChart } from "../ui/charts.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { t } from "../ui/i18n.js";

/**
 * @typedef {object} Figures
 * @property {number} games
 * @property {number} wins
 * @property {number} ties
 * @property {Parameters<typeof winsChart>[0]} levels
 * @property {import("../review/skill.js").Skill} skill
 * @property {import("../net/types.js").Streaks} daily
 * @property {number} hands
 * @property {number} hands_won
 * @property {{number: number, text: string, tried: number, made: number, turns: number | null}[]} phases
 */

/** @param {Figures} tally */
export function statistics({ games, wins, ties, levels, skill, daily, hands, hands_won, phases }) {
  const tried = phases.filter((phase) => phase.tried);
  const label = (/** @type {Figures["phases"][0]} */ { number, text }) => `${number} · ${text}`;
  const made = tried.map((phase) => ({
    label: label(phase),
    value: phase.made / phase.tried,
    whole: 1,
    text: t("{done} of {count}", { done: phase.made, count: phase.tried }),
  }));
  const turns = tried.flatMap((phase) => (phase.turns ? { label: label(phase), value: phase.turns } : []));
  return (
    hands > 0 && [
      figures({ [t("Games played")]: games, [t("Games won")]: wins, ...(ties > 0 && { [t("Ties")]: ties }) }),
      skillOverTime(skill, "phase10"),
      winsChart(levels),
      figures({ [t("Hands played")]: hands, [t("Hands won")]: hands_won }),
      made.length > 0 && barChart(t("Phases made"), made),
      turns.length > 0 && barChart(t("Turns it takes you to make each"), turns),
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
