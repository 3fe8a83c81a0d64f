// Setting a word list to a class.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { field, form, formId, segmented, textBox, toggle } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { firstList, listPicker } from "../ui/list-picker.js";
import { go, page } from "../ui/page.js";
import { panel } from "../ui/parts.js";
import { addDays, today } from "../ui/text.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query }) {
  // The list editor comes back here with a list alone.
  const id = query.get("class") ?? recall("class", "");
  remember("class", id);
  const [own, { lists }] = await Promise.all([call("own_class", { id }), call("lists")]);
  const heading = { title: t("Set a list"), back: `#/class/${id}` };
  if (!lists.length) return page(root, heading, panel(own.name, firstList("class")));
  /** @type {{ask: "word" | "clue" | "sound", tiles: boolean, test: boolean}} */
  const way = { ask: "word", tiles: false, ...recall("class way", {}), test: false };
  const title = textBox({ maxlength: 60 });
  const picker = listPicker(lists, query, { from: "class", title });
  const due = textBox({ type: "date", min: today(), value: addDays(today(), 7) });
  const once = formId();

  async function set() {
    const chosen = { title: title.value.trim() || undefined, due: due.value || undefined };
    await call("set_list", { id, list: picker.list.id, ...way, ...chosen, once });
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
    picker.fields,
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
  page(root, heading, panel(own.name, form(fields, t("Set it"), set)));
}
