// The page that makes or edits a list: its entries, and any words still on their way in.

import { call } from "../net/api.js";
import { Refusal, refusedWith } from "../net/refusal.js";
import { languageFields } from "../study/languages.js";
import { attempt, button, errorLine, field, textBox } from "../ui/controls.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { locale, t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { go, page } from "../ui/page.js";
import { buttonRow } from "../ui/parts.js";
import { findDraft, keepDraft, newId, startDraft } from "./drafts.js";
import { entryRows, twinWarning } from "./entries.js";
import { catchUp, withAdded } from "./merging.js";
import { playList, WORD_GAMES } from "./play.js";
import { decision } from "./preview.js";
import { wordSource } from "./source.js";

/** @import { SavedList } from "../net/types.js" */
/** @import { Entry, Saved } from "./drafts.js" */

const MAX_NAME_LENGTH = 60;
/** Screens that send a player here for a list, and want it back. */
const SENDERS = new Map([
  ["eureka", "#/new/eureka"],
  ["peasouper", "#/new/peasouper"],
  ["class", "#/classes/set"],
  ["challenge", "#/challenges/new"],
  ["round", "#/rounds/new"],
  ["study", "#/study"],
]);

/**
 * @param {HTMLElement} root
 * @param {object} visit
 * @param {SavedList[]} visit.lists
 * @param {Saved} [visit.saved]
 * @param {string} visit.from
 * @param {AbortSignal} visit.signal
 */
export function editor(root, { lists, saved, from, signal }) {
  const sender = SENDERS.get(from);
  const key = saved?.id ?? "new";
  const earlier = findDraft(key);
  const draft = earlier ?? startDraft(saved);
  const caughtUp = earlier && saved && catchUp(draft, saved);
  const problem = errorLine();
  const name = textBox({ maxlength: MAX_NAME_LENGTH, value: draft.name });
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
    const date = new Date().toLocaleDateString(locale, { day: "numeric", month: "short" });
    const wanted = draft.file?.filename.replace(/\.\w+$/, "").trim() || t("Words of {date}", { date });
    name.placeholder = saved?.name ?? spareName(wanted, lists, draft.id);
  }

  async function addEntries() {
    const incoming = await source.entries();
    const before = draft.entries.length;
    const { entries, added, corrected } = withAdded(draft.entries, incoming);
    if (draft.file && !draft.name) name.value = draft.name = name.placeholder;
    draft.entries = entries;
    source.clear();
    rows.draw(before);
    if (added || !corrected) toast(tn("Added {n} word.", "Added {n} words.", added));
    if (corrected) toast(tn("Corrected {n} word.", "Corrected {n} words.", corrected));
  }

  /** Another device or tab may have saved the list while this page was open. */
  async function refresh() {
    const now = await call("show_list", { id: key }).catch((error) => {
      if (!refusedWith(error, 404)) throw error;
    });
    if (now && catchUp(draft, now)) rows.draw();
    name.value = draft.name;
  }

  /** @param {(list: SavedList) => unknown} next */
  async function save(next) {
    if (saved) await refresh();
    const { entries } = withAdded(checked(draft.entries), await source.entries());
    if (!entries.length) throw new Refusal(t("Paste some words or choose a file first."), 422);
    const list = await call("save_list", {
      id: draft.id,
      name: name.value.trim() || name.placeholder,
      entries,
      language: draft.language,
      accents: draft.accents,
    });
    keepDraft(key);
    if (!signal.aborted) await next(list);
  }

  /** @type {(label: string, next: (list: SavedList) => unknown, options?: object) => HTMLElement} */
  const saveButton = (label, next, options) =>
    button(label, () => attempt(problem, () => save(next)), options);

  async function remove() {
    const detail = t("Games that use it carry on as they are.");
    const question = t("Delete “{name}”?", { name: saved?.name ?? "" });
    if (!(await confirmed(question, detail, t("Delete"), t("Keep it")))) return;
    await call("remove_list", { id: key });
    keepDraft(key);
    show("#/lists", t("The list is deleted."));
  }

  function discard() {
    keepDraft(key);
    show(location.hash, t("The edits are discarded."));
  }

  const rows = entryRows(draft, changed);
  const source = wordSource(draft, { changed, addEntries, signal });
  if (draft.text && !earlier) changed();
  suggestName();
  /** @param {SavedList} list */
  const goBack = ({ id }) =>
    show(from === "study" ? `${sender}/${id}` : `${sender}?list=${id}`, t("The list is saved."));
  const actions = sender
    ? saveButton(t("Save and use"), goBack, { kind: "primary large" })
    : [
        saveButton(t("Save"), ({ size }) =>
          show("#/lists", tn("Saved, with {n} word.", "Saved, with {n} words.", size)),
        ),
        WORD_GAMES.map((game) =>
          saveButton(game.title, (list) => playList(game, list), {
            kind: "primary",
            "aria-label": t("Play {game}", { game: game.title }),
          }),
        ),
      ];
  const edits = caughtUp
    ? t("Your unsaved edits are still here, with the changes that were saved since.")
    : t("Your unsaved edits are still here.");
  const details = h(
    "div",
    { class: "panel stack list-name" },
    field(t("Name of the list"), name),
    languageFields(draft, (changes) => {
      Object.assign(draft, changes);
      changed();
    }),
    saved && button(t("Delete list"), remove, { kind: "quiet danger", icon: "trash" }),
  );
  const side = h("div", { class: "list-side stack" }, source.input, details);
  const back = sender ?? (lists.length ? "#/lists" : "#/");
  page(
    root,
    { title: saved ? t("Edit list") : t("New word list"), back, wide: true },
    earlier && decision(edits, t("Discard them"), discard),
    h("div", { class: "list-editor" }, rows.element, side, source.preview),
    h("div", { class: "page-action" }, problem, buttonRow(actions)),
  );
}

/**
 * The entries without empty rows. It throws if saving them would lose something.
 * @param {Entry[]} entries
 */
function checked(entries) {
  const clue = entries.find((entry) => entry.clue && !entry.text.trim())?.clue;
  if (clue) throw new Refusal(t("The clue “{clue}” has no word. Give it one, or remove it.", { clue }), 422);
  const warning = twinWarning(entries);
  if (warning) throw new Refusal(warning, 422);
  return entries.filter(({ text }) => text.trim());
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
 * @param {SavedList[]} lists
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
