import { lineChart } from "../ui/charts.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { figures, winsChart } from "../ui/figures.js";

/** @param {object} answer */
export function statistics(answer) {
  const { games, solved, best, runs, levels, daily } = /** @type {import("./view.js").Figures} */ (answer);
  if (!games && !solved) {
    return [
      h("p", { class: "muted" }, "Win a word, and your records start here."),
      button("Play", "#/new/eureka", { icon: "play" }),
    ];
  }
  const dates = daily.recent.map(({ date }) =>
    new Date(`${date}T12:00`).toLocaleDateString("en-GB", { month: "short", day: "numeric" }),
  );
  const banks = daily.recent.map(({ bank }) => Math.max(0, bank));
  const counts = runs.map((_, count) => String(count + 1));
  return [
    figures({
      "Games played": games,
      "Words won": solved,
      "Record, typed": best.typed,
      "Record, aloud": best.aloud,
    }),
    runs.length > 1 &&
      lineChart("Words won in recent games alone", counts, [{ name: "Words", values: runs }]),
    winsChart(levels),
    daily.played > 0 && [
      h("h3", null, "The daily"),
      figures({ Played: daily.played, Streak: daily.streak, "Best streak": daily.best_streak }),
      banks.length > 1 && lineChart("Bank in the daily", dates, [{ name: "Bank", values: banks }]),
    ],
  ];
}
