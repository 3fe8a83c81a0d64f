// The page that makes or edits a list: its entries, and any words still on their way in.

import { call } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { button, field } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { reason, toast } from "../ui/notices.js";
import { go, page } from "../ui/page.js";
import { plural } from "../ui/text.js";
import { findDraft, keepDraft, newId, startDraft } from "./drafts.js";
import { entryRows } from "./entries.js";
import { playList, WORD_GAMES } from "./play.js";
import { wordSource } from "./source.js";

/** @import { Entry, Kept } from "./drafts.js" */

const MAX_NAME_LENGTH = 60;
/** Screens that send a player here for a list, and want it back. */
const SENDERS = new Map([
  ["eureka", "#/new/eureka"],
  ["peasouper", "#/new/peasouper"],
  ["challenge", "#/challenges/new"],
]);

/**
 * @param {HTMLElement} root
 * @param {object} visit
 * @param {Kept[]} visit.lists
 * @param {{id: string, name: string, entries: Entry[]}} [visit.saved]
 * @param {string} visit.from
 * @param {AbortSignal} visit.signal
 */
export function editor(root, { lists, saved, from, signal }) {
  const sender = SENDERS.get(from);
  const key = saved?.id ?? "new";
  const earlier = findDraft(key);
  const draft = earlier ?? startDraft(saved);
  const problem = h("p", { class: "field-error", role: "alert" });
  const name = h("input", { class: "input", dir: "auto", maxlength: MAX_NAME_LENGTH, value: draft.name });
  name.addEventListener("input", () => {
    draft.name = name.value;
    changed();
  });

  function changed() {
    // A save whose answer was lost made this list. Other words must not replace it.
    if (!saved && lists.some(({ id }) => id === draft.id)) draft.id = newId();
    const empty = !(draft.entries.length || draft.text || draft.file);
    keepDraft(key, empty && !saved ? undefined : draft);
    problem.replaceChildren();
    suggestName();
  }

  function suggestName() {
    const date = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    const wanted = draft.file?.filename.replace(/\.\w+$/, "").trim() || `Words of ${date}`;
    name.placeholder = saved?.name ?? spareName(wanted, lists, draft.id);
  }

  async function takeIn() {
    const added = await source.entries();
    const before = draft.entries.length;
    if (draft.file && !draft.name) name.value = draft.name = name.placeholder;
    draft.entries = merged([...draft.entries, ...added]);
    source.clear();
    rows.draw(before);
    toast(`Added ${plural(Math.max(draft.entries.length - before, 0), "word")}.`);
  }

  /** @param {(list: Kept) => unknown} next */
  const saveThen = (next) => async () => {
    problem.textContent = "";
    try {
      const entries = merged([...draft.entries, ...(await source.entries())]);
      if (!entries.length) throw new Refusal("Paste some words or choose a file first.", 422);
      /** @type {Kept} */
      const list = await call("save_list", {
        id: draft.id,
        name: name.value.trim() || name.placeholder,
        entries,
      });
      keepDraft(key);
      if (!signal.aborted) await next(list);
    } catch (error) {
      problem.textContent = reason(error);
    }
  };

  async function remove() {
    const detail = "Games that use it carry on as they are.";
    if (!(await confirm(`Delete “${saved?.name}”?`, { detail, yes: "Delete", no: "Keep it" }))) return;
    await call("remove_list", { id: key });
    keepDraft(key);
    show("#/lists", "The list is deleted.");
  }

  function discard() {
    keepDraft(key);
    show(location.hash, "The edits are discarded.");
  }

  const rows = entryRows(draft, changed);
  const source = wordSource(draft, { changed, takeIn, signal });
  if (draft.text && !earlier) changed();
  suggestName();
  const main = { kind: "primary large" };
  const actions = sender
    ? button(
        "Save and use",
        saveThen(({ id }) => show(`${sender}?list=${id}`, "The list is saved.")),
        main,
      )
    : [
        button(
          "Save",
          saveThen((list) => show("#/lists", `Saved, with ${plural(list.size, "word")}.`)),
        ),
        WORD_GAMES.map((game) =>
          button(
            game.title,
            saveThen((list) => playList(game, list)),
            { kind: "primary", "aria-label": `Play ${game.title}` },
          ),
        ),
      ];
  page(
    root,
    {
      title: saved ? "Edit list" : "New word list",
      back: sender ?? (lists.length ? "#/lists" : "#/"),
      wide: true,
    },
    earlier &&
      h(
        "p",
        { class: "list-note" },
        h("span", null, "Your unsaved edits are still here."),
        button("Discard them", discard, { kind: "small" }),
      ),
    h(
      "div",
      { class: "list-editor" },
      rows.element,
      h(
        "div",
        { class: "list-side stack" },
        source.input,
        h(
          "div",
          { class: "panel stack list-name" },
          field("Name of the list", name),
          saved && button("Delete list", remove, { kind: "quiet danger", icon: "trash" }),
        ),
      ),
      source.preview,
    ),
    h("div", { class: "page-action" }, problem, h("div", { class: "row fill" }, actions)),
  );
}

/**
 * The entries without empty rows, and with a word that is there twice made one.
 * @param {Entry[]} entries
 */
function merged(entries) {
  /** @type {Map<string, Entry>} */
  const found = new Map();
  for (const { text, category, clue } of entries) {
    const word = text.trim().toLowerCase();
    if (!word && clue) throw new Refusal(`The clue “${clue}” has no word. Give it one, or remove it.`, 422);
    const first = found.get(word);
    const clues = [...new Set([first?.clue, clue].filter(Boolean))].join("; ");
    if (word)
      found.set(word, {
        text: first?.text ?? text,
        category: first?.category || category,
        clue: clues || undefined,
      });
  }
  return [...found.values()];
}

/**
 * @param {string} address
 * @param {string} news
 */
function show(address, news) {
  toast(news);
  // Going to the address that is open would change nothing.
  if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
  else go(address, { replace: true });
}

/**
 * The name, numbered if another list has it already.
 * @param {string} wanted
 * @param {Kept[]} lists
 * @param {string} id
 */
function spareName(wanted, lists, id) {
  const taken = new Set(lists.filter((list) => list.id !== id).map(({ name }) => name.toLowerCase()));
  const stem = [...wanted]
    .slice(0, MAX_NAME_LENGTH - 4)
    .join("")
    .trim();
  let name = stem;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}`;
  return name;
}
