// A challenge's results, by player and by word.

import { call } from "../net/api.js";
import { button, field, form } from "../ui/controls.js";
import { confirm, sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc, tn, withNodes } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { scored } from "../ui/text.js";
import { MAX_NAME_LENGTH } from "./parts.js";

/** @import { ChallengeResults as Results, EntryResult as Entry } from "../net/types.js" */

const STATUS = {
  playing: t("Playing"),
  finished: t("Finished"),
  unfinished: t("Unfinished when it closed"),
  left: t("Left before the end"),
};

/** The maker's own try is not counted. @param {Results} results */
export function headcount({ challenge, entries, absent }) {
  const players = entries.filter(({ maker }) => !maker);
  const finished = players.filter(({ status }) => status === "finished").length;
  const others = players.length - finished;
  const parts = [
    players.length ? tn("{n} finished", "{n} finished", finished) : t("Nobody has started"),
    others > 0 &&
      (challenge.closed
        ? tn("{n} unfinished", "{n} unfinished", others)
        : tn("{n} playing", "{n} playing", others)),
    players.length > 0 && absent.length > 0 && tn("{n} not started", "{n} not started", absent.length),
    challenge.closed && tc("a challenge", "closed"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(results: Results, onChange: (results: Results) => void) => import("../ui/dom.js").Child} */
export function entryList({ challenge, entries, absent }, onChange) {
  const items = entries.map((entry) => {
    const { id, name, status, score, rank, headline, maker } = entry;
    const state = status === "playing" ? headline : status !== "finished" && STATUS[status];
    const notes = [maker && t("Your own try, not ranked"), state];
    const who = [h("bdi", null, name), notes.map((note) => note && h("span", { class: "field-note" }, note))];
    const open = button(h("span", null, who), () => openEntry(entry, challenge, onChange), {
      kind: "quiet chal-name",
      id: `entry-${id}`,
    });
    const total = h("strong", null, scored(score, challenge.unit));
    return h("li", null, h("span", { class: "chal-rank" }, rank), open, total);
  });
  const names = h(
    "span",
    null,
    absent.map((name, place) => [place > 0 && ", ", h("bdi", null, name)]),
  );
  return [
    items.length > 0 && h("ol", { class: "chal-list", "aria-label": t("Entries") }, items),
    items.length > 0 &&
      h("p", { class: "field-note" }, t("Choose a name to see that go, or to give another try.")),
    !items.length &&
      !challenge.closed &&
      h("p", { class: "muted" }, t("Names and scores appear here as people play.")),
    absent.length > 0 && h("p", { class: "chal-absent" }, withNodes(t("Not started: {names}"), { names })),
  ];
}

/** @type {(entry: Entry, challenge: Results["challenge"], onChange: (results: Results) => void) => void} */
function openEntry(entry, { id, unit, closed, class_id }, onChange) {
  const { name } = entry;
  const which = { id, entry: entry.id };
  const rounds = entry.rounds.map(({ label, points, missed, wrong }) =>
    h(
      "li",
      null,
      icon(missed ? "close" : "check"),
      h(
        "span",
        { class: "chal-name" },
        h("bdi", null, label),
        wrong > 0 && h("span", { class: "field-note" }, wrongCalls(wrong)),
      ),
      h("strong", null, missed && !points ? tc("a word", "missed") : points),
    ),
  );
  const box = h("input", {
    class: "input",
    required: true,
    maxlength: MAX_NAME_LENGTH,
    dir: "auto",
    value: name,
  });
  async function rename() {
    onChange(await call("rename_entry", { ...which, name: box.value }));
    close();
  }
  async function retry() {
    close();
    const detail = t("This go leaves the results for good, and they can start again from the beginning.");
    if (
      await confirm(t("Give {name} another try?", { name }), {
        detail,
        yes: t("Give another try"),
        no: t("Not now"),
      })
    )
      onChange(await call("another_try", which));
  }
  async function remove() {
    close();
    const detail = t("It leaves the results for good, and that player can’t enter again.");
    if (await confirm(t("Remove {name}’s entry?", { name }), { detail, yes: t("Remove"), no: t("Keep") }))
      onChange(await call("remove_entry", which));
  }
  const { close } = sheet(name, [
    h("p", null, `${STATUS[entry.status]} · ${scored(entry.score, unit)}`),
    h("ol", { class: "chal-list" }, rounds),
    !class_id &&
      h(
        "details",
        { class: "chal-class" },
        h("summary", null, t("Rename this entry")),
        form(field(t("Name"), box), t("Rename"), rename),
      ),
    h(
      "div",
      { class: "row fill" },
      !closed && button(t("Another try"), retry, { icon: "undo" }),
      !class_id && button(t("Remove this entry"), remove, { kind: "danger", icon: "trash" }),
    ),
  ]);
}

/** @param {number} count */
const wrongCalls = (count) => tn("{n} wrong call", "{n} wrong calls", count);

/**
 * The words that somebody has played, the most missed first. Null while there are none.
 * @param {Results} results
 */
export function hardestWords({ words }) {
  const items = words
    .filter(({ played }) => played)
    .map(({ text, played, missed, wrong, points }) => {
      const notes = [wrong > 0 && wrongCalls(wrong), t("Average points: {points}", { points })];
      const note = h("span", { class: "field-note" }, notes.filter(Boolean).join(" · "));
      const bar = h("span", { class: "chal-bar", style: { "--share": missed / played } });
      return h(
        "li",
        null,
        h("span", { class: "chal-name" }, h("strong", null, h("bdi", null, text)), note),
        h("span", null, t("{missed} of {played} missed", { missed, played }), bar),
      );
    });
  return items.length ? h("ol", { class: "chal-list", "aria-label": t("Hardest words") }, items) : null;
}
