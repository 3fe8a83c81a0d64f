// Bringing entries together without losing any: new ones into a list, and a draft onto what was saved since.

/** @import { Draft, Entry, Saved } from "./drafts.js" */

/** Case, spaces and hyphens do not make another word. Accents and apostrophes do. @param {Entry} entry */
const keyOf = ({ text }) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/(?!['#%@&])[\p{P}\p{Z}]/gu, "");

/** @param {Entry[]} entries */
const byKey = (entries) => new Map(entries.map((entry) => [keyOf(entry), entry]));

/** @param {Entry} [entry] */
const serialised = (entry) =>
  entry && JSON.stringify([entry.text, entry.category || "", entry.clue || "", entry.also ?? []]);

/** The first entry whose word is also further up. @param {Entry[]} entries */
export function findTwin(entries) {
  const seen = new Set();
  return entries.find((entry) => keyOf(entry) && seen.size === seen.add(keyOf(entry)).size);
}

/**
 * A word that is there already takes whatever comes with it now, so pasting it again corrects it.
 * @param {Entry[]} entries
 * @param {Entry[]} incoming
 */
export function withAdded(entries, incoming) {
  const fresh = byKey(incoming);
  let corrected = 0;
  const kept = entries.map((old) => {
    const { category, clue, also } = fresh.get(keyOf(old)) ?? old;
    const entry = {
      ...old,
      category: category || old.category,
      clue: clue || old.clue,
      also: also ?? old.also,
    };
    if (serialised(entry) !== serialised(old)) corrected++;
    return entry;
  });
  const known = byKey(entries);
  const added = incoming.filter((entry) => !known.has(keyOf(entry)));
  return { entries: [...kept, ...added], added: added.length, corrected };
}

/**
 * Keep the draft's own edits, and take everything else from the list as it is saved now.
 * @param {Draft} draft
 * @param {Saved} saved
 * @returns {boolean} Whether the draft's words changed.
 */
export function catchUp(draft, saved) {
  const { base } = draft;
  const [before, mine, now] = [base?.entries ?? [], draft.entries, saved.entries].map(byKey);
  /** @param {Entry} entry */
  const untouched = (entry) => serialised(entry) === serialised(before.get(keyOf(entry)));
  const entries = [
    ...draft.entries.flatMap((entry) => (untouched(entry) ? (now.get(keyOf(entry)) ?? []) : entry)),
    ...saved.entries.filter((entry) => !mine.has(keyOf(entry)) && !untouched(entry)),
  ];
  const changed = entries.map(serialised).join() !== draft.entries.map(serialised).join();
  if (changed) draft.entries = structuredClone(entries);
  for (const part of /** @type {const} */ (["name", "language", "accents"]))
    if (draft[part] === base?.[part]) Object.assign(draft, { [part]: saved[part] });
  draft.base = saved;
  return changed;
}
