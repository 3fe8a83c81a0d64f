// Pupils against words. Each grade has a shape of its own, so colour is never the only cue.

import { h } from "../ui/dom.js";
import { t, tn, worded } from "../ui/i18n.js";
import { aside, bdi, itemList } from "../ui/parts.js";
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
  const lists = work.map((each) => {
    const words = [h("bdi", { class: "clipped" }, each.title), h("small", null, kindOf(each))];
    const heading = h("span", { class: "class-title", title: each.title }, words);
    return h("th", { scope: "colgroup", colspan: each.size, class: "class-first" }, heading);
  });
  const words = columns.map((column) => {
    const word = h("span", { class: "clipped class-word", title: column.word }, bdi(column.word));
    return h("th", { scope: "col", class: edge(column) }, word);
  });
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
      h("th", { scope: "row" }, bdi(pupil.name), h("small", null, note)),
      h("td", { class: "class-total" }, t("{known}/{words}", { known, words: columns.length })),
      cells,
    );
  });
  const totals = columns.map((column) => {
    const knowing = pupils.filter((pupil) => gradeOf(pupil, column) === "known");
    return h("td", { class: edge(column) }, worded(knowing.length));
  });
  const corner = { scope: "col", rowspan: 2 };
  const corners = [h("th", { ...corner, class: "class-corner" }, t("Pupil")), h("th", corner, t("Knows"))];
  return h(
    "table",
    null,
    h("thead", null, h("tr", null, corners, lists), h("tr", null, words)),
    h("tbody", null, rows),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, t("Known by")), h("td"), totals)),
  );
}

export function legend() {
  const keys = Object.entries(GRADES).map(([grade, label]) => [h("span", { "data-grade": grade }), label]);
  return [
    itemList("ul", { class: "bare row class-legend" }, keys),
    aside(
      t(
        "A mark is for the first asking of a word, in the latest sitting that had it. Scroll sideways for earlier lists.",
      ),
    ),
  ];
}
