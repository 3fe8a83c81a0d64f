// A challenge's results, by player and by word.

import { button } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capital, plural, scored } from "../ui/text.js";

/** @import { ChallengeResults as Results, EntryResult as Entry } from "../net/types.js" */

/** @param {Results} results */
export function headcount({ challenge, entries, absent }) {
  const finished = entries.filter(({ status }) => status === "finished").length;
  const others = entries.length - finished;
  const parts = [
    entries.length ? `${finished} finished` : "Nobody has started",
    others > 0 && `${others} ${challenge.closed ? "unfinished" : "playing"}`,
    entries.length > 0 && absent.length > 0 && `${absent.length} not started`,
    challenge.closed && "closed",
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Results} results
 * @param {(entry: Entry) => Promise<void>} onRemove
 */
export function entryList({ challenge, entries, absent }, onRemove) {
  const items = entries.map((entry) => {
    const { id, name, status, score, rank, headline, maker } = entry;
    const state = { finished: null, playing: headline, left: "Left before the end" }[status];
    const who = [h("bdi", null, name), maker && " (you)", state && h("span", { class: "field-note" }, state)];
    const open = button(h("span", null, who), () => openEntry(entry, challenge.unit, onRemove), {
      kind: "quiet chal-name",
      id: `entry-${id}`,
    });
    const total = h("strong", null, scored(score, challenge.unit));
    return h("li", null, h("span", { class: "chal-rank" }, rank), open, total);
  });
  const waiting = absent.map((name, place) => [place > 0 && ", ", h("bdi", null, name)]);
  return [
    items.length > 0 && h("ol", { class: "chal-list", "aria-label": "Entries" }, items),
    items.length > 0 && h("p", { class: "field-note" }, "Choose a name to see that go, or to remove it."),
    !items.length &&
      !challenge.closed &&
      h("p", { class: "muted" }, "Names and scores appear here as people play."),
    waiting.length > 0 && h("p", { class: "chal-absent" }, h("strong", null, "Not started: "), waiting),
  ];
}

/**
 * @param {Entry} entry
 * @param {string} unit
 * @param {(entry: Entry) => Promise<void>} onRemove
 */
function openEntry(entry, unit, onRemove) {
  const rounds = entry.rounds.map(({ label, points, missed, wrong }) =>
    h(
      "li",
      null,
      icon(missed ? "close" : "check"),
      h(
        "span",
        { class: "chal-name" },
        h("bdi", null, label),
        wrong > 0 && h("span", { class: "field-note" }, plural(wrong, "wrong call")),
      ),
      h("strong", null, missed && !points ? "missed" : points),
    ),
  );
  const remove = () => {
    close();
    return onRemove(entry);
  };
  const { close } = sheet(entry.name, [
    h("p", null, `${capital(entry.status)}, ${scored(entry.score, unit)}.`),
    h("ol", { class: "chal-list" }, rounds),
    button("Remove this entry", remove, { kind: "danger", icon: "trash" }),
  ]);
}

/**
 * The words that somebody has played, the most missed first. Null while there are none.
 * @param {Results} results
 */
export function hardestWords({ words }) {
  const items = words
    .filter(({ played }) => played)
    .map(({ text, played, missed, wrong, points }) => {
      const notes = [wrong > 0 && plural(wrong, "wrong call"), `${points.toFixed(1)} points on average`];
      const note = h("span", { class: "field-note" }, notes.filter(Boolean).join(" · "));
      const bar = h("span", { class: "chal-bar", style: { "--share": missed / played } });
      return h(
        "li",
        null,
        h("span", { class: "chal-name" }, h("strong", null, h("bdi", null, text)), note),
        h("span", null, `${missed} of ${played} missed`, bar),
      );
    });
  return items.length ? h("ol", { class: "chal-list", "aria-label": "Hardest words" }, items) : null;
}
