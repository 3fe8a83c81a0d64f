// Small charts. Every figure is also there as text.

import { h, loadStyles, svg } from "./dom.js";
import { worded } from "./i18n.js";
import { unseen } from "./parts.js";

loadStyles("./charts.css", import.meta.url);

/**
 * Horizontal bars. `whole` draws a track behind a bar, as for wins out of games.
 * @param {string} title
 * @param {{label: string, value: number, text?: string, whole?: number}[]} bars
 */
export function barChart(title, bars) {
  const most = Math.max(...bars.flatMap((bar) => [bar.value, bar.whole ?? 0])) || 1;
  /** @param {number} value */
  const across = (value) => `${(100 * Math.max(0, value)) / most}%`;
  const rows = bars.map(({ label, value, text, whole = most }) => {
    const drawing = svg(
      "svg",
      { height: 18, "aria-hidden": true },
      svg("rect", { class: "chart-track", y: 2, height: 14, width: across(whole) }),
      svg("rect", { class: "chart-bar", y: 2, height: 14, width: across(value) }),
    );
    const cells = [drawing, text ?? worded(value)].map((cell) => h("td", null, cell));
    return h("tr", null, h("th", { scope: "row" }, label), cells);
  });
  return h("table", { class: "chart chart-bars" }, h("caption", null, title), h("tbody", null, rows));
}

/**
 * @param {string} title
 * @param {string[]} labels One for each point.
 * @param {{name: string, values: number[]}} line
 * @param {{top?: number, unit?: string}} [scale] The least that the scale goes up to, and what follows each figure.
 */
export function lineChart(title, labels, { name, values }, { top = 0, unit = "" } = {}) {
  const low = Math.floor(Math.min(0, ...values));
  const high = Math.max(low + 1, Math.ceil(Math.max(top, ...values)));
  /** @param {number} place */
  const x = (place) => (labels.length > 1 ? (100 * place) / (labels.length - 1) : 50);
  /** @param {number} value */
  const y = (value) => (100 * (high - value)) / (high - low);

  const points = values.map((value, place) => `${x(place)} ${y(value)}`);
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("path", { class: "chart-grid", d: "M0 0h100M0 100h100" }),
    svg("path", { class: "chart-zero", d: `M0 ${y(0)}h100` }),
    svg("path", { class: "chart-line", d: `M${points.join("L")}h0` }),
  );
  /** @param {(string | number | undefined)[]} ends */
  const axis = (...ends) => ends.map((end) => h("span", null, end));
  const picture = h(
    "div",
    { class: "chart-plot", "aria-hidden": true },
    h("div", { class: "chart-y" }, axis(high + unit, low + unit)),
    plot,
    h("div", { class: "chart-x" }, axis(labels[0], labels.slice(1).at(-1))),
  );
  const read = values.map((value, place) => `${labels[place]}: ${worded(Number(value.toFixed(2)))}`);
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", null, title),
    picture,
    unseen(`${name}. ${read.join("; ")}.`),
  );
}
