// The words for each weight of order.

import { t, tc } from "../ui/i18n.js";

/** @type {Record<string, {name: string, list: string, one: string, add: string}>} */
export const WEIGHTS = {
  light: {
    name: tc("an order’s weight", "Light"),
    list: t("Light orders"),
    one: t("A light order"),
    add: t("Add a light order"),
  },
  middling: {
    name: tc("an order’s weight", "Middling"),
    list: t("Middling orders"),
    one: t("A middling order"),
    add: t("Add a middling order"),
  },
  heavy: {
    name: tc("an order’s weight", "Heavy"),
    list: t("Heavy orders"),
    one: t("A heavy order"),
    add: t("Add a heavy order"),
  },
};
