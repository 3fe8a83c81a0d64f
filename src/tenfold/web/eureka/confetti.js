import { h } from "../ui/dom.js";
import { animate } from "../ui/motion.js";

const PIECES = 44;
const COLOURS = ["--highlight", "--card", "--eu-shutter", "--on-table-muted"];

/**
 * Throw confetti from the middle of the table.
 * @param {HTMLElement} table
 */
export async function confetti(table) {
  const pieces = Array.from({ length: PIECES }, (_, place) =>
    h("i", { style: { background: `var(${COLOURS[place % COLOURS.length]})` } }),
  );
  const shower = h("div", { class: "eu-confetti" }, pieces);
  table.append(shower);
  const flights = pieces.map((piece) => {
    const across = Math.random() * 110 - 55;
    const path = [
      { translate: "0 0", rotate: "0deg", opacity: 1, easing: "ease-out" },
      { translate: `${across * 0.7}cqw ${-8 - Math.random() * 26}cqh`, offset: 0.28, easing: "ease-in" },
      { translate: `${across}cqw 70cqh`, rotate: `${Math.random() * 1400 - 700}deg`, opacity: 1 },
    ];
    return animate(piece, path, 1500 + Math.random() * 900, { easing: "linear" });
  });
  await Promise.all(flights);
  shower.remove();
}
