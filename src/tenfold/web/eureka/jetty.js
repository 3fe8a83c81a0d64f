// The jetty, which holds the note and whatever the player can do besides opening a window.

import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { armLater } from "../ui/taps.js";
import { row } from "../words/parts.js";
import { betweenWords } from "../words/results.js";

loadStyles("./jetty.css", import.meta.url);

/**
 * @param {import("./view.js").Table} table
 * @param {() => import("../ui/dom.js").Child} ending
 * @param {HTMLElement} tool Hint, or what takes its place.
 */
export function jetty(table, ending, tool) {
  const { element: form, box, send } = table.form;
  box.placeholder = t("Type the word");
  // Translators: a verb, on a small button.
  send.textContent = t("Guess");
  const aloud = table.moveButton(t("Guess aloud"), "reveal", { icon: "speech", "aria-keyshortcuts": "!" });
  // Translators: a verb: end this roll without guessing.
  const pass = table.moveButton(t("Pass"), "pass", { icon: "dice", class: "eu-pass" });
  const playing = h("div", { class: "eu-controls" }, form, row(tool, aloud, pass));
  const resting = betweenWords(table, "eu-controls eu-resting", ending);
  /** The last roll on which Pass was lit. */
  let passable = 0;

  const lightUp = () => send.classList.toggle("primary", Boolean(box.value.trim()));
  box.addEventListener("input", lightUp);

  return {
    element: h("div", { class: "eu-jetty" }, table.note, playing, resting.element),

    /** @param {string} [marked] The kind of move to point at. */
    draw(marked) {
      const { view, session } = table;
      const canPass = Boolean(table.find("pass"));
      playing.hidden = view.stage !== "play" || session.frame.watching;
      resting.draw();
      lightUp();
      form.hidden = !view.ways.includes("typed");
      aloud.hidden = !view.ways.includes("aloud");
      // After a Pass, the next player's lapsed roll lights the same button, and a second tap would take their turn.
      if (table.shared && view.lapsed && canPass && view.roll !== passable) armLater(pass);
      if (canPass) passable = view.roll;
      pass.classList.toggle("primary", canPass);
      pass.dataset.marked = String(marked === "pass");
    },
  };
}
