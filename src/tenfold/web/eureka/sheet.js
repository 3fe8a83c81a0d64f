// A word in the list of those played, with the windows that it took.

import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { signed } from "../words/parts.js";
import { WINDOWS } from "./view.js";

loadStyles("./portholes.css", import.meta.url);

/** @param {import("./view.js").Result} word */
export function describe({ seat, result, change, opened, banks }) {
  const lights = WINDOWS.map((number) => h("span", { "data-bought": String(opened.includes(number)) }));
  const label = t("Windows opened: {count}", { count: opened.length });
  return {
    notes: [t("Bank {coins}", { coins: banks[seat] })],
    picture: h("span", { class: "eu-lights", role: "img", "aria-label": label }, lights),
    won: result === "right",
    score: result === "bankrupt" ? t("bankrupt") : signed(change),
  };
}
