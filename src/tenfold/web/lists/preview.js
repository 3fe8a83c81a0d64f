// What was read from a list, what was guessed about it and what was left out.

import { boat } from "../art/boats.js";
import { refusedWith } from "../net/refusal.js";
import { button, errorLine, field, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { aside, bdi, stack, subline } from "../ui/parts.js";
import { bold } from "../words/parts.js";
import { columnPicker } from "./columns.js";
import { paged } from "./paged.js";
import { splitPicker } from "./separators.js";

/**
 * @import { Choices, Draft, Entry } from "./drafts.js"
 * @import { ListReading as Reading } from "../net/types.js"
 */

const ENTRIES = 60;
/** So that the words do not push what needs checking out of sight. */
const FEW = 10;
const SKIPPED = 8;

/** Something that was done, and a button to undo it. @type {(text: string, label: string, undo: () => void) => HTMLElement} */
export const decision = (text, label, undo) =>
  h("p", { class: "list-note" }, h("span", null, text), button(label, undo, { kind: "small" }));

/**
 * @param {Draft} draft
 * @param {{choose: (choices: Choices) => void, addEntries: () => Promise<void>, retry: () => unknown}} source
 */
export function preview(draft, { choose, addEntries, retry }) {
  const summary = h("h2", { "aria-live": "polite", tabindex: -1 });
  const body = stack();
  const element = h(
    "section",
    { class: "panel stack list-preview", "aria-label": t("Preview") },
    summary,
    body,
  );
  /** @param {Choices} changes */
  const change = (changes) => choose({ ...draft.choices, ...changes });
  const reset = () =>
    Object.keys(draft.choices).length > 0 &&
    button(t("Undo my choices"), () => choose({}), { kind: "small", icon: "undo" });

  /** @param {Reading["splits"]} splits */
  const splitting = (splits) =>
    splitPicker(splits, draft.choices, choose, Boolean(body.querySelector("details")?.open));

  /** @param {Reading} reading */
  function described({ entries, skipped, guesses, table, encodings, splits, too_short }) {
    const categories = new Set(entries.map(({ category }) => category).filter(Boolean)).size;
    const adding = draft.entries.length > 0;
    const words = tn("{n} word", "{n} words", entries.length);
    if (adding) fill(summary, tn("{n} word to add", "{n} words to add", entries.length));
    else if (!categories) fill(summary, words);
    // Translators: {words} is such as "12 words".
    else fill(summary, tn("{words} in {n} category", "{words} in {n} categories", categories, { words }));
    const unsure = guesses.length || skipped.length || table;
    const pages = encodings.map(({ name, label, sample }) => ({
      value: name,
      label: t("{sample} ({encoding})", { sample, encoding: label }),
    }));
    return [
      paged("list-labels", entries, unsure ? FEW : ENTRIES, label),
      guesses.map(({ text, undo, choices }) => decision(text, undo, () => change(choices))),
      pages.length > 1 &&
        field(
          t("Encoding"),
          select(pages, pages[0].value, (encoding) => change({ encoding }), { "data-control": "encoding" }),
        ),
      splits.length > 0 && splitting(splits),
      table && columnPicker(table, change),
      skipped.length > 0 && leftOut(skipped),
      too_short.length > 0 &&
        aside(
          tn(
            "Only Study asks words of one letter, such as “{word}”. This list has {n}.",
            "Only Study asks words of one letter, such as “{word}”. This list has {n}.",
            too_short.length,
            { word: too_short[0] },
          ),
        ),
      h(
        "div",
        { class: "row" },
        button(adding ? t("Add to the list") : t("Edit word by word"), addEntries, {
          kind: "small",
          icon: adding ? "plus" : "edit",
        }),
        reset(),
      ),
    ];
  }

  return {
    element,

    wait() {
      element.ariaBusy = "true";
      if (!body.querySelector("li")) fill(summary, t("Reading…"));
    },

    /** @param {Reading | Error | null} outcome A reading, why there is none, or nothing yet. */
    draw(outcome) {
      const focused =
        body.contains(document.activeElement) && document.activeElement?.getAttribute("data-control");
      const scrolled = body.querySelector(".list-table")?.scrollLeft ?? 0;
      element.ariaBusy = "false";
      element.classList.toggle("list-idle", outcome === null);
      if (outcome === null) {
        fill(summary, t("No words yet"));
        const promise = t(
          "Each word will show here as it was read. Definitions and translations become clues.",
        );
        fill(body, h("div", { class: "list-boat" }, boat()), h("p", { class: "muted" }, promise));
      } else if (outcome instanceof Error) {
        fill(summary, t("That can’t be read"));
        const other = !refusedWith(outcome, 413, 422)
          ? button(t("Try again"), retry, { kind: "small" })
          : reset();
        fill(
          body,
          errorLine(outcome.message),
          refusedWith(outcome, 422) && splitting([]),
          h("div", { class: "row" }, other),
        );
      } else fill(body, described(outcome));
      body.querySelector(".list-table")?.scrollTo(scrolled, 0);
      if (focused === false) return;
      /** @type {HTMLElement} */ (body.querySelector(`[data-control="${focused}"]`) ?? summary).focus({
        preventScroll: true,
      });
    },
  };
}

/**
 * @param {Entry} entry
 * @param {Entry} [before]
 */
function label({ text, category, clue, also = [] }, before) {
  const heading =
    category !== (before?.category ?? null) &&
    h("li", { class: "list-group" }, bdi(category ?? t("No category")));
  return [
    heading,
    h(
      "li",
      { class: "list-label" },
      bdi([text, ...also].join(" / ")),
      clue && [" ", h("bdi", { class: "muted" }, clue)],
    ),
  ];
}

/** @param {Reading["skipped"]} skipped */
function leftOut(skipped) {
  return h(
    "div",
    { class: "list-left-out" },
    h("h3", null, tn("{n} left out", "{n} left out", skipped.length)),
    paged("list-skipped", skipped, SKIPPED, ({ text, reason }) =>
      h("li", null, bold(text), " ", subline(reason)),
    ),
  );
}
