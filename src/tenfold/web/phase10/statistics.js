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
 * @property {number} hands_won
 * @property {{number: number, text: string, tried: number, made: number, turns: number | null}[]} phases
 */

/** @param {Figures} tally */
export function statistics({ games, wins, ties, levels, skill, daily, hands, hands_won, phases }) {
  const tried = phases.filter((phase) => phase.tried);
  const label = (/** @type {Figures["phases"][0]} */ { number, text }) => `${number} · ${capital(text)}`;
  const made = tried.map((phase) => ({
    label: label(phase),
    value: phase.made / phase.tried,
    whole: 1,
    text: `${phase.made} of ${phase.tried}`,
  }));
  const turns = tried.flatMap((phase) => (phase.turns ? { label: label(phase), value: phase.turns } : []));
  return (
    hands > 0 && [
      figures({ "Games played": games, "Games won": wins, ...(ties > 0 && { Ties: ties }) }),
      skillOverTime(skill, "phase10"),
      winsChart(levels),
      figures({ "Hands played": hands, "Hands won": hands_won }),
      made.length > 0 && barChart("Phases made", made),
      turns.length > 0 && barChart("Turns it takes you to make each", turns),
      daily.played > 0 && [
        h("h3", null, "The daily deal"),
        figures({ Played: daily.played, Streak: daily.streak, "Best streak": daily.best_streak }),
      ],
    ]
  );
}
