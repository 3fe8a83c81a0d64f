// Luck above, choices below, on one scale. Each column leads to its hand or turn.

import { h, loadStyles } from "../ui/dom.js";
import { phases, signed } from "./answer.js";
import { pressable } from "./findings.js";

await loadStyles("./chart.css", import.meta.url);

/** The bars' full height in rem, and the fewest phases that it stands for, so that trifles look small. */
const HEIGHT = 8;
const LEAST_SPAN = 0.6;
/** Smaller figures need a second decimal, which a narrow column has no room for. */
const LEAST_FIGURE = 0.1;

/**
 * @param {string} title
 * @param {{label: string, name: string, luck: number, lost: number, action: string | (() => void)}[]} columns
 */
export function chart(title, columns) {
  /** @param {(column: (typeof columns)[number]) => number} size */
  const most = (size) => Math.max(0, ...columns.map(size));
  const bands = [most(({ luck }) => luck), most(({ luck }) => -luck), most(({ lost }) => lost)];
  const span = Math.max(LEAST_SPAN, bands[0] + bands[1] + bands[2]);
  /** @param {number} value */
  const tall = (value) => `${(HEIGHT * Math.abs(value)) / span}rem`;
  /**
   * @param {"lucky" | "unlucky" | "lost"} kind
   * @param {number} value
   */
  const bar = (kind, value) =>
    h(
      "span",
      {
        class: "review-bar",
        "data-kind": kind,
        "data-figure": Math.abs(value) < LEAST_FIGURE ? "" : signed(value),
      },
      h("i", { style: { height: tall(value) } }),
    );

  const buttons = columns.map(({ label, name, luck, lost, action }) =>
    pressable(
      action,
      { class: "review-column", "data-label": label },
      bar("lucky", Math.max(0, luck)),
      bar("unlucky", Math.min(0, luck)),
      bar("lost", -lost),
      h("span", { class: "visually-hidden" }, `${name}: luck ${phases(luck)}, choices ${phases(-lost)}`),
    ),
  );
  const [lucky, unlucky, lost] = bands.map(tall);
  const element = h(
    "section",
    { class: "review-chart panel" },
    h("h2", null, title, h("small", { class: "muted" }, " in phases")),
    h(
      "div",
      { class: "review-plot", style: { "--lucky": lucky, "--unlucky": unlucky, "--lost": lost } },
      h("div", { class: "review-axes", "aria-hidden": true }, h("b", null, "Luck"), h("b", null, "Choices")),
      h("div", { class: "review-columns" }, buttons),
    ),
  );

  /** @param {number} place The column that the replay has reached. */
  function point(place) {
    for (const [at, each] of buttons.entries()) each.ariaCurrent = at === place ? "step" : null;
  }
  return { element, point };
}
