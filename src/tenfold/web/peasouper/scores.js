// The top of the table: how far the game has got, and who has scored what.

import { changeDetector, fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { animate } from "../ui/motion.js";
import { wordNumber } from "../words/parts.js";
import { seatCard } from "../words/seats.js";
import { wordsButton } from "../words/sheet.js";
import { describe } from "./sheet.js";

/** @param {import("./view.js").Table} table */
export function scoreboard(table) {
  const { session } = table;
  const count = session.frame.seats.length;
  const progress = h("span");
  const total = h("strong", { hidden: count > 1 });
  const named = { class: "words-plaque", title: t("Words so far") };
  const plaque = wordsButton(session, describe, named, [progress, total]);
  const seats = h("ol", {
    class: "bare pea-seats",
    "aria-label": t("Players"),
    "data-many": count > 3,
    hidden: count === 1,
  });
  const goal = session.frame.level?.goal;
  /** @type {number[]} */
  let scores = [];
  const changed = changeDetector();

  return {
    element: h("div", { class: "pea-top" }, plaque, seats, goal && h("p", { class: "pea-goal" }, goal)),

    /** @param {number} [missed] A seat that has just guessed wrong. */
    draw(missed) {
      const { view } = table;
      const { word, match, stage, to_move, study, last } = view;
      if (!changed(word, stage, to_move, view.scores, missed, session.frame.seats, session.connected)) return;
      progress.textContent = study
        ? t("{done} of {words} done", { done: study.done, words: study.words })
        : wordNumber(word, match);
      total.textContent = tn("{n} pt", "{n} pts", view.scores[0]);
      const figures = view.scores.map((score) => h("strong", { class: "pea-score" }, score));
      const items = figures.map((score, seat) => {
        const mood = last?.seat === seat ? "happy" : missed === seat ? "sad" : undefined;
        return h("li", null, seatCard(table, seat, { score, letters: count > 4 ? 6 : 10, mood }));
      });
      fill(seats, count > 1 && items);
      for (const [seat, score] of view.scores.entries()) {
        if (score > scores[seat]) animate(count > 1 ? figures[seat] : total, { scale: [1, 1.6, 1] }, 600);
      }
      scores = view.scores;
    },
  };
}
