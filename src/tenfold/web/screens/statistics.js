import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, styled } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";
import { t } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { aside, columns, region } from "../ui/parts.js";
import { today } from "../ui/text.js";

/** @typedef {{games: number, levels?: Parameters<typeof winsChart>[0]}} Tally What every game counts. */

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { games }) {
  /** @type {Record<string, Tally>} */
  const tallies = await call("statistics", { today: today() });
  const panels = await Promise.all(
    Object.entries(games).map(([name, game]) => gamePanel(name, game, tallies[name])),
  );
  page(
    root,
    { title: t("Statistics"), wide: true },
    columns("18rem", panels),
    aside(t("Imported games, guided hands and puzzles don’t count.")),
  );
}

/**
 * @param {string} name
 * @param {import("../games/index.js").Game} game
 * @param {Tally | undefined} tally
 */
async function gamePanel(name, { title, statistics }, tally) {
  if (!tally) return null;
  const own = statistics && (await styled(statistics())).statistics(tally);
  const plain = tally.games
    ? [figures({ [t("Games played")]: tally.games }), winsChart(tally.levels ?? {})]
    : [
        h("p", { class: "muted" }, t("Finish a game, and your figures start here.")),
        button(t("Play"), `#/new/${name}`, { icon: "play" }),
      ];
  return region(title, own || plain);
}
