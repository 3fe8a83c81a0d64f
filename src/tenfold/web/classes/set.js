// Setting a word list to a class.

import { listChooser, once } from "../challenges/parts.js";
import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, field, form, segmented, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { today } from "../ui/text.js";
import { needServer } from "./parts.js";

const ADD_A_LIST = "#/lists/new?from=class";
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query }) {
  needServer();
  // The list editor comes back here with a list alone.
  const id = query.get("class") ?? recall("class", "");
  remember("class", id);
  const [own, { lists }] = await Promise.all([call("own_class", { id }), call("lists")]);
  const heading = { title: t("Set a list"), back: `#/class/${id}` };
  const panel = (/** @type {import("../ui/dom.js").Child[]} */ ...content) =>
    page(root, heading, h("section", { class: "panel stack" }, h("h2", { dir: "auto" }, own.name), content));
  let list = lists.find((each) => each.id === query.get("list")) ?? lists[0];
  if (!list) {
    const first = h("p", null, t("First you need the words. Paste them, or choose a file."));
    return panel(first, button(t("Add a list"), ADD_A_LIST, { kind: "primary large" }));
  }
  /** @type {{ask: "word" | "clue" | "sound", tiles: boolean, test: boolean}} */
  const way = { ask: "word", tiles: false, ...recall("class way", {}), test: false };
  const title = h("input", { class: "input", maxlength: 60, dir: "auto", placeholder: list.name });
  const nextWeek = new Date(Date.parse(today()) + WEEK_MS).toISOString().slice(0, 10);
  const due = h("input", { class: "input", type: "date", min: today(), value: nextWeek });
  const visit = once();

  async function set() {
    const chosen = { title: title.value.trim() || undefined, due: due.value || undefined };
    await call("set_list", { id, list: list.id, ...way, ...chosen, once: visit });
    remember("class way", way);
    go(`#/class/${id}`, { replace: true });
  }

  const kinds = [
    {
      value: false,
      label: t("Practice"),
      note: t("As often as they like. Dice help, and missed words come back."),
    },
    {
      value: true,
      label: t("Test"),
      note: t("One try at each word, with no dice. It starts with the pupil’s code."),
    },
  ];
  const asks = /** @type {const} */ ([
    { value: "word", label: t("The word"), note: t("They see the clue, and write the word.") },
    { value: "clue", label: t("The clue"), note: t("They see the word, and write its clue or translation.") },
    {
      value: "sound",
      label: t("Dictation"),
      note: t("They hear the word, if their device has a voice for it."),
    },
  ]);
  const fields = [
    listChooser(lists, list, ADD_A_LIST, (picked) => {
      list = picked;
      title.placeholder = picked.name;
    }),
    segmented(t("Set it as"), kinds, way.test, (test) => Object.assign(way, { test })),
    field(t("Due date"), due, t("Pupils can still do it afterwards, until you close it.")),
    segmented(t("Ask for"), asks, way.ask, (ask) => Object.assign(way, { ask })),
    toggle(
      t("Letter tiles"),
      way.tiles,
      (tiles) => Object.assign(way, { tiles }),
      t("For early readers, in place of typing."),
    ),
    field(t("Title"), title),
  ];
  panel(form(fields, t("Set it"), set));
}
