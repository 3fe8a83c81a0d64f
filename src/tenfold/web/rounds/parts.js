// What the big screen and the pupils' devices both show.

import { boat } from "../art/boats.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tn, worded } from "../ui/i18n.js";
import { bdi, para } from "../ui/parts.js";
import { bold, wordNumber } from "../words/parts.js";

/**
 * @typedef {import("../net/types.js").RoundFrame} Frame
 * @typedef {object} Side The host's screen, or a pupil's.
 * @property {HTMLElement} element
 * @property {(frame: Frame, before: Frame | null) => void} draw
 * @property {(live: boolean) => void} [live]
 */

loadStyles("./rounds.css", import.meta.url);

/** @param {number} team */
export const teamName = (team) =>
  [t("Voles"), t("Otters"), t("Herons"), t("Foxes"), t("Kingfishers"), t("Ducks")][team];

/** @param {number} team */
const teamBoat = (team) => boat({ rival: ["vole", "otter", "heron", "fox", "kingfisher"][team], seat: 5 });

/** @param {Frame} frame */
export const progress = ({ stage, word, words }) =>
  stage === "fog" || stage === "shown" ? wordNumber(word, words) : "";

/** @param {Frame} frame */
export function leaders({ leaders: rows, level, stage }) {
  const items = rows.map(({ id, name, score, rank }) =>
    h(
      "li",
      { "data-rank": rank },
      h("span", { class: "round-rank" }, worded(rank)),
      name === null ? teamBoat(id) : boat({ seat: id % 6 }),
      bdi(name ?? teamName(id)),
      h("strong", null, worded(score)),
    ),
  );
  const title = stage === "over" ? t("First home") : t("Out in front");
  return h(
    "section",
    { class: "round-board round-leaders" },
    h("h2", null, title),
    items.length ? h("ol", { class: "bare", "aria-label": title }, items) : para(t("Nobody has scored yet.")),
    level > 0 && para(tn("{n} more is level with them.", "{n} more are level with them.", level)),
  );
}

/** The words that were played, hardest first. @param {Frame} frame */
export function played({ played: words }) {
  const title = t("The words, hardest first");
  const items = words.map(({ text, clue, knew, players }) =>
    h(
      "li",
      null,
      h("span", null, bold(text), " ", clue && h("bdi", { class: "muted" }, clue)),
      h("span", null, t("{knew} of {players} knew it", { knew, players })),
    ),
  );
  const list = h("ul", { class: "bare", "aria-label": title, tabindex: 0 }, items);
  return items.length > 0 && h("section", { class: "round-board round-words" }, h("h2", null, title), list);
}
