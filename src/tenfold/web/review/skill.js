// The share of turns played well, game by game, for the statistics.

import { stressed } from "../cards/parts.js";
import { call } from "../net/api.js";
import { lineChart } from "../ui/charts.js";
import { fill, h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { aside } from "../ui/parts.js";

/** @import { Skill } from "../net/types.js" */

/** @param {Skill["recent"]} rating */
const percent = ({ good, turns }) => Math.round((100 * good) / turns);

/** @type {Promise<Record<string, {skill?: Skill}>> | null} */
let rating = null;

/** One request rates games of every kind, so the panels share it. */
function rateSome() {
  rating ??= call("rate").finally(() => {
    rating = null;
  });
  return rating;
}

/**
 * It shows the ratings that are stored at once, and asks for the rest while it is on the screen.
 * @param {Skill} skill
 * @param {"towpath" | "phase10"} game
 */
export function skillOverTime(skill, game) {
  const element = h("div", { class: "stack", role: "group", "aria-label": t("Skill") });

  /** @param {Skill} known */
  function draw({ games, recent, waiting }) {
    const values = { percent: percent(recent), good: recent.good, turns: recent.turns };
    // Translators: words between asterisks are shown in bold.
    const summary = tn(
      "*You played {percent}% of your turns well* in your last game: {good} of {turns}, by Kingfisher’s count.",
      "*You played {percent}% of your turns well* in your last {n} games: {good} of {turns}, by Kingfisher’s count.",
      recent.games,
      values,
    );
    const labels = games.map((_, at) =>
      at === games.length - 1
        ? tc("game", "Latest")
        : tn("{n} game back", "{n} games back", games.length - 1 - at),
    );
    const series = { name: t("Percent of turns played well"), values: games.map(percent) };
    element.hidden = !games.length && !waiting;
    fill(
      element,
      games.length > 1 && lineChart(t("Turns played well"), labels, series, { top: 100, unit: "%" }),
      games.length > 0 && h("p", null, stressed(summary)),
      waiting > 0 &&
        aside(tn("Kingfisher is going over {n} game…", "Kingfisher is going over {n} games…", waiting)),
    );
  }

  async function catchUp() {
    for (let waiting = skill.waiting ? Number.POSITIVE_INFINITY : 0; waiting; ) {
      // What is stored is still worth showing if this fails, or if a damaged game holds it up.
      const figures = await rateSome().catch(() => null);
      const known = figures?.[game].skill ?? skill;
      const left = Object.values(figures ?? {}).reduce((sum, its) => sum + (its.skill?.waiting ?? 0), 0);
      waiting = known.waiting && left < waiting && element.isConnected ? left : 0;
      draw({ ...known, waiting: waiting && known.waiting });
    }
  }

  draw(skill);
  // The page is put together first.
  setTimeout(catchUp);
  return element;
}
