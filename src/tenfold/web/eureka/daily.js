import { t } from "../ui/i18n.js";
import { dailyScreen } from "../words/daily.js";
import { porthole } from "./portholes.js";
import { describe } from "./sheet.js";

export const show = dailyScreen({
  game: "eureka",
  title: t("Daily Portholes"),
  teaser: () => ["D", null, "I", null, "Y"].map((pane, place) => porthole(place + 1, pane).element),
  describe,

  /** @param {import("./view.js").View} view */
  total({ wins, banks, match }) {
    const values = { coins: banks[0], won: wins[0], all: match ?? 0 };
    // Translators: {won} of {all} words were won.
    return banks[0] < 0
      ? t("Bankrupt, with {won} of {all} won", values)
      : t("{coins} in the Bank, with {won} of {all} won", values);
  },

  /** @param {{bank: number}} day */
  score: ({ bank }) => ({
    figure: Math.max(0, bank),
    words: bank < 0 ? t("bankrupt") : t("Bank {coins}", { coins: bank }),
  }),
});
