import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { dailyScreen } from "../words/daily.js";
import { puff } from "./scenery.js";
import { describe } from "./sheet.js";

export const show = dailyScreen({
  game: "peasouper",
  title: t("Daily words"),
  teaser: () => ["D", puff(), "I", puff(), "Y"].map((tile) => h("span", { class: "pea-teaser" }, tile)),
  describe,

  /** @param {import("./view.js").View} view */
  total: ({ scores, solved, match }) =>
    tn(
      "{n} point, with {called} of {words} called",
      "{n} points, with {called} of {words} called",
      scores[0],
      {
        called: solved[0],
        words: match ?? 0,
      },
    ),

  /** @param {{points: number}} day */
  score: ({ points }) => ({ figure: points, words: tn("{n} point", "{n} points", points) }),
});
