// What each key asks of the table. Letters are never short cuts, so a guess can simply be typed.

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Controls
 * @property {(window: number) => unknown} open
 * @property {(move: string) => unknown} move
 * @property {(way: "typed" | "aloud" | null) => unknown} guess
 * @property {() => unknown} hint
 */

/**
 * @param {KeyboardEvent} event
 * @param {View} view
 * @param {boolean} guessing Whether a guess has been begun.
 * @param {Controls} table
 */
export function pressKey(event, { stage, ways }, guessing, table) {
  const { key, target } = event;
  const playing = stage === "play";
  const obvious =
    [" ", "Enter"].includes(key) && !guessing && !(target instanceof Element && target.matches("button, a"));
  // With its default left alone, the letter lands in the field that this opens.
  if (playing && /^\p{L}$/u.test(key)) return void table.guess(ways[0]);

  if (playing && /^\d$/.test(key)) table.open(Number(key));
  else if (playing && key === "/") table.hint();
  else if (playing && key === "!" && ways.includes("aloud")) table.guess("aloud");
  else if (playing && obvious) table.move("pass");
  else if (guessing && key === "Escape") table.guess(null);
  else if (stage === "confirm" && /^[yn]$/i.test(key)) table.move(/y/i.test(key) ? "yes" : "no");
  else if (stage === "next" && obvious) table.move("next");
  else return;
  event.preventDefault();
}
