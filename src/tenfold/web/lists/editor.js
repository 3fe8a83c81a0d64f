// The page that makes or edits a list: its entries, and any words still on their way in.

import { call } from "../net/api.js";
import { Refusal, refusedWith } from "../net/refusal.js";
import { languageFields } from "../study/languages.js";
import { button, field } from "../ui/controls.js";
import { confirm } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { locale, t, tn } from "../ui/i18n.js";
import { reason, toast } from "../ui/notices.js";
import { go, page } from "../ui/page.js";
import { findDraft, keepDraft, newId, startDraft } from "./drafts.js";
import { entryRows, twinWarning } from "./entries.js";
import { catchUp, withAdded } from "./merging.js";
import { playList, WORD_GAMES } from "./play.js";
import { wordSource } from "./source.js";

/** @import { Entry, Kept, Saved } from "./drafts.js" */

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
 * @param {Kept[]} visit.lists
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
    const date = new Date().toLocaleDateString(locale, { day: "numeric", month: "short" });
    const wanted = draft.file?.filename.replace(/\.\w+$/, "").trim() || t("Words of {date}", { date });
    name.placeholder = saved?.name ?? spareName(wanted, lists, draft.id);
  }

  async function takeIn() {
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
    if (now && catchUp(draft, /** @type {Saved} */ (now))) rows.draw();
    name.value = draft.name;
  }

  /** @param {(list: Kept) => unknown} next */
  const saveThen = (next) => async () => {
    problem.textContent = "";
    try {
      if (saved) await refresh();
      const { entries } = withAdded(checked(draft.entries), await source.entries());
      if (!entries.length) throw new Refusal(t("Paste some words or choose a file first."), 422);
      /** @type {Kept} */
      const list = await call("save_list", {
        id: draft.id,
        name: name.value.trim() || name.placeholder,
        entries,
        language: draft.language,
        accents: draft.accents,
      });
      keepDraft(key);
      if (!signal.aborted) await next(list);
    } catch (error) {
      problem.textContent = reason(error);
    }
  };

  async function remove() {
    const detail = t("Games that use it carry on as they are.");
    if (
      !(await confirm(t("Delete “{name}”?", { name: saved?.name ?? "" }), {
        detail,
        yes: t("Delete"),
        no: t("Keep it"),
      }))
    )
      return;
    await call("remove_list", { id: key });
    keepDraft(key);
    show("#/lists", t("The list is deleted."));
  }

  function discard() {
    keepDraft(key);
    show(location.hash, t("The edits are discarded."));
  }

  const rows = entryRows(draft, changed);
  const source = wordSource(draft, { changed, takeIn, signal });
  if (draft.text && !earlier) changed();
  suggestName();
  const main = { kind: "primary large" };
  /** @param {string} id */
  const backWith = (id) => (from === "study" ? `${sender}/${id}` : `${sender}?list=${id}`);
  const actions = sender
    ? button(
        t("Save and use"),
        saveThen(({ id }) => show(backWith(id), t("The list is saved."))),
        main,
      )
    : [
        button(
          t("Save"),
          saveThen((list) =>
            show("#/lists", tn("Saved, with {n} word.", "Saved, with {n} words.", list.size)),
          ),
        ),
        WORD_GAMES.map((game) =>
          button(
            game.title,
            saveThen((list) => playList(game, list)),
            { kind: "primary", "aria-label": t("Play {game}", { game: game.title }) },
          ),
        ),
      ];
  page(
    root,
    {
      title: saved ? t("Edit list") : t("New word list"),
      back: sender ?? (lists.length ? "#/lists" : "#/"),
      wide: true,
    },
    earlier &&
      h(
        "p",
        { class: "list-note" },
        h(
          "span",
          null,
          caughtUp
            ? t("Your unsaved edits are still here, with the changes that were saved since.")
            : t("Your unsaved edits are still here."),
        ),
        button(t("Discard them"), discard, { kind: "small" }),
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
          field(t("Name of the list"), name),
          languageFields(draft, (changes) => {
            Object.assign(draft, changes);
            changed();
          }),
          saved && button(t("Delete list"), remove, { kind: "quiet danger", icon: "trash" }),
        ),
      ),
      source.preview,
    ),
    h("div", { class: "page-action" }, problem, h("div", { class: "row fill" }, actions)),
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
