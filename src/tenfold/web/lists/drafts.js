// Edits that are not saved yet. They outlast Back, and a reload too unless they are large or in a file.

import { recall, remember } from "../state/storage.js";
import { randomId } from "../ui/text.js";

/**
 * @typedef {import("../net/types.js").ListEntry} Entry
 * @typedef {import("../net/types.js").WholeList} Saved
 * @typedef {Record<string, string | number | boolean>} Choices How to read a list: see docs/teaching.md.
 *
 * @typedef {object} Draft
 * @property {string} id Chosen here for a new list, so that saving twice makes one list.
 * @property {string} name
 * @property {Entry[]} entries
 * @property {string | null} [language]
 * @property {boolean} [accents]
 * @property {Saved} [base] The saved list that these are edits of.
 * @property {string} text In the paste box, and not among the entries yet.
 * @property {{label: string, filename: string, bytes: Uint8Array}} [file] In place of the text.
 * @property {Choices} choices
 */

/** The browser's storage is small, and is written on every key. */
const MOST_STORED = 1000;

/** By the list's id, or "new". @type {Map<string, Draft>} */
const drafts = new Map(Object.entries(recall("lists.drafts", {})));

/** @param {Draft} draft */
const storable = (draft) => !draft.file && draft.entries.length <= MOST_STORED;

addEventListener("beforeunload", (event) => {
  if (![...drafts.values()].every(storable)) event.preventDefault();
});

/** @param {string} key */
export function findDraft(key) {
  return drafts.get(key);
}

/**
 * @param {string} key
 * @param {Draft} [draft] None, to forget it.
 */
export function keepDraft(key, draft) {
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  remember("lists.drafts", Object.fromEntries([...drafts].filter(([, each]) => storable(each))));
}

/**
 * @param {Saved} [saved]
 * @returns {Draft}
 */
export function startDraft(saved) {
  if (saved) return { ...structuredClone(saved), base: saved, text: "", choices: {} };
  // Earlier versions kept only the paste box.
  const text = recall("eureka.draft", "");
  if (text) remember("eureka.draft", "");
  return { id: newId(), name: "", entries: [], text, choices: {} };
}

export const newId = () => randomId(10);
