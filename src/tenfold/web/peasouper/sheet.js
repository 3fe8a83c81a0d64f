// A word in the list of those played, with the dice that it took.

import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { die } from "./tray.js";

/** @param {import("./view.js").Result} word */
export function describe({ clue, seat, points, dice, wrong, again }) {
  return {
    notes: [clue, wrong > 0 && tn("{n} wrong call", "{n} wrong calls", wrong)],
    picture: h("span", { class: "pea-spent" }, dice.map(die)),
    won: seat !== null,
    score: seat === null ? t("missed") : again ? t("again") : `+${points}`,
  };
}
