// Other ways to split a list: the reader's runners-up, and whatever the user says parts it.

import { button, field, select, textBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { disclosure, stack } from "../ui/parts.js";
import { UNAIDED } from "../words/keyboard.js";

/** @import { Choices } from "./drafts.js" */

const SIGNS = [
  { value: "tab", label: t("A tab") },
  { value: "comma", label: t("A comma") },
  { value: "semicolon", label: t("A semicolon") },
  { value: "space", label: t("A space") },
];
const BETWEEN_FIELDS = [
  { value: "none", label: t("Nothing: there are no clues") },
  { value: "punctuation", label: t("A dash or colon") },
  ...SIGNS,
  { value: "spaces", label: t("Several spaces") },
  { value: "line", label: t("A new line") },
];
const BETWEEN_CARDS = [
  { value: "line", label: t("A new line") },
  { value: "blank-line", label: t("An empty line") },
  { value: "two-lines", label: t("Every second line") },
  { value: "indent", label: t("A line that is not indented") },
  ...SIGNS,
];

/**
 * @param {import("../net/types.js").ListSplit[]} splits The first is the one in use.
 * @param {Choices} choices
 * @param {(choices: Choices) => void} choose
 * @param {boolean} open
 */
export function splitPicker(splits, choices, choose, open) {
  /** Columns that were chosen under one split mean nothing under another. @param {Choices} changes */
  function split(changes) {
    const { encoding, separator, card_separator } = { ...choices, ...changes };
    choose(
      Object.fromEntries(Object.entries({ encoding, separator, card_separator }).filter(([, on]) => on)),
    );
  }

  /** @type {(name: string, label: string, usual: {value: string, label: string}[]) => HTMLElement} */
  function menu(name, label, usual) {
    const now = String(choices[name] ?? "");
    const known = [{ value: "", label: t("Work it out") }, ...usual];
    const isOwn = !known.some(({ value }) => value === now);
    const own = textBox({
      hidden: !isOwn,
      value: isOwn ? now : "",
      maxlength: 20,
      "aria-label": t("The characters that part them"),
      "data-control": `own ${name}`,
      ...UNAIDED,
    });
    own.addEventListener("change", () => split({ [name]: own.value }));
    /** @param {string | null} value */
    function pick(value) {
      own.hidden = value !== null;
      if (value === null) own.focus();
      else split({ [name]: value });
    }
    const all = [...known, { value: null, label: t("Something else…") }];
    return stack(field(label, select(all, isOwn ? null : now, pick, { "data-control": name })), own);
  }

  const others = splits.slice(1).map(({ sample, ...way }) =>
    button(
      sample.map((cell, at) => [h("bdi", { class: at > 0 && "muted" }, cell), " "]),
      () => split(way),
      { kind: "small" },
    ),
  );
  const menus = stack(
    others.length > 0 && h("div", { class: "row", role: "group", "aria-label": t("Other readings") }, others),
    menu("separator", t("Between a word and its clue"), BETWEEN_FIELDS),
    menu("card_separator", t("Between one word and the next"), BETWEEN_CARDS),
  );
  return Object.assign(disclosure(t("Split it another way"), menus), { open });
}
