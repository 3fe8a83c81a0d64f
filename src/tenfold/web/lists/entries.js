// A list's entries, each edited in place. Nothing typed here is read as a layout: "Week 1:" is a word.

import { button, iconButton, textBox, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { aside } from "../ui/parts.js";
import { UNAIDED } from "../words/keyboard.js";
import { findTwin } from "./merging.js";
import { paged } from "./paged.js";

/** @import { Draft, Entry } from "./drafts.js" */

const ROWS = 25;

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** @param {Entry[]} entries */
export function twinWarning(entries) {
  const word = findTwin(entries)?.text.trim();
  return word ? t("“{word}” is in the list twice. Change or remove one of them.", { word }) : "";
}

/**
 * @param {Draft} draft
 * @param {() => void} changed
 */
export function entryRows(draft, changed) {
  const heading = h("h2");
  const finding = t("Find a word");
  const search = textBox({ type: "search", placeholder: finding, "aria-label": finding, ...UNAIDED });
  const body = h("div");
  const twins = h("p", { class: "field-error", role: "status" });
  const extras = h("div");
  const add = button(t("Add a word"), () => addRow(), { icon: "plus" });
  const tools = h("div", { class: "with-button" }, search, add);
  const help = aside(t("Tap a word to change it."));
  const element = h(
    "section",
    { class: "panel stack list-entries" },
    heading,
    tools,
    help,
    body,
    twins,
    extras,
  );
  body.addEventListener("change", () => fill(twins, twinWarning(draft.entries)));
  search.addEventListener("input", () => list(draft.entries));

  function count() {
    fill(heading, tn("{n} word", "{n} words", draft.entries.filter(({ text }) => text.trim()).length));
    twins.textContent &&= twinWarning(draft.entries);
  }

  /** @param {Entry[]} entries */
  function list(entries) {
    const wanted = folded(search.value.trim());
    /** @param {Entry} entry */
    const matches = ({ text, clue, category }) =>
      folded(`${text}\n${clue ?? ""}\n${category ?? ""}`).includes(wanted);
    const found = wanted ? entries.filter(matches) : [...entries];
    fill(
      body,
      found.length
        ? paged("list-rows", found, ROWS, row)
        : h("p", { class: "muted" }, t("No word here has that in it.")),
    );
  }

  /** @param {Entry} entry */
  function row(entry) {
    /** @type {(part: keyof Entry, label: string, maxlength: number) => HTMLInputElement} */
    const box = (part, label, maxlength) => {
      const named = { class: `list-${part}`, placeholder: label, "aria-label": label };
      const input = textBox({
        value: [entry[part] ?? []].flat().join(", "),
        maxlength,
        ...named,
        ...UNAIDED,
      });
      input.addEventListener("input", () => {
        if (part === "also") entry.also = input.value.split(/[,;/]/).flatMap((each) => each.trim() || []);
        else entry[part] = input.value;
        changed();
        count();
      });
      input.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !event.isComposing && entry.text.trim()) addRow(entry);
      });
      return input;
    };
    function remove() {
      draft.entries = draft.entries.filter((other) => other !== entry);
      const beside = item.nextElementSibling ?? item.previousElementSibling;
      (beside?.querySelector("button") ?? add).focus();
      item.remove();
      changed();
      count();
      announce(t("{word} is removed.", { word: entry.text }));
    }
    const item = h(
      "li",
      null,
      box("text", t("Word"), 150),
      box("category", t("Category"), 60),
      box("clue", t("Clue"), 200),
      box("also", t("Other answers"), 200),
      iconButton("close", t("Remove {name}", { name: entry.text }).trim(), remove),
    );
    return item;
  }

  /** @param {Entry} [after] The row that it goes under, and shares a category with. Else it goes first. */
  function addRow(after) {
    const entry = { text: "", category: after?.category ?? null };
    draft.entries.splice(after ? draft.entries.indexOf(after) + 1 : 0, 0, entry);
    const above = after && document.activeElement?.closest("li");
    if (above) above.after(row(entry));
    else {
      search.value = "";
      list(draft.entries);
    }
    (above?.nextElementSibling ?? body).querySelector("input")?.focus();
  }

  /** @param {number} [from] Entries from here on are new, and are shown first. */
  function draw(from = 0) {
    /** @param {boolean} on */
    const detail = (on) => element.classList.toggle("list-detailed", on);
    const detailed = draft.entries.some(({ clue, category, also }) => clue || category || also?.length);
    detail(detailed);
    fill(extras, !detailed && toggle(t("Clues and categories"), false, detail));
    element.hidden = !draft.entries.length;
    search.value = "";
    count();
    list([...draft.entries.slice(from), ...draft.entries.slice(0, from)]);
  }

  draw();
  return { element, draw };
}
