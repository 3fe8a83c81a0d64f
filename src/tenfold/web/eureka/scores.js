// The Banks and wins along the top.

import { isPerson } from "../game/games.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { animate } from "../ui/motion.js";
import { capital } from "../ui/text.js";
import { figure, finished, signed } from "./view.js";

/** @import { Session } from "../game/session.js" */
/** @import { Chase } from "./record.js" */
/** @import { View } from "./view.js" */

/** @param {Session} session */
export function scores(session) {
  const banks = session.frame.seats.map(bank);
  const tiles = h("div", { class: "eu-tiles" });
  const progress = h("div", { class: "eu-progress", "aria-hidden": true }, h("span"));

  /**
   * @param {View} view
   * @param {number} seat
   */
  function player(view, seat) {
    const { name, kind, stand_in } = session.frame.seats[seat];
    const away = stand_in ? "Stand-in" : session.isAway(seat) ? "Away" : "";
    const note = isPerson(kind) ? away : capital(kind);
    const lit = view.to_move === seat || view.winners.includes(seat);
    return h(
      "div",
      { class: ["eu-tile eu-player", lit && "eu-lit"], "aria-current": view.to_move === seat },
      h(
        "span",
        { class: "eu-name" },
        view.winners.includes(seat) && icon("trophy"),
        h("bdi", { class: "clipped" }, name),
      ),
      h("span", { class: "eu-label" }, note && `${note} · `, `${view.wins[seat]} solved`),
      h("span", { class: "visually-hidden" }, "Bank"),
      banks[seat].element,
    );
  }

  /**
   * @param {View} view
   * @param {Chase} record
   */
  function alone(view, record) {
    const bestLabel = record?.beaten ? "New best" : record?.aloud ? "Best aloud" : "Best";
    return [
      tile("Solved", h("strong", { class: "eu-wins" }, view.wins[0])),
      tile("Bank", banks[0].element, "eu-lit eu-main"),
      record
        ? tile(
            bestLabel,
            h("strong", { class: "eu-best" }, record.beaten && icon("trophy"), record.best || "–"),
          )
        : tile("Word", h("strong", null, view.word, view.match && h("small", null, `/${view.match}`))),
    ];
  }

  return {
    element: h("section", { class: "eu-scores", "aria-label": "Scores" }, tiles, progress),

    /**
     * @param {View} view
     * @param {Chase} record
     */
    draw(view, record) {
      fill(tiles, banks.length > 1 ? banks.map((_, seat) => player(view, seat)) : alone(view, record));
      for (const [seat, each] of banks.entries()) each.draw(view.banks[seat]);
      progress.hidden = !view.match;
      const done = view.word - (finished(view) ? 0 : 1);
      progress.style.setProperty("--done", String(done / (view.match ?? 1)));
    },
  };
}

/**
 * @param {string} label
 * @param {HTMLElement} value
 * @param {string} [kind]
 */
function tile(label, value, kind) {
  return h("div", { class: ["eu-tile", kind] }, h("span", { class: "eu-label" }, label), value);
}

/** A Bank, with each change floating off it. */
function bank() {
  const amount = h("strong", { class: "eu-bank" });
  const element = h("span", { class: "eu-purse" }, amount);
  /** @type {number | undefined} */
  let shown;
  return {
    element,
    /** @param {number} value */
    async draw(value) {
      const change = value - (shown ?? value);
      shown = value;
      amount.textContent = figure(value);
      amount.classList.toggle("eu-broke", value < 0);
      if (!change) return;
      const note = h(
        "span",
        { class: ["eu-change", change > 0 && "eu-gain"], "aria-hidden": true },
        signed(change),
      );
      element.append(note);
      animate(amount, { scale: [1.25, 1] }, 400);
      await animate(note, { translate: ["0 -40%", "0 15%", "0 30%"], opacity: [1, 1, 1, 0] }, 1400);
      note.remove();
    },
  };
}
