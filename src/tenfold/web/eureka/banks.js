// Each player's tin of coins and words won, and the coins that fly when a Bank changes.

import { badge, face } from "../art/rivals.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { animate, flyFrom } from "../ui/motion.js";
import { shortNames } from "../ui/names.js";
import { isYou } from "../words/parts.js";
import { coin, tin } from "./art.js";
import { figure, signed } from "./view.js";

/** @import { Session, View } from "./view.js" */

const FLIGHT_MS = 650;

/**
 * @param {Session} session
 * @param {number} seat
 */
export function bank(session, seat) {
  const heap = h("span", { class: "eu-heap" });
  const total = h("strong", { class: "eu-bank" });
  const pot = h(
    "div",
    { class: "eu-tin" },
    heap,
    // Translators: a player's own tin of coins.
    h("span", { class: "visually-hidden" }, t("Bank"), ": "),
    total,
  );
  const card = h("div", { class: "eu-who" });
  const element = h("div", { class: "eu-seat", role: "group" }, card, pot);
  let drawn = "";

  return {
    element,

    /** @param {View} view */
    draw(view) {
      const { seats } = session.frame;
      const { name, rival } = seats[seat];
      const [coins, won, away] = [view.banks[seat], view.wins[seat], session.isAway(seat)];
      const current = seats.length > 1 && (view.to_move === seat || view.winners.includes(seat));
      const state = JSON.stringify([coins, won, away, current, name, mood(view, seat)]);
      if (state === drawn) return;
      drawn = state;
      element.ariaLabel = away ? t("{name}, away", { name }) : name;
      element.ariaCurrent = String(current);
      element.dataset.away = String(away);
      fill(heap, tin(coins));
      total.textContent = figure(coins);
      if (seats.length === 1) return fill(card, h("span", { "aria-hidden": true }, t("Bank")));
      const names = shortNames(seats.map((each) => each.name));
      fill(
        card,
        h(
          "span",
          { class: "eu-portrait", "data-speaker": seat },
          rival ? face(rival, mood(view, seat)) : badge(isYou(seats, seat) ? null : name, seat),
        ),
        h("bdi", { class: "clipped", title: name }, names[seat]),
        // Translators: a count of words won. Keep it very short.
        h("span", { class: "eu-won" }, tn("{n} won", "{n} won", won)),
      );
    },

    /**
     * Show a change: coins go from the tin to these windows, or come from them.
     * @param {number} change
     * @param {Element[]} windows
     */
    pay(change, windows) {
      const float = h("span", { class: "eu-change", "aria-hidden": true }, signed(change));
      pot.append(float);
      animate(float, { translate: ["0 0", "0 -1.4rem"], opacity: [1, 1, 1, 0] }, 1600, {
        easing: "ease-out",
      }).then(() => float.remove());
      animate(total, { scale: [1, 1.35, 1] }, 500);
      const count = Math.min(Math.abs(change), 12);
      for (let place = 0; place < count; place++) {
        const window = windows[place % windows.length];
        const [from, to] = change > 0 ? [window, heap] : [heap, window];
        fly(from, to, place * 30);
      }
    },
  };
}

/** @type {(from: Element, to: Element, delay: number) => Promise<void>} */
async function fly(from, to, delay) {
  const piece = h("span", { class: "eu-coin" }, coin());
  to.append(piece);
  const { x, y, width, height } = from.getBoundingClientRect();
  const size = piece.offsetWidth;
  const start = new DOMRect(x + (width - size) / 2, y + (height - size) / 2, size, size);
  await flyFrom(piece, start, FLIGHT_MS, { delay, easing: "ease-in-out" });
  piece.remove();
}

/** @type {(view: View, seat: number) => import("../art/faces.js").Mood} */
function mood({ stage, winners, last, to_move }, seat) {
  if (stage === "over") return winners.includes(seat) ? "happy" : "sad";
  if (stage === "next" && last?.seat === seat) return last.result === "right" ? "happy" : "sad";
  return to_move === seat ? "thinking" : "calm";
}
