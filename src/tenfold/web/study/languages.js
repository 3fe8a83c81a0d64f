// The controls for a list's language.

import { field, select, toggle } from "../ui/controls.js";
import { locale, t } from "../ui/i18n.js";
import { stack } from "../ui/parts.js";
import { voices } from "./voice.js";

const TAUGHT =
  "ar bg bn ca cs cy da de el en es et eu fa fi fr ga gd gu he hi hr hu hy id is it ja ka ko la lt lv mi ms nb nl pa pl pt ro ru sk sl sr sv sw ta te th tl tr uk ur vi zh";

/**
 * @typedef {{language: string | null, accents: boolean}} Spelling
 * @param {Partial<Spelling>} list
 * @param {(changes: Spelling) => void} onChange
 */
export function languageFields({ language = null, accents = false }, onChange) {
  const names = new Intl.DisplayNames(locale, { type: "language" });
  const spoken = voices().flatMap(({ lang }) => lang.match(/^[a-z]{2,3}\b/) ?? []);
  const choices = [...new Set([...TAUGHT.split(" "), ...spoken, ...(language ? [language] : [])])]
    .map((value) => ({ value, label: nameOf(value, names) }))
    .sort((one, other) => one.label.localeCompare(other.label, locale));
  const now = { language, accents };
  /** @param {Partial<Spelling>} changes */
  const change = (changes) => onChange({ ...Object.assign(now, changes) });
  /** @type {{value: string | null, label: string}[]} */
  const offered = [{ value: null, label: t("Not chosen") }, ...choices];
  return stack(
    field(
      t("Language of the words"),
      select(offered, language, (language) => change({ language })),
    ),
    toggle(
      t("Accents must be typed"),
      accents,
      (accents) => change({ accents }),
      t("Otherwise “arbol” is right for “árbol”."),
    ),
  );
}

/** @type {(tag: string, names: Intl.DisplayNames) => string} */
function nameOf(tag, names) {
  try {
    return names.of(tag) ?? tag;
  } catch {
    // A list from elsewhere may have a tag that this browser can't read.
    return tag;
  }
}
