// What several of a class's screens need.

import { online } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { field } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { locale, t } from "../ui/i18n.js";
import { today } from "../ui/text.js";

loadStyles("./classes.css", import.meta.url);

export function needServer() {
  if (!online)
    throw new Refusal(t("Classes need a server, and this copy of Tenfold runs on your device alone."), 404);
}

/** In two halves, which are easier to copy. @param {string} code */
export const spaced = (code) => `${code.slice(0, 4)} ${code.slice(4)}`;

/** @param {{due: string | null, closed: boolean}} work */
export function deadline({ due, closed }) {
  if (closed) return t("Closed");
  if (!due) return "";
  if (due === today()) return t("Due today");
  const day = new Date(`${due}T12:00`).toLocaleDateString(locale, {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  return due < today() ? t("Was due {day}", { day }) : t("Due {day}", { day });
}

/** @param {{test: boolean}} work */
export const kindOf = ({ test }) => (test ? t("Test") : t("Practice"));

/** @param {string} value */
export const classNameBox = (value) =>
  h("input", { class: "input", required: true, maxlength: 30, dir: "auto", autocomplete: "off", value });

/** @param {string} label */
export function namesField(label) {
  const box = h("textarea", { class: "input", rows: 6, dir: "auto", spellcheck: "false" });
  const note = t("One to a line, or pasted from your register. First names are enough.");
  return { box, element: field(label, box, note) };
}
