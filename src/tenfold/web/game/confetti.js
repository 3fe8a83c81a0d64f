import { motionPace } from "../state/settings.js";
import { h } from "../ui/dom.js";
import { animate } from "../ui/motion.js";

const PIECES = 40;

/**
 * A fountain from the foot of the table.
 * @param {HTMLElement} table
 * @param {(count: number) => Element} piece
 */
export async function confetti(table, piece) {
  if (!motionPace()) return;
  const pieces = Array.from({ length: PIECES }, (_, count) => h("div", null, piece(count)));
  const fountain = h("div", { class: "confetti", "aria-hidden": true }, pieces);
  table.append(fountain);
  const flights = pieces.map((each, count) => {
    const [drift, rise, spin] = [
      Math.random() * 130 - 65,
      60 + Math.random() * 45,
      Math.random() * 900 - 450,
    ];
    const arc = [
      { translate: "0 0", rotate: "0deg", easing: "cubic-bezier(0.2, 0.7, 0.5, 1)" },
      { translate: `${drift * 0.6}cqw ${-rise}cqh`, easing: "cubic-bezier(0.5, 0, 0.8, 0.4)" },
      { translate: `${drift}cqw 40px`, rotate: `${spin}deg` },
    ];
    return animate(each, arc, 2200, { delay: count * 30, easing: "linear" });
  });
  await Promise.all(flights);
  fountain.remove();
}
