// Each player's tin of coins and words won, and the coins that fly when a Bank changes.

import { changeDetector, fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { animate, flyFrom } from "../ui/motion.js";
import { unseen } from "../ui/parts.js";
import { floatChange } from "../words/parts.js";
import { seatCard } from "../words/seats.js";
import { coin, tin } from "./art.js";

const FLIGHT_MS = 650;

/**
 * @param {import("./view.js").Table} table
 * @param {number} seat
 */
export function bank(table, seat) {
  const heap = h("span", { class: "eu-heap" });
  const total = h("strong", { class: "eu-bank" });
  const pot = h(
    "div",
    { class: "eu-tin" },
    heap,
    // Translators: a player's own tin of coins.
    unseen(t("Bank"), ": "),
    total,
  );
  const label = h("div", { class: "words-seat eu-alone", "aria-hidden": true }, t("Bank"));
  const element = h("div", { class: "eu-seat" }, label, pot);
  const changed = changeDetector();

  return {
    element,

    draw() {
      const { view, session } = table;
      const { seats } = session.frame;
      const { stage, to_move, last } = view;
      const [coins, won] = [view.banks[seat], view.wins[seat]];
      if (!changed(coins, won, stage, to_move, session.isAway(seat), seats[seat].name)) return;
      fill(heap, tin(coins));
      total.textContent = String(coins).replace("-", "−");
      if (seats.length === 1) return;
      // Translators: a count of words won. Keep it very short.
      const score = h("span", { class: "eu-won" }, tn("{n} won", "{n} won", won));
      const guessed = stage === "next" && last?.seat === seat;
      const mood = guessed ? (last.result === "right" ? "happy" : "sad") : undefined;
      element.firstChild?.replaceWith(seatCard(table, seat, { score, letters: 8, mood }));
    },

    /**
     * Show a change: coins go from the tin to these windows, or come from them.
     * @param {number} change
     * @param {Element[]} windows
     */
    pay(change, windows) {
      floatChange(pot, change);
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
