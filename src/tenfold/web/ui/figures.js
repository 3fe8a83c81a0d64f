// Parts for a game's page of statistics.

import { STRENGTHS } from "../game/games.js";
import { barChart } from "./charts.js";
import { h, loadStyles } from "./dom.js";
import { t, worded } from "./i18n.js";

loadStyles("./figures.css", import.meta.url);

/**
 * Big numbers, each over its label.
 * @param {Record<string, number | string>} values
 */
export function figures(values) {
  const pairs = Object.entries(values).map(([label, value]) =>
    h("div", null, h("dt", null, label), h("dd", null, worded(value))),
  );
  return h("dl", { class: "stats-figures" }, pairs);
}

/**
 * Wins against each kind of opponent that has been played.
 * @param {Record<string, {games: number, wins: number}>} opponents
 */
export function winsChart(opponents) {
  const bars = Object.entries(opponents)
    .filter(([, { games }]) => games)
    .map(([name, { games, wins }]) => ({
      label: STRENGTHS.find(({ value }) => value === name)?.label ?? t("People"),
      value: wins / games,
      whole: 1,
      // Translators: games won, out of games played.
      text: t("{wins} of {games}", { wins, games }),
    }));
  return bars.length > 0 && barChart(t("Wins by opponent"), bars);
}
