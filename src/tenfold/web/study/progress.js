// How far a deck has got, as a bar and in words.

import { h, loadStyles } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";

loadStyles("./study.css", import.meta.url);

/** @param {import("../net/types.js").DeckCard} deck */
export function progress({ size, seen, learnt, due, next }) {
  const parts = /** @type {const} */ ([
    ["learnt", learnt, tn("{n} learnt", "{n} learnt", learnt)],
    ["learning", seen - learnt, tn("{n} learning", "{n} learning", seen - learnt)],
    ["new", size - seen, tn("{n} new", "{n} new", size - seen)],
  ]).filter(([, count]) => count > 0);
  const when = due
    ? h("strong", null, tn("{n} word due", "{n} words due", due))
    : next && t("Next due on {day}", { day: new Date(`${next}T12:00`) });
  return h(
    "div",
    { class: "study-progress" },
    h(
      "div",
      { class: "study-bar", "aria-hidden": true },
      parts.map(([part, count]) => h("span", { "data-part": part, style: { "--share": count } })),
    ),
    h(
      "p",
      { class: "study-key" },
      parts.map(([part, , words]) => h("span", { "data-part": part }, words)),
      when && h("span", null, when),
    ),
  );
}
