// What each key asks of the table. Letters are never short cuts in play, so a guess can simply be typed.

import { beginsGuess } from "../words/keyboard.js";
import { isOpen } from "./view.js";

/**
 * @param {KeyboardEvent} event
 * @param {import("./table.js").State} state
 * @param {import("./cabin.js").Controls} on
 * @param {HTMLElement} box Where a guess is typed.
 * @param {boolean} alone
 */
export function pressKey(event, { view, aimed, notice }, on, box, alone) {
  const { key, target } = event;
  const open = isOpen(view);
  const onButton = target instanceof Element && target.matches("button, a");
  if (open && beginsGuess(key)) return box.focus();

  if (event.repeat) return;
  if (open && /^[1-4]$/.test(key)) on.die(Number(key) - 1, true);
  else if (open && key === "0") alone ? on.giveUp() : on.play("pass");
  else if (open && key === "/") on.hint();
  else if (open && key === "=") on.clue();
  else if (open && key === "!") on.play("reveal");
  else if (open && key === "Enter" && !onButton) box.focus();
  else if (key === "Escape" && (aimed !== undefined || notice)) on.escape();
  else if (view.stage === "confirm" && /^[yn]$/i.test(key)) on.play(/y/i.test(key) ? "yes" : "no");
  else if (view.stage === "next" && [" ", "Enter"].includes(key) && !onButton) on.play("next");
  else return;
  event.preventDefault();
}
