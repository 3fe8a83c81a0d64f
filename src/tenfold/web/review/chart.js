// The chance of winning, drawn as the level of the water.

import { boat } from "../art/boats.js";
import { myPaint } from "../art/paints.js";
import { h, svg } from "../ui/dom.js";
import { locale, t, tc } from "../ui/i18n.js";

/** @import { Moment, Review } from "../net/types.js" */

/** The most hands that have room for their numbers. */
const MOST_LABELS = 10;

/** @param {number} chance Out of 100. */
export const percent = (chance) => (chance / 100).toLocaleString(locale, { style: "percent" });

/**
 * Each hand has an equal share of the width. A choice drops the level straight down.
 * @param {Review} review
 */
export function chanceChart({ start, end, hands, lessons, lucky }) {
  const places = hands.map(({ curve }, at) => {
    const steps = curve.filter(({ cause }) => cause !== "choice").length;
    let step = 0;
    return curve.map(({ cause, chance }) => {
      if (cause !== "choice") step++;
      return [(100 * (at + step / steps)) / hands.length, 100 - chance];
    });
  });
  const line = `M${[[0, 100 - start], ...places.flat()].map((place) => place.join(" ")).join("L")}`;
  const between = hands.map((_, at) => `M${(100 * at) / hands.length} 0v100`).slice(1);

  /** @type {(moment: Moment, label: string | number) => HTMLElement} */
  const buoy = ({ hand, point, lesson }, label) => {
    const [x, y] = places[hand - hands[0].number][point];
    const style = { left: `${x}%`, top: `${y}%` };
    return h("span", { class: "rv-buoy", "data-lucky": !lesson, style }, label);
  };
  const every = Math.ceil(hands.length / MOST_LABELS);
  const ends = hands
    .map((hand) => t("{percent}% after hand {number}", { percent: hand.end, number: hand.number }))
    .join(", ");
  // Translators: {ends} is a list such as "40% after hand 1, 55% after hand 2".
  const summary = t("It began at {start}%, and was {ends}.", { start, ends });
  const scale = [100, 50, 0].map((mark) => h("span", null, percent(mark)));
  return h(
    "div",
    { class: "rv-chart", role: "img", "aria-label": summary },
    h("div", { class: "rv-scale" }, scale),
    h(
      "div",
      { class: "rv-plot" },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("path", { class: "rv-water", d: `${line}V100H0z` }),
        svg("path", { class: "rv-grid", d: `M0 50h100${between.join("")}` }),
        svg("path", { class: "rv-level", d: line }),
      ),
      h("span", { class: "rv-boat", style: { top: `${100 - start}%` } }, boat({ paint: myPaint() })),
      lucky && buoy(lucky, "★"),
      lessons.map((moment, at) => buoy(moment, at + 1)),
    ),
    h(
      "div",
      { class: "rv-axis" },
      hands.length > 1
        ? hands.map(({ number }, at) => h("span", null, at % every === 0 && number))
        : h("span", null, t("From {start}% at the deal to {end}%", { start, end })),
    ),
    hands.length > 1 && h("span", { class: "rv-axis-name" }, tc("a round of cards", "Hand")),
  );
}
