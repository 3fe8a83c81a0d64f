// The box that takes a guess, or the letter for a Hail. It stays in the page, so that a phone's keyboard stays up.

import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { shake } from "../ui/motion.js";

/**
 * @param {object} on
 * @param {(text: string) => void} on.send
 * @param {(guess: string) => void} on.type
 * @param {() => void} on.escape
 * @param {HTMLInputElement} box
 * @param {HTMLElement} extra A button to keep beside the box.
 */
export function entry(on, box, extra) {
  const cancel = iconButton("close", t("Put the die back"), on.escape, { kind: "" });
  const send = h("button", { class: "button" });
  const element = h("form", { class: "pea-row pea-entry", onsubmit }, cancel, box, send, extra);
  let hailing = false;
  /** The guess that was being typed when a Hail borrowed the box. */
  let draft = "";

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (box.value.trim()) return on.send(box.value.trim());
    shake(box);
    box.focus();
  }

  box.addEventListener("input", () => hailing || on.type(box.value));
  box.addEventListener("keydown", (event) => {
    // Enter and Escape belong to an input method while it composes. Safari says so only by the key code.
    if (event.isComposing || event.keyCode === 229) {
      if (event.key === "Enter") event.preventDefault();
    } else if (event.key === "Escape") {
      event.preventDefault();
      on.escape();
    }
  });

  return {
    element,

    /** @param {{hail: boolean, ready: boolean, placeholder: string}} state `ready` is whether it can be sent. */
    draw({ hail, ready, placeholder }) {
      if (hail !== hailing) [draft, box.value] = [hail ? box.value : "", draft];
      hailing = hail;
      cancel.hidden = !hail;
      box.ariaLabel = hail ? t("Letter to hail") : t("Your guess");
      box.placeholder = placeholder;
      send.textContent = hail ? tc("call a letter", "Hail") : tc("guess the word", "Call");
      send.classList.toggle("primary", ready);
    },

    clear() {
      box.value = draft = "";
      on.type("");
    },
  };
}
