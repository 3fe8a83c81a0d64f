// The jetty, which holds whatever the player can do besides opening a window.

import { button } from "../ui/controls.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { shake } from "../ui/motion.js";
import { armLater } from "../ui/taps.js";
import { guessBox, OBVIOUS } from "../words/parts.js";
import { row } from "./results.js";

/** @import { Choice } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Session, View } from "./view.js" */

/**
 * @typedef {object} Controls
 * @property {(window: number) => unknown} open
 * @property {(text: string) => unknown} guess
 * @property {(kind: string) => unknown} play Make the move of this kind.
 * @property {() => unknown} hint
 * @property {() => void} escape
 */

loadStyles("./jetty.css", import.meta.url);

/**
 * @param {Session} session
 * @param {Controls} on
 * @param {(view: View) => Child} ending
 * @param {HTMLElement} [tool] In place of Hint.
 */
export function jetty(session, on, ending, tool) {
  const box = guessBox();
  box.ariaLabel = t("Your guess");
  box.placeholder = t("Type the word");
  // Translators: a verb, on a small button.
  const send = h("button", { class: "button" }, t("Guess"));
  const form = h("form", { class: "eu-row eu-entry", onsubmit }, box, send);
  const hint = button(t("Hint"), on.hint, { icon: "hint", "aria-keyshortcuts": "/" });
  const aloud = button(t("Guess aloud"), () => on.play("reveal"), {
    icon: "speech",
    "aria-keyshortcuts": "!",
  });
  // Translators: a verb: end this roll without guessing.
  const pass = button(t("Pass"), () => on.play("pass"), { icon: "dice", class: "eu-pass" });
  const playing = h("div", { class: "eu-controls" }, form, row(tool ?? hint, aloud, pass));
  const resting = h("div", { class: "eu-controls eu-resting" });
  let restingFor = "";
  /** The last roll on which Pass was lit. */
  let passable = 0;

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (box.value.trim()) return on.guess(box.value.trim());
    shake(box);
    box.focus();
  }

  const lightUp = () => send.classList.toggle("primary", Boolean(box.value.trim()));
  box.addEventListener("input", lightUp);
  box.addEventListener("keydown", (event) => {
    // Enter and Escape belong to an input method while it composes. Safari says so only by the key code.
    if (event.isComposing || event.keyCode === 229) {
      if (event.key === "Enter") event.preventDefault();
    } else if (event.key === "Escape") on.escape();
  });

  /** @type {(view: View, can: (kind: string) => boolean) => Child} */
  function rest(view, can) {
    /** @type {(label: string, kind: string, options: object) => HTMLElement} */
    const offer = (label, kind, options) =>
      button(label, () => on.play(kind), { disabled: !can(kind), ...options });
    // Until the steps have all been shown, the frame is an older one.
    if (view.stage === "over") return session.frame.view === view && ending(view);
    if (session.frame.watching) return null;
    if (view.stage === "next")
      return row(offer(t("Next word"), "next", { ...OBVIOUS, kind: "primary large" }));
    const answers = [
      offer(t("No"), "no", { icon: "close", kind: "large" }),
      offer(t("Yes"), "yes", { icon: "check", kind: "large" }),
    ];
    // On a slow connection they appear just as an impatient player taps Guess aloud again.
    return row(answers.map(armLater));
  }

  return {
    elements: [playing, resting],
    box,

    clear() {
      box.value = "";
      lightUp();
    },

    /** @type {(view: View, choices: Choice[], marked?: string) => void} */
    draw(view, choices, marked) {
      const can = (/** @type {string} */ kind) => choices.some((each) => each.kind === kind);
      const open = view.stage === "play";
      playing.hidden = !open || session.frame.watching;
      resting.hidden = open;
      const key = JSON.stringify([view.word, view.stage, choices.length, session.frame.view === view]);
      if (key !== restingFor) fill(resting, !open && rest(view, can));
      restingFor = key;
      form.hidden = !view.ways.includes("typed");
      aloud.hidden = !view.ways.includes("aloud");
      aloud.toggleAttribute("disabled", !can("reveal"));
      hint.hidden = !session.frame.hints;
      hint.toggleAttribute("disabled", !choices.length);
      pass.toggleAttribute("disabled", !can("pass"));
      // After a Pass, the next player's lapsed roll lights the same button, and a second tap would take their turn.
      const shared = session.frame.seats.some(({ kind }) => kind === "local");
      if (shared && view.lapsed && can("pass") && view.roll !== passable) armLater(pass);
      if (can("pass")) passable = view.roll;
      pass.classList.toggle("primary", can("pass"));
      pass.dataset.marked = String(marked === "pass");
    },
  };
}
