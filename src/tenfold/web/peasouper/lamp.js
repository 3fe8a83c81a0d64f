// The lamp. Its oil shows three ways: as a level, as a number, and as the reach of its light.

import { part, picture } from "../art/paper.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { floatChange } from "../words/parts.js";

/** @import { View } from "./view.js" */

const HANDLE = "M14 76V34Q14 14 30 14h20q16 0 16 20v42";

export function hurricaneLamp() {
  return picture(
    "lamp",
    "0 0 80 76",
    `umber/6 ${HANDLE}
     red/3.5 ${HANDLE}
     umber/2.5 M33 9q0-7 7-7t7 7
     cream M28 20h24q16 22 2 44H26Q12 42 28 20z`,
    part(
      "pea-flame",
      `orange! M40 24q15 18 10 29-3 6-10 6t-10-6q-5-11 10-29z
       yellow M40 39q8 10 5 16-2 3-5 3t-5-3q-3-6 5-16z`,
    ),
    `white/2.5 M29 30q-5 10-3 19
     red M23 22l8-14h18l8 14z
     yellow r 22 62 36 7 3
     red M6 77q2-9 14-9h40q12 0 14 9z`,
  );
}

export function lamp() {
  const count = h("strong");
  const tank = h("div", { class: "pea-tank" }, count);
  const element = h(
    "div",
    { class: "pea-lamp", role: "img" },
    h("div", { class: "pea-light" }),
    hurricaneLamp(),
    tank,
  );
  /** @type {number | null} */
  let shown = null;

  return {
    element,

    /** @param {View} view */
    draw({ oil, oil_max }) {
      element.ariaLabel =
        oil === null
          ? t("The lamp, which needs no oil")
          : t("Oil: {oil} of {most}", { oil, most: oil_max ?? 0 });
      element.dataset.oil = String(oil ?? "");
      count.textContent = oil === null ? "" : t("Oil {n}", { n: oil });
      if (oil !== null && shown !== null && oil !== shown) floatChange(element, oil - shown);
      shown = oil;
    },
  };
}
