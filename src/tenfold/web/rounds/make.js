// Setting up a live round, and the way back to one that has been set up.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { field, form, iconButton, segmented, select } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { firstList, listPicker } from "../ui/list-picker.js";
import { go, page } from "../ui/page.js";
import { listRow, panel, para, rowList } from "../ui/parts.js";

/** @import { HostedRound, SavedList } from "../net/types.js" */

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query }) {
  const [{ lists }, { rounds }] = await Promise.all([call("lists"), call("rounds")]);
  const about = t(
    "Put this on the big screen. The fog clears for everyone together, and pupils call each word on their own devices. Earlier calls score more.",
  );
  page(
    root,
    { title: t("Live round") },
    panel(null, para(about), lists.length ? details(lists, query) : firstList("round")),
    rounds.length > 0 && panel(t("Your rounds"), rowList(rounds.map(hosted))),
  );
}

/** @param {SavedList[]} lists @param {URLSearchParams} query */
function details(lists, query) {
  const kept = { teams: 0, seconds: 5, prompt: "clue", ...recall("round", {}) };
  const keep = (/** @type {Partial<typeof kept>} */ changes) =>
    remember("round", Object.assign(kept, changes));
  const picker = listPicker(lists, query, { from: "round", usualWords: 10 });

  async function make() {
    const { teams, seconds, prompt } = kept;
    const terms = { list: picker.list.id, words: picker.words, teams, seconds, clues: prompt !== "none" };
    const { code } = await call("make_round", { ...terms, ask: prompt === "word" ? "clue" : "word" });
    go(`#/r/${code}`, { replace: true });
  }

  const sides = [0, 2, 3, 4, 5, 6].map((value) => ({
    value,
    label: value ? tn("{n} team", "{n} teams", value) : t("No teams"),
  }));
  /** @type {(value: number, label: string) => {value: number, label: string, note: string}} */
  const timed = (value, label) => ({
    value,
    label,
    note: tn("The fog clears a little every second.", "The fog clears a little every {n} seconds.", value),
  });
  const byHand = { value: 0, label: t("By hand"), note: t("The fog clears a little each time you say so.") };
  const paces = [timed(8, t("Slow")), timed(5, t("Steady")), timed(3, t("Quick")), byHand];
  const prompts = [
    { value: "clue", label: t("The clue"), note: t("Pupils call the word.") },
    { value: "word", label: t("The word"), note: t("Pupils call its clue, such as a translation.") },
    { value: "none", label: t("Only fog"), note: t("Pupils call the word from its letters alone.") },
  ];
  const fields = [
    picker.fields,
    segmented(t("The sign shows"), prompts, kept.prompt, (prompt) => keep({ prompt })),
    segmented(t("Pace"), paces, kept.seconds, (seconds) => keep({ seconds })),
    field(
      t("Teams"),
      select(sides, kept.teams, (teams) => keep({ teams })),
    ),
  ];
  return form(fields, t("Open the round"), make);
}

/** @param {HostedRound} round */
function hosted({ id, code, title }) {
  async function remove() {
    const detail = t("It ends for everyone, and its names and scores go.");
    if (!(await confirmed(t("Delete this round?"), detail, t("Delete"), t("Keep it")))) return;
    await call("remove_round", { id });
    row.remove();
  }
  const link = h("a", { href: `#/r/${code}`, dir: "auto" }, title);
  const row = listRow(null, link, code, iconButton("trash", t("Delete {title}", { title }), remove));
  return row;
}
