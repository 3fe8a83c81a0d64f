import { call } from "../net/api.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { showDaily } from "../words/daily.js";
import { porthole } from "./portholes.js";
import { wordList } from "./sheet.js";

/** @import { Frame, Result } from "./view.js" */

/** @type {import("../main.js").Screen["show"]} */
export function show(root, { signal, query }) {
  /** @param {{bank: number}} day */
  const score = ({ bank }) => ({
    figure: Math.max(0, bank),
    words: bank < 0 ? t("bankrupt") : t("Bank {coins}", { coins: bank }),
  });
  return showDaily(root, signal, query, {
    game: "eureka",
    title: t("Daily Portholes"),
    teaser,
    result,
    score,
  });
}

function teaser() {
  const rings = ["D", null, "I", null, "Y"].map((pane, place) => porthole(place + 1, pane).element);
  return h("div", { class: "sign eu-teaser" }, rings);
}

/** @param {string} id */
async function result(id) {
  const [frame, sheet] = await Promise.all([call("show", { id }), call("sheet", { id })]);
  const { wins, banks, match, share } = /** @type {Frame} */ (frame).view;
  const values = { coins: banks[0], won: wins[0], all: match ?? 0 };
  // Translators: {won} of {all} words were won.
  const total =
    banks[0] < 0
      ? t("Bankrupt, with {won} of {all} won", values)
      : t("{coins} in the Bank, with {won} of {all} won", values);
  const words = wordList(/** @type {Result[]} */ (sheet.rows));
  return { summary: [h("p", null, h("strong", null, total)), words], share: share ?? "" };
}
