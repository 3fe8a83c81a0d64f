// The side of the boat, which holds whatever the player can do now.

import { garland } from "../art/flowers.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { OBVIOUS } from "../words/parts.js";
import { entry } from "./entry.js";
import { bestDie, row } from "./results.js";
import { letters, tray } from "./tray.js";
import { isOpen } from "./view.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { State } from "./table.js" */
/** @import { Session } from "./view.js" */

/**
 * @typedef {object} Controls
 * @property {(place: number, byKeyboard: boolean) => void} die
 * @property {(text: string) => void} send A guess, or the letter for a Hail.
 * @property {(guess: string) => void} type
 * @property {() => void} escape
 * @property {(kind: string) => unknown} play Make the move of this kind.
 * @property {() => unknown} clue Show it, or in Study say the word.
 * @property {() => unknown} giveUp
 * @property {() => unknown} hint
 */

/** @param {Child} content */
const panel = (content) => h("div", { class: "pea-panel" }, garland(), content);

/**
 * @param {Session} session
 * @param {Controls} on
 * @param {HTMLInputElement} box
 * @param {(view: State["view"]) => Child} ending
 * @param {{tool?: HTMLElement, study?: ReturnType<typeof import("../study/sitting.js").sitting>}} extras `tool` is
 *   in place of the usual tools.
 */
export function cabin(session, on, box, ending, { tool, study }) {
  const dice = tray(on.die);
  const pass = button(t("Pass"), () => on.play("pass"), { "aria-keyshortcuts": "0" });
  const form = entry(on, box, pass);
  const keys = h("div", { class: "pea-keys" });
  const hint = button(t("Hint"), on.hint, { kind: "quiet", icon: "hint", "aria-keyshortcuts": "/" });
  const clueLabel = h("span");
  const clue = button(clueLabel, on.clue, { kind: "quiet", "aria-keyshortcuts": "=" });
  const aloud = button(t("Said aloud"), () => on.play("reveal"), { kind: "quiet", "aria-keyshortcuts": "!" });
  const giveUp = button(study ? t("I don’t know") : t("Give up"), on.giveUp, {
    kind: "quiet",
    "aria-keyshortcuts": "0",
  });
  const tools = h("div", { class: "pea-row pea-tools" }, tool ?? [hint, study?.hear, clue, aloud, giveUp]);
  const playing = h(
    "div",
    { class: "pea-cabin" },
    h("div", { class: "pea-hold" }, dice.element, keys),
    study?.bank,
    form.element,
    tools,
  );
  const resting = h("div", { class: "pea-cabin pea-resting" });
  let restingFor = "";

  /**
   * @param {State} state
   * @returns {Child}
   */
  function rest({ view, choices }) {
    /** @type {(label: string, kind: string, options?: object) => HTMLElement} */
    const offer = (label, kind, options) =>
      button(label, () => on.play(kind), {
        disabled: !choices.some((each) => each.kind === kind),
        ...options,
      });
    // Until the steps have all been shown, the frame is an older one.
    const settled = session.frame.view === view;
    if (view.stage === "confirm") {
      const question = h("p", { class: "pea-best pea-answer", dir: "auto" }, view.answer);
      return [
        panel(question),
        row(offer(t("No"), "no", { icon: "close" }), offer(t("Yes"), "yes", { icon: "check" })),
      ];
    }
    if (view.stage === "over") return settled && ending(view);
    return [
      panel(study?.panel() ?? bestDie(settled ? session.frame.aids : {})),
      row(offer(t("Next word"), "next", { ...OBVIOUS, kind: "primary large" })),
    ];
  }

  return {
    elements: [playing, resting],
    dice,
    form,

    /**
     * @param {State} state
     * @param {{kind: string}} [marked] A move to point at.
     * @returns {boolean} Whether the dice were rolled.
     */
    draw(state, marked) {
      const { view, choices, aimed } = state;
      const open = isOpen(view);
      playing.hidden = !open;
      resting.hidden = open;
      const key = JSON.stringify([view.word, view.stage, choices.length, session.frame.view === view]);
      if (key !== restingFor) fill(resting, !open && rest(state));
      restingFor = key;
      if (!open) return false;

      const usable = choices.map(({ kind }) => kind);
      const alone = session.frame.seats.length === 1;
      const hail = aimed !== undefined && dice.face(aimed) === "hail";
      const ready = hail || usable.includes("guess");
      const waiting = choices.length ? t("Use a die first") : t("Your next guess");
      const inviting = view.study?.bank.length ? t("Tap the letters") : t("Type the word");
      form.draw({ hail, ready, placeholder: hail ? t("Type a letter") : ready ? inviting : waiting });
      fill(keys, hail && letters(view, on.send));
      form.element.hidden = session.frame.watching;
      pass.hidden = alone || hail;
      pass.toggleAttribute("disabled", !usable.includes("pass"));
      hint.hidden = !session.frame.hints || Boolean(study);
      dice.element.hidden = Boolean(view.study?.way.test);
      hint.toggleAttribute("disabled", !choices.length);
      clue.hidden = !usable.includes("clue");
      clueLabel.textContent = view.clue_cost ? t("Clue (−{points})", { points: view.clue_cost }) : t("Clue");
      aloud.hidden = !usable.includes("reveal");
      giveUp.hidden = !alone;
      return dice.draw(view, { usable, aimed, marked: marked?.kind });
    },
  };
}
