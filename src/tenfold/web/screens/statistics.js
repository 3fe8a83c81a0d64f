import { call } from "../net/api.js";
import { barChart, lineChart } from "../ui/charts.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { page } from "../ui/page.js";
import { capital, today } from "../ui/text.js";

/** @import { Child } from "../ui/dom.js" */

await loadStyles("./statistics.css", import.meta.url);

/** @type {import("../main.js").Screen["show"]} */
export async function show(root) {
  const { phase10, eureka } = await call("statistics", { today: today() });
  page(
    root,
    { title: "Statistics", wide: true },
    h("div", { class: "stats" }, phase10Panel(phase10), eurekaPanel(eureka)),
    h(
      "p",
      { class: "small muted" },
      "These are this device’s games. Imported games and guided hands don’t count.",
    ),
  );
}

/** @param {any} statistics */
function phase10Panel({ games, wins, hands, hands_won, levels, phases }) {
  if (!hands) return panel("Phase 10", invitation("Finish a hand, and your figures start here.", "phase10"));
  /** @type {{number: number, text: string, tried: number, made: number, turns: number | null}[]} */
  const tried = phases.filter((/** @type {any} */ phase) => phase.tried);
  const turns = tried.map(({ number, turns }) => ({
    label: `Phase ${number}`,
    value: turns ?? 0,
    text: turns?.toFixed(1) ?? "not yet",
  }));
  const note = "Fewer is better. Turns in hands where you missed the phase count too.";
  return panel(
    "Phase 10",
    figures({ "Games played": games, "Games won": wins, "Hands played": hands, "Hands won": hands_won }),
    winsChart(levels),
    turns.length > 0 &&
      h("div", null, barChart("Turns to make each phase", turns), h("p", { class: "field-note" }, note)),
  );
}

/** @param {any} statistics */
function eurekaPanel({ games, solved, best, levels, daily }) {
  if (!games && !solved)
    return panel("Eureka", invitation("Solve a word, and your records start here.", "eureka"));
  /** @type {{date: string, bank: number}[]} */
  const recent = daily.recent;
  const dates = recent.map(({ date }) =>
    new Date(`${date}T12:00`).toLocaleDateString("en", { month: "short", day: "numeric" }),
  );
  return panel(
    "Eureka",
    figures({
      "Games played": games,
      "Words solved": solved,
      "Best run, typed": best.typed,
      "Best run, aloud": best.aloud,
    }),
    winsChart(levels),
    h("h3", null, "Daily puzzle"),
    figures({ Played: daily.played, Streak: daily.streak, "Best streak": daily.best_streak }),
    recent.length > 1 &&
      lineChart("Final Bank", dates, [{ name: "Bank", values: recent.map((day) => day.bank) }]),
  );
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
function panel(title, ...content) {
  return h("section", { class: "panel stack", "aria-label": title }, h("h2", null, title), content);
}

/** @type {(words: string, game: string) => Child} */
function invitation(words, game) {
  return [h("p", { class: "muted" }, words), button("Play", `#/new/${game}`, { icon: "play" })];
}

/** @param {Record<string, number>} values */
function figures(values) {
  const pairs = Object.entries(values).map(([label, value]) =>
    h("div", null, h("dt", null, label), h("dd", null, value.toLocaleString("en"))),
  );
  return h("dl", { class: "stats-figures" }, pairs);
}

/** @param {Record<string, {games: number, wins: number}>} levels */
function winsChart(levels) {
  const bars = Object.entries(levels)
    .filter(([, { games }]) => games)
    .map(([level, { games, wins }]) => ({
      label: capital(level),
      value: wins / games,
      whole: 1,
      text: `${wins} of ${games}`,
    }));
  return bars.length > 0 && barChart("Wins by opponent", bars);
}
