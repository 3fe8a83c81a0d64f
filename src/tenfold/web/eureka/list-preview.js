// What was read from a list, and what was left out.

import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { plural } from "../ui/text.js";

/**
 * @typedef {{text: string, category: string | null}} Entry
 * @typedef {{entries: Entry[], skipped: {text: string, reason: string}[]}} Reading
 */

const FIRST_ENTRIES = 60;
const FIRST_SKIPPED = 5;
const MORE = 300;

export function preview() {
  const summary = h("h2", { "aria-live": "polite" });
  const body = h("div", { class: "stack" });
  const element = h("section", { class: "panel stack eu-preview", "aria-label": "Preview" }, summary, body);
  return {
    element,

    wait() {
      element.ariaBusy = "true";
      if (!body.querySelector("li")) fill(summary, "Reading…");
    },

    /** @param {Reading | string | null} outcome A reading, why there is none, or nothing yet. */
    draw(outcome) {
      element.ariaBusy = "false";
      if (outcome === null) {
        fill(summary, "No words yet");
        fill(
          body,
          h(
            "p",
            { class: "muted small" },
            "You will see each word here as the game read it. Numbers, bullets and titles are tidied away.",
          ),
        );
      } else if (typeof outcome === "string") {
        fill(summary, "That can’t be read");
        fill(body, h("p", { class: "field-error", role: "alert" }, outcome));
      } else {
        const { entries, skipped } = outcome;
        const categories = new Set(entries.map(({ category }) => category).filter(Boolean)).size;
        fill(
          summary,
          plural(entries.length, "word"),
          categories > 0 && ` in ${plural(categories, "category", "categories")}`,
        );
        fill(body, skipped.length > 0 && leftOut(skipped), paged("eu-entries", entries, FIRST_ENTRIES, chip));
      }
    },
  };
}

/**
 * @param {Entry} entry
 * @param {Entry} [before]
 */
function chip({ text, category }, before) {
  const heading =
    category !== (before?.category ?? null) &&
    h("li", { class: "eu-category" }, h("bdi", null, category ?? "No category"));
  return [heading, h("li", { class: "eu-entry" }, h("bdi", null, text))];
}

/** @param {Reading["skipped"]} skipped */
function leftOut(skipped) {
  /** @param {Reading["skipped"][0]} each */
  const line = ({ text, reason }) =>
    h("li", null, h("strong", null, h("bdi", null, text)), " ", h("span", { class: "muted" }, reason));
  return h(
    "div",
    { class: "eu-left-out" },
    h("h3", null, `${skipped.length.toLocaleString("en")} left out`),
    paged("eu-skipped", skipped, FIRST_SKIPPED, line),
  );
}

/**
 * A list that draws only its start until more is asked for, since it may be 50,000 long.
 * @template T
 * @param {string} name
 * @param {T[]} items
 * @param {number} first
 * @param {(item: T, before?: T) => HTMLElement | (HTMLElement | false)[]} draw
 */
function paged(name, items, first, draw) {
  const list = h("ul", { class: name });
  const more = button(null, () => extend(MORE), { kind: "small" });
  let drawn = 0;
  /** @param {number} count */
  function extend(count) {
    const nodes = items
      .slice(drawn, drawn + count)
      .flatMap((item, place) => draw(item, items[drawn + place - 1]));
    list.append(...nodes.filter((node) => node !== false));
    drawn += count;
    more.hidden = drawn >= items.length;
    fill(more, `Show more (${(items.length - drawn).toLocaleString("en")} to go)`);
  }
  extend(first);
  return h("div", { class: "eu-paged" }, list, more);
}
