import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, styled } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { t } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { today } from "../ui/text.js";

/** @typedef {{games: number, levels?: Parameters<typeof winsChart>[0]}} Tally What every game counts. */

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { games }) {
  /** @type {Record<string, Tally>} */
  const tallies = await call("statistics", { today: today() });
  const panels = await Promise.all(
    Object.entries(games).map(([name, game]) => panel(name, game, tallies[name])),
  );
  page(
    root,
    { title: t("Statistics"), wide: true },
    h("div", { class: "stats" }, panels),
    h("p", { class: "small muted" }, t("Imported games, guided hands and puzzles don’t count.")),
  );
}

/**
 * @param {string} name
 * @param {import("../games/index.js").Game} game
 * @param {Tally | undefined} tally
 */
async function panel(name, { title, statistics }, tally) {
  if (!tally) return null;
  const own = statistics && (await styled(statistics())).statistics(tally);
  const plain = tally.games
    ? [figures({ [t("Games played")]: tally.games }), winsChart(tally.levels ?? {})]
    : [
        h("p", { class: "muted" }, t("Finish a game, and your figures start here.")),
        button(t("Play"), `#/new/${name}`, { icon: "play" }),
      ];
  return h("section", { class: "panel stack", "aria-label": title }, h("h2", null, title), own || plain);
}
