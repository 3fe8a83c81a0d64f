// Choosing one of the player's word lists, for a challenge, a class or a live round.

import { button, field, select, stepper } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { para } from "./parts.js";

/** @import { SavedList } from "../net/types.js" */

const MOST_WORDS = 100;

/** For a player who has no list yet. @param {string} from The screen that the list editor comes back to. */
export function firstList(from) {
  return [
    para(t("First you need the words. Paste them, or choose a file.")),
    button(t("Add a list"), `#/lists/new?from=${from}`, { kind: "primary large" }),
  ];
}

/**
 * The picker's `list` and `words` are always what is chosen.
 * @param {SavedList[]} lists At least one.
 * @param {URLSearchParams} query Its `list` is chosen at first.
 * @param {{from: string, usualWords?: number, title?: HTMLInputElement}} options With `usualWords`, it also
 *   asks how many words to play. The list's name is the placeholder of `title`.
 */
export function listPicker(lists, query, { from, usualWords = 0, title }) {
  const first = lists.find(({ id }) => id === query.get("list")) ?? lists[0];
  const choices = lists.map((value) => ({
    value,
    label: t("{list} ({size})", { list: value.name, size: value.size }),
  }));
  const menu = field(t("Word list"), select(choices, first, choose));
  const source = h(
    "div",
    { class: "with-button" },
    menu,
    button(t("Add a list"), `#/lists/new?from=${from}`),
  );
  const count = h("div");
  const picker = { fields: [source, usualWords > 0 && count], list: first, words: 0 };

  /** @param {SavedList} list */
  function choose(list) {
    Object.assign(picker, { list, words: Math.min(list.size, usualWords) });
    if (title) title.placeholder = list.name;
    const range = { min: 1, max: Math.min(list.size, MOST_WORDS), value: picker.words };
    fill(
      count,
      stepper(t("Words to play"), range, (words) => (picker.words = words)),
    );
  }
  choose(first);
  return picker;
}
