// The top of the table: how far the game has got, and who has scored what.

import { badge, face } from "../art/rivals.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { animate } from "../ui/motion.js";
import { shortNames } from "../ui/names.js";
import { isYou } from "../words/parts.js";
import { openWords } from "./words.js";

/** @import { Session, View } from "./view.js" */

/** @param {Session} session */
export function crew(session) {
  const progress = h("span");
  const total = h("strong");
  const plaque = button([progress, total], () => openWords(session), {
    class: "pea-plaque",
    title: t("Words so far"),
  });
  const seats = h("ol", { class: "pea-seats", "aria-label": t("Players") });
  const goal = session.frame.level?.goal;
  /** @type {number[]} */
  let scores = [];
  let drawn = "";

  return {
    element: h("div", { class: "pea-top" }, plaque, seats, goal && h("p", { class: "pea-goal" }, goal)),

    /**
     * @param {View} view
     * @param {number} [missed] A seat that has just guessed wrong.
     */
    draw(view, missed) {
      const sitters = session.frame.seats;
      const alone = sitters.length === 1;
      const away = sitters.map((_, seat) => session.isAway(seat));
      const state = JSON.stringify([view.word, view.stage, view.to_move, view.scores, missed, sitters, away]);
      if (state === drawn) return;
      drawn = state;
      progress.textContent = progressOf(view);
      total.textContent = tn("{n} pt", "{n} pts", view.scores[0]);
      total.hidden = !alone;
      seats.hidden = alone;
      seats.dataset.many = String(sitters.length > 3);
      const names = shortNames(
        sitters.map(({ name }) => name),
        sitters.length > 4 ? 6 : 10,
      );
      const figures = view.scores.map((score) => h("strong", { class: "pea-score" }, score));
      const items = sitters.map(({ name, rival }, seat) =>
        h(
          "li",
          { "aria-current": view.to_move === seat || view.winners.includes(seat), "data-away": away[seat] },
          h(
            "span",
            { class: "pea-portrait", "data-speaker": seat },
            rival ? face(rival, mood(view, seat, missed)) : badge(isYou(sitters, seat) ? null : name, seat),
          ),
          h(
            "span",
            { class: "visually-hidden" },
            away[seat] ? t("{name}, away:", { name }) : t("{name}:", { name }),
            " ",
          ),
          h("bdi", { class: "clipped", "aria-hidden": true, title: name }, names[seat]),
          figures[seat],
        ),
      );
      fill(seats, !alone && items);
      for (const [seat, score] of view.scores.entries()) {
        if (score > scores[seat]) animate(alone ? total : figures[seat], { scale: [1, 1.6, 1] }, 600);
      }
      scores = view.scores;
    },
  };
}

/** @param {View} view */
function progressOf({ word: n, match, study }) {
  if (study) return t("{done} of {words} done", { done: study.done, words: study.words });
  return match ? t("Word {n} of {words}", { n, words: match }) : t("Word {n}", { n });
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {number} [missed]
 */
function mood({ stage, winners, last, to_move }, seat, missed) {
  if (stage === "over") return winners.includes(seat) ? "happy" : "sad";
  if (last?.seat === seat) return "happy";
  if (missed === seat) return "sad";
  return to_move === seat ? "thinking" : "calm";
}
