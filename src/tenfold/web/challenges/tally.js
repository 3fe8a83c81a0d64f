// A challenge's results, by player and by word.

import { call } from "../net/api.js";
import { button, field, form, textBox } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc, tn, withNodes } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { aside, bdi, buttonRow, caption, disclosure, listRow, meter, para } from "../ui/parts.js";
import { dotted, scored } from "../ui/text.js";
import { MAX_ENTRY_NAME, rankedList } from "./parts.js";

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
  return dotted(
    players.length ? tn("{n} finished", "{n} finished", finished) : t("Nobody has started"),
    others > 0 &&
      (challenge.closed
        ? tn("{n} unfinished", "{n} unfinished", others)
        : tn("{n} playing", "{n} playing", others)),
    players.length > 0 && absent.length > 0 && tn("{n} not started", "{n} not started", absent.length),
    challenge.closed && tc("a challenge", "closed"),
  );
}

/** @type {(results: Results, onChange: (results: Results) => void) => import("../ui/dom.js").Child} */
export function entryList({ challenge, entries, absent }, onChange) {
  const items = entries.map((entry) => {
    const { id, name, status, score, rank, headline, maker } = entry;
    const state = status === "playing" ? headline : status !== "finished" && STATUS[status];
    const who = caption(bdi(name), dotted(maker && t("Your own try, not ranked"), state));
    const open = button(who, () => openEntry(entry, challenge, onChange), {
      kind: "quiet",
      id: `entry-${id}`,
    });
    const total = h("strong", null, scored(score, challenge.unit));
    return h("li", null, h("span", { class: "chal-rank" }, rank), open, total);
  });
  const names = absent.map((name, place) => [place > 0 && ", ", bdi(name)]);
  return [
    items.length > 0 && rankedList(items, t("Entries")),
    items.length > 0 && aside(t("Choose a name to see that go, or to give another try.")),
    !items.length &&
      !challenge.closed &&
      h("p", { class: "muted" }, t("Names and scores appear here as people play.")),
    absent.length > 0 &&
      h(
        "p",
        { class: "chal-absent" },
        withNodes(t("Not started: {names}"), { names: h("span", null, names) }),
      ),
  ];
}

/** @type {(entry: Entry, challenge: Results["challenge"], onChange: (results: Results) => void) => void} */
function openEntry(entry, { id, unit, closed, class_id }, onChange) {
  const { name } = entry;
  const which = { id, entry: entry.id };
  const rounds = entry.rounds.map(({ label, points, missed, wrong }) => {
    const score = h("strong", null, missed && !points ? tc("a word", "missed") : points);
    return listRow(icon(missed ? "close" : "check"), bdi(label), wrong > 0 && wrongCalls(wrong), score);
  });
  const box = textBox({ required: true, maxlength: MAX_ENTRY_NAME, value: name });
  async function rename() {
    onChange(await call("rename_entry", { ...which, name: box.value }));
    close();
  }
  async function retry() {
    close();
    const detail = t("This go leaves the results for good, and they can start again from the beginning.");
    if (await confirmed(t("Give {name} another try?", { name }), detail, t("Give another try")))
      onChange(await call("another_try", which));
  }
  async function remove() {
    close();
    const detail = t("It leaves the results for good, and that player can’t enter again.");
    if (await confirmed(t("Remove {name}’s entry?", { name }), detail, t("Remove"), t("Keep")))
      onChange(await call("remove_entry", which));
  }
  const { close } = sheet(name, [
    para(`${STATUS[entry.status]} · ${scored(entry.score, unit)}`),
    rankedList(rounds),
    !class_id && disclosure(t("Rename this entry"), form(field(t("Name"), box), t("Rename"), rename)),
    buttonRow(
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
      const note = dotted(wrong > 0 && wrongCalls(wrong), t("Average points: {points}", { points }));
      const share = h(
        "span",
        null,
        t("{missed} of {played} missed", { missed, played }),
        meter(missed / played),
      );
      return listRow(null, bdi(text), note, share);
    });
  return items.length ? rankedList(items, t("Hardest words")) : null;
}
