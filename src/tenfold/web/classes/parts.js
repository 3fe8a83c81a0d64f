// What several of a class's screens need.

import { call } from "../net/api.js";
import { field, textBox } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { dayName, today } from "../ui/text.js";

loadStyles("./classes.css", import.meta.url);

/** Whether the player has a game, list, crew, class or challenge. */
export async function ownsAnything() {
  const answers = [call("games"), call("lists"), call("crews"), call("classes"), call("challenges")];
  return (await Promise.all(answers)).some((answer) => Object.values(answer).flat().length > 0);
}

/** In two halves, which are easier to copy. @param {string} code */
export const spaced = (code) => `${code.slice(0, 4)} ${code.slice(4)}`;

/** @param {{due: string | null, closed: boolean}} work */
export function deadline({ due, closed }) {
  if (closed) return t("Closed");
  if (!due) return "";
  if (due === today()) return t("Due today");
  const day = dayName(due, { weekday: "short", day: "numeric", month: "short" });
  return due < today() ? t("Was due {day}", { day }) : t("Due {day}", { day });
}

/** @param {{test: boolean}} work */
export const kindOf = ({ test }) => (test ? t("Test") : t("Practice"));

/** @param {string} value */
export const classNameBox = (value) => textBox({ required: true, maxlength: 30, autocomplete: "off", value });

/** @param {string} label */
export function namesField(label) {
  const box = h("textarea", { class: "input", rows: 6, dir: "auto", spellcheck: "false" });
  const note = t("One to a line, or pasted from your register. First names are enough.");
  return { box, element: field(label, box, note) };
}
