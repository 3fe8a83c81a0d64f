// What each key asks of the table. Letters are never short cuts in play, so a guess can simply be typed.

import { beginsGuess } from "../words/keyboard.js";

/**
 * @param {KeyboardEvent} event
 * @param {import("./table.js").State} state
 * @param {import("./jetty.js").Controls} on
 * @param {HTMLElement} box Where a guess is typed.
 */
export function pressKey(event, { view: { stage }, notice }, on, box) {
  const { key, target } = event;
  const open = stage === "play";
  // A window keeps the focus once it is open, but has no more use for these keys.
  const onButton = target instanceof Element && target.matches("button:not([aria-disabled=true]), a");
  const obvious = [" ", "Enter"].includes(key) && !onButton;
  if (open && beginsGuess(key)) return box.focus();

  if (event.repeat) return;
  if (open && /^\d$/.test(key)) on.open(Number(key));
  else if (open && obvious) on.play("pass");
  else if (open && key === "/") on.hint();
  else if (open && key === "!") on.play("reveal");
  else if (key === "Escape" && notice) on.escape();
  else if (stage === "confirm" && /^[yn]$/i.test(key)) on.play(/y/i.test(key) ? "yes" : "no");
  else if (stage === "next" && obvious) on.play("next");
  else return;
  event.preventDefault();
}
