// The lamp. Its oil shows three ways: as a level, as a number, and as the reach of its light.

import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { floatChange } from "../words/parts.js";
import { hurricaneLamp } from "./lamp-art.js";

/** @import { View } from "./view.js" */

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
