// Pupils against words. Each grade has a shape of its own, so colour is never the only cue.

import { h } from "../ui/dom.js";
import { t, tn, worded } from "../ui/i18n.js";
import { ago } from "../ui/text.js";
import { kindOf } from "./parts.js";

/** @import { MarkedWork, Pupil } from "../net/types.js" */

const GRADES = {
  known: t("Knew it"),
  helped: t("Needed help"),
  missed: t("Missed it"),
  none: t("Not asked yet"),
};

/** @type {(pupils: Pupil[], work: MarkedWork[]) => HTMLElement} */
export function grid(pupils, work) {
  const columns = work.flatMap((each) => each.words.map((word, at) => ({ each, word, at })));
  /** @type {(pupil: Pupil, column: (typeof columns)[0]) => keyof typeof GRADES} */
  const gradeOf = (pupil, { each, at }) => each.efforts[pupil.id]?.grades[at] ?? "none";
  const edge = (/** @type {{at: number}} */ { at }) => at === 0 && "class-first";
  const lists = work.map((each) =>
    h(
      "th",
      { scope: "colgroup", colspan: each.size, class: "class-first" },
      h(
        "span",
        { class: "class-title", title: each.title },
        h("bdi", null, each.title),
        h("small", null, kindOf(each)),
      ),
    ),
  );
  const words = columns.map((column) =>
    h(
      "th",
      { scope: "col", class: edge(column) },
      h("span", { class: "class-word", title: column.word }, h("bdi", null, column.word)),
    ),
  );
  const rows = pupils.map((pupil) => {
    const efforts = work.flatMap((each) => each.efforts[pupil.id] ?? []);
    const known = columns.filter((column) => gradeOf(pupil, column) === "known").length;
    const sittings = efforts.reduce((sum, effort) => sum + effort.sittings, 0);
    const note = sittings
      ? `${tn("{n} sitting", "{n} sittings", sittings)} · ${ago(Math.max(...efforts.map(({ last }) => last)))}`
      : pupil.joined
        ? t("Not started")
        : t("Not joined");
    const cells = columns.map((column) => {
      const grade = gradeOf(pupil, column);
      return h("td", { class: edge(column), "data-grade": grade, "aria-label": GRADES[grade] });
    });
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, pupil.name), h("small", null, note)),
      h("td", { class: "class-total" }, t("{known}/{words}", { known, words: columns.length })),
      cells,
    );
  });
  const totals = columns.map((column) =>
    h(
      "td",
      { class: edge(column) },
      worded(pupils.filter((pupil) => gradeOf(pupil, column) === "known").length),
    ),
  );
  const corner = { scope: "col", rowspan: 2 };
  return h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { ...corner, class: "class-corner" }, t("Pupil")),
        h("th", corner, t("Knows")),
        lists,
      ),
      h("tr", null, words),
    ),
    h("tbody", null, rows),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, t("Known by")), h("td"), totals)),
  );
}

export function legend() {
  const keys = Object.entries(GRADES).map(([grade, label]) =>
    h("li", null, h("span", { "data-grade": grade }), label),
  );
  return [
    h("ul", { class: "class-legend" }, keys),
    h(
      "p",
      { class: "field-note" },
      t(
        "A mark is for the first asking of a word, in the latest sitting that had it. Scroll sideways for earlier lists.",
      ),
    ),
  ];
}
