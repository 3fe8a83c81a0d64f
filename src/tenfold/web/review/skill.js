// The share of turns played well, game by game, for the statistics.

import { call } from "../net/api.js";
import { lineChart } from "../ui/charts.js";
import { fill, h } from "../ui/dom.js";
import { plural } from "../ui/text.js";

/**
 * @typedef {{good: number, turns: number}} Rating
 * @typedef {{games: Rating[], recent: Rating & {games: number}, waiting: number}} Skill
 */

/** @param {Rating} rating */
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
  const element = h("div", { class: "stack", role: "group", "aria-label": "Skill" });

  /** @param {Skill} known */
  function draw({ games, recent, waiting }) {
    const span = recent.games > 1 ? `last ${recent.games} games` : "last game";
    const labels = games.map((_, at) =>
      at === games.length - 1 ? "Latest" : `${plural(games.length - 1 - at, "game")} back`,
    );
    const series = [{ name: "Percent of turns played well", values: games.map(percent) }];
    element.hidden = !games.length && !waiting;
    fill(
      element,
      games.length > 1 && lineChart("Turns played well", labels, series, { top: 100, unit: "%" }),
      games.length > 0 &&
        h(
          "p",
          null,
          h("b", null, `You played ${percent(recent)}% of your turns well`),
          ` in your ${span}: ${recent.good} of ${recent.turns}, by Kingfisher’s count.`,
        ),
      waiting > 0 && h("p", { class: "small muted" }, `Kingfisher is going over ${plural(waiting, "game")}…`),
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
