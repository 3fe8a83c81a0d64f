// Making a challenge: from a word list here, or from a card game at its end.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, field, form, formId, segmented, textBox, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { firstList, listPicker } from "../ui/list-picker.js";
import { go, page } from "../ui/page.js";
import { aside, buttonRow, disclosure, panel, para } from "../ui/parts.js";
import { MAX_ENTRY_NAME } from "./parts.js";

const USUAL_WORDS = 30;
const MAX_TITLE_LENGTH = 60;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query, games }) {
  const { lists } = await call("lists");
  const about = t(
    "Everybody gets the same words, once, in their own time. They need only a link and a name.",
  );
  const wordGames = Object.entries(games).flatMap(([value, { title, hasWords }]) =>
    hasWords ? { value, label: title } : [],
  );
  const content = lists.length ? details(lists, wordGames, query) : firstList("challenge");
  const how = t(
    "Play a game against computers to its end, and choose “Challenge a friend”. They get the same deals and rivals, and your score to beat.",
  );
  const others = Object.entries(games).flatMap(([name, { title, hasWords }]) =>
    hasWords ? [] : button(title, `#/new/${name}`, { icon: "cards" }),
  );
  page(
    root,
    { title: t("Make a challenge") },
    panel(
      t("With words"),
      para(about),
      content,
      button(t("Teaching a class all year?"), "#/classes", { kind: "quiet", icon: "people" }),
    ),
    panel(t("With cards"), para(how), buttonRow(others)),
  );
}

/**
 * @param {import("../net/types.js").SavedList[]} lists
 * @param {{value: string, label: string}[]} wordGames
 * @param {URLSearchParams} query It may name the `game` and the `list`.
 */
function details(lists, wordGames, query) {
  // A class is the same from week to week, so these are kept as they are typed.
  const kept = {
    maker: recall("name", ""),
    names: "",
    board: false,
    kind: "peasouper",
    ...recall("challenge", {}),
  };
  kept.kind = wordGames.find(({ value }) => value === query.get("game"))?.value ?? kept.kind;
  const keep = (/** @type {Partial<typeof kept>} */ changes) =>
    remember("challenge", Object.assign(kept, changes));
  const title = textBox({ maxlength: MAX_TITLE_LENGTH, autocomplete: "off" });
  const picker = listPicker(lists, query, { from: "challenge", usualWords: USUAL_WORDS, title });
  const maker = textBox({ maxlength: MAX_ENTRY_NAME, value: kept.maker });
  const names = h("textarea", { class: "input", rows: 5, dir: "auto", spellcheck: "false" }, kept.names);
  const summary = h("span");
  const once = formId();
  const pupils = () => names.value.split("\n").flatMap((name) => name.trim() || []);

  function countPupils() {
    const { length } = pupils();
    fill(
      summary,
      length ? tn("Class list: {n} name", "Class list: {n} names", length) : t("Class list (optional)"),
    );
  }

  async function make() {
    const { id } = await call("make_challenge", {
      kind: kept.kind,
      list: picker.list.id,
      words: picker.words,
      title: title.value.trim() || undefined,
      name: maker.value.trim() || undefined,
      names: pupils().length ? pupils() : undefined,
      board: kept.board,
      once,
    });
    go(`#/c/${id}`, { replace: true });
  }

  maker.addEventListener("input", () => keep({ maker: maker.value }));
  names.addEventListener("input", () => {
    keep({ names: names.value });
    countPupils();
  });
  countPupils();
  const guard = t(
    "With one, only its names can play, so nobody can look at the words first under a made-up name.",
  );
  const fields = [
    segmented(t("Game"), wordGames, kept.kind, (kind) => keep({ kind })),
    picker.fields,
    field(t("Title"), title),
    field(t("Your name"), maker, t("The players see who it is from.")),
    h("div", null, disclosure(summary, field(t("Names, one to a line"), names)), aside(guard)),
    toggle(
      t("Show the standings"),
      kept.board,
      (board) => keep({ board }),
      t("Players who have finished see each other’s scores."),
    ),
  ];
  return form(fields, t("Make the challenge"), make);
}
