// The side of the boat, which holds whatever the player can do now.

import { garland } from "../art/flowers.js";
import { button, iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { betweenWords } from "../words/results.js";
import { isOpen } from "../words/view.js";
import { bestDie } from "./results.js";
import { letters } from "./tray.js";

/**
 * @param {import("./view.js").Table} table
 * @param {HTMLElement} dice
 * @param {object} parts
 * @param {(letter: string) => void} parts.send
 * @param {() => unknown} parts.giveUp
 * @param {() => import("../ui/dom.js").Child} parts.ending
 * @param {HTMLElement} [parts.skip] In place of the usual tools.
 * @param {ReturnType<typeof import("../study/sitting.js").sitting>} [parts.study]
 */
export function cabin(table, dice, { send, giveUp, ending, skip, study }) {
  const { session, form } = table;
  const alone = session.frame.seats.length === 1;
  const cancel = iconButton("close", t("Put the die back"), () => table.dismiss(), { kind: "" });
  const pass = table.moveButton(t("Pass"), "pass", { "aria-keyshortcuts": "0" });
  form.element.prepend(cancel);
  form.element.append(pass);
  const keys = h("div", { class: "pea-keys" });
  const clue = table.moveButton(null, "clue", { "aria-keyshortcuts": "=" });
  const aloud = table.moveButton(t("Said aloud"), "reveal", { "aria-keyshortcuts": "!" });
  const quit =
    alone && button(study ? t("I don’t know") : t("Give up"), giveUp, { "aria-keyshortcuts": "0" });
  const tools = h(
    "div",
    { class: "words-row pea-tools" },
    skip ?? [study?.hear ?? table.hint, clue, aloud, quit],
  );
  for (const tool of tools.children) tool.classList.add("quiet");
  const hold = h("div", { class: "pea-hold" }, dice, keys);
  const playing = h("div", { class: "pea-cabin" }, hold, study?.bank, form.element, tools);
  const resting = betweenWords(table, "pea-cabin pea-resting", ending, (settled) => {
    const { stage, answer } = table.view;
    const content =
      stage === "confirm"
        ? h("p", { class: "pea-best pea-answer", dir: "auto" }, answer)
        : (study?.panel() ?? bestDie(settled ? session.frame.aids : {}));
    return h("div", { class: "sign pea-panel" }, garland(), content);
  });

  return {
    elements: [playing, resting.element],

    /** @param {boolean} hailing Whether the box takes a Hail's letter. */
    draw(hailing) {
      const { view, choices } = table;
      playing.hidden = !isOpen(view);
      resting.draw();
      const ready = hailing || Boolean(table.find("guess"));
      const waiting = choices.length ? t("Use a die first") : t("Your next guess");
      const inviting = view.study?.bank.length ? t("Tap the letters") : t("Type the word");
      form.element.hidden = session.frame.watching;
      form.box.ariaLabel = hailing ? t("Letter to hail") : t("Your guess");
      form.box.placeholder = hailing ? t("Type a letter") : ready ? inviting : waiting;
      form.send.textContent = hailing ? tc("call a letter", "Hail") : tc("guess the word", "Call");
      form.send.classList.toggle("primary", ready);
      fill(keys, hailing && letters(view, send));
      cancel.hidden = !hailing;
      pass.hidden = alone || hailing;
      dice.hidden = Boolean(view.study?.way.test);
      clue.hidden = !table.find("clue");
      clue.textContent = view.clue_cost ? t("Clue (−{points})", { points: view.clue_cost }) : t("Clue");
      aloud.hidden = !table.find("reveal");
    },
  };
}
