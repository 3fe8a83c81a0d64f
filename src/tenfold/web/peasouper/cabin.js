// The side of the boat, which holds whatever the player can do now.

import { garland } from "../art/flowers.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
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
 * @property {() => unknown} giveUp
 * @property {() => unknown} hint
 */

/** @param {Child} content */
const panel = (content) => h("div", { class: "pea-panel" }, garland(), content);

/**
 * @param {Session} session
 * @param {Controls} on
 * @param {(view: State["view"]) => Child} ending
 * @param {HTMLElement} [tool] In place of the usual tools.
 */
export function cabin(session, on, ending, tool) {
  const dice = tray(on.die);
  const pass = button("Pass", () => on.play("pass"), { "aria-keyshortcuts": "0" });
  const form = entry(on, pass);
  const keys = h("div", { class: "pea-keys" });
  const hint = button("Hint", on.hint, { kind: "quiet", icon: "hint", "aria-keyshortcuts": "/" });
  const clueLabel = h("span");
  const clue = button(clueLabel, () => on.play("clue"), { kind: "quiet", "aria-keyshortcuts": "=" });
  const aloud = button("Said aloud", () => on.play("reveal"), { kind: "quiet", "aria-keyshortcuts": "!" });
  const giveUp = button("Give up", on.giveUp, { kind: "quiet", "aria-keyshortcuts": "0" });
  const tools = h("div", { class: "pea-row pea-tools" }, tool ?? [hint, clue, aloud, giveUp]);
  const playing = h(
    "div",
    { class: "pea-cabin" },
    h("div", { class: "pea-hold" }, dice.element, keys),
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
        row(offer("No", "no", { icon: "close" }), offer("Yes", "yes", { icon: "check" })),
      ];
    }
    if (view.stage === "over") return settled && ending(view);
    return [
      panel(bestDie(settled ? session.frame.aids : {})),
      row(offer("Next word", "next", { ...OBVIOUS, kind: "primary large" })),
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
      const waiting = choices.length ? "Use a die first" : "Your next guess";
      form.draw({ hail, ready, placeholder: hail ? "Type a letter" : ready ? "Type the word" : waiting });
      fill(keys, hail && letters(view, on.send));
      form.element.hidden = session.frame.watching;
      pass.hidden = alone || hail;
      pass.toggleAttribute("disabled", !usable.includes("pass"));
      hint.hidden = !session.frame.hints;
      hint.toggleAttribute("disabled", !choices.length);
      clue.hidden = !usable.includes("clue");
      clueLabel.textContent = view.clue_cost ? `Clue (−${view.clue_cost})` : "Clue";
      aloud.hidden = !usable.includes("reveal");
      giveUp.hidden = !alone;
      return dice.draw(view, { usable, aimed, marked: marked?.kind });
    },
  };
}
