// What several screens about challenges need.

import { online } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { button, field, select } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, worded } from "../ui/i18n.js";

loadStyles("./challenges.css", import.meta.url);

export const MAX_NAME_LENGTH = 40;

/** The offline app has nobody to hand a challenge to. */
export function needServer() {
  const why = t("Challenges need a server, and this copy of Tenfold runs on your device alone.");
  if (!online) throw new Refusal(why, 404);
}

/** For one visit to a form, so that sending it again after a lost answer makes nothing twice. */
export const once = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @template {{name: string, size: number}} List
 * @param {List[]} lists
 * @param {List} chosen
 * @param {string} adding The address at which to add one.
 * @param {(list: List) => void} onChange
 */
export function listChooser(lists, chosen, adding, onChange) {
  const choices = lists.map((value) => ({ value, label: `${value.name} (${worded(value.size)})` }));
  return h(
    "div",
    { class: "chal-source" },
    field(t("Word list"), select(choices, chosen, onChange)),
    button(t("Add a list"), adding),
  );
}
