// The slate on which one player's words are counted, beside their record.

import { call } from "../net/api.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { today } from "../ui/text.js";

/** @import { Figures, Frame, View } from "./view.js" */

/**
 * @param {Frame} frame
 * @returns {Promise<Figures["best"] | undefined>} Nothing for a game that can set no record.
 */
export async function records({ view, seats, counted }) {
  if (!counted || seats.length > 1 || view.own_list || view.daily) return;
  // If they can't be loaded, the table shows no record.
  const figures = await call("statistics", { today: today() }).catch(() => undefined);
  return figures?.eureka.best;
}

/**
 * The record that this game competes for. One spoken guess makes it the spoken one.
 * @param {View} view
 * @param {Figures["best"]} best
 */
export function recordFor({ wins_before_aloud, ways }, best) {
  return wins_before_aloud === null && ways.includes("typed") ? best.typed : best.aloud;
}

export function slate() {
  const element = h("p", { class: "eu-slate" });
  return {
    element,

    /** @type {(view: View, best?: Figures["best"]) => void} */
    draw(view, best) {
      const [won] = view.wins;
      const record = best && Math.max(won, recordFor(view, best));
      fill(
        element,
        h("span", null, t("Words won")),
        h("strong", { class: "eu-won" }, won),
        // Translators: the most words ever won in one game.
        Boolean(record) && h("span", null, t("Best {record}", { record: record ?? 0 })),
      );
    },
  };
}
