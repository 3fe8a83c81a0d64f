// Setting up a live round, and the way back to one that has been set up.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, field, form, iconButton, segmented, select, stepper } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { needServer } from "./parts.js";

/** @import { HostedRound, SavedList } from "../net/types.js" */

const WORDS = { usual: 10, most: 100 };

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query }) {
  needServer();
  const [{ lists }, { rounds }] = await Promise.all([call("lists"), call("rounds")]);
  const chosen = lists.find(({ id }) => id === query.get("list")) ?? lists[0];
  const about = t(
    "Put this on the big screen. The fog clears for everyone together, and pupils call each word on their own devices. Earlier calls score more.",
  );
  const none = [
    h("p", null, t("First you need the words. Paste them, or choose a file.")),
    button(t("Add a list"), "#/lists/new?from=round", { kind: "primary large" }),
  ];
  page(
    root,
    { title: t("Live round") },
    h("section", { class: "panel stack" }, h("p", null, about), chosen ? details(lists, chosen) : none),
    rounds.length > 0 &&
      h("section", { class: "panel stack" }, h("h2", null, t("Your rounds")), rounds.map(hosted)),
  );
}

/**
 * @param {SavedList[]} lists
 * @param {SavedList} list
 */
function details(lists, list) {
  const kept = { teams: 0, seconds: 5, prompt: "clue", ...recall("round", {}) };
  const keep = (/** @type {Partial<typeof kept>} */ changes) =>
    remember("round", Object.assign(kept, changes));
  const count = h("div");
  let words = 0;

  /** @param {SavedList} picked */
  function choose(picked) {
    list = picked;
    words = Math.min(list.size, WORDS.usual);
    const range = { min: 1, max: Math.min(list.size, WORDS.most), value: words };
    fill(
      count,
      stepper(t("Words to play"), range, (value) => {
        words = value;
      }),
    );
  }

  async function make() {
    const { teams, seconds, prompt } = kept;
    const terms = { list: list.id, words, teams, seconds, clues: prompt !== "none" };
    const { code } = await call("make_round", { ...terms, ask: prompt === "word" ? "clue" : "word" });
    go(`#/r/${code}`, { replace: true });
  }

  choose(list);
  const named = lists.map((value) => ({ value, label: value.name }));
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
    field(t("Word list"), select(named, list, choose)),
    count,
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
    if (!(await confirm(t("Delete this round?"), { detail, yes: t("Delete"), no: t("Keep it") }))) return;
    await call("remove_round", { id });
    row.remove();
  }
  const row = h(
    "div",
    { class: "round-hosted" },
    h("a", { href: `#/r/${code}`, dir: "auto" }, title),
    h("span", { class: "muted" }, code),
    iconButton("trash", t("Delete {title}", { title }), remove),
  );
  return row;
}
