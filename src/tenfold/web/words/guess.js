// The box that takes a guess. It stays in the page between words, so that a phone's keyboard stays up.

import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { shake } from "../ui/motion.js";
import { UNAIDED } from "./keyboard.js";

loadStyles("./table.css", import.meta.url);

/** @param {(text: string) => unknown} onSend @param {() => void} [onEscape] */
export function guessForm(onSend, onEscape) {
  const typing = { maxlength: 150, enterkeyhint: "go", spellcheck: "false", ...UNAIDED };
  const box = h("input", { class: "input", "aria-label": t("Your guess"), onkeydown, ...typing });
  const send = h("button", { class: "button" });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (box.value.trim()) return onSend(box.value.trim());
    shake(box);
    box.focus();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    // Enter and Escape belong to an input method while it composes. Safari says so only by the key code.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key === (composing ? "Enter" : "Escape")) event.preventDefault();
    if (event.key === "Escape" && !composing) onEscape?.();
  }

  return { element: h("form", { class: "words-row words-entry", onsubmit }, box, send), box, send };
}
