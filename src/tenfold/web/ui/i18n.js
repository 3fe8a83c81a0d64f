// Putting whole sentences into the reader's language. main.js loads the catalogue before any other module runs.
// A value is text, a number, a Date, or a list of them, which reads "a, b and c".

/**
 * @typedef {string | number | Date | Value[]} Value
 * @typedef {{direction: string, plurals: string, texts: Record<string, string | string[]>}} Catalogue
 */

/** The device's choice, which is not any one person's. */
const CHOICE = "tenfold language";
const PATIENCE_MS = 15_000;
const PLACEHOLDER = /\{(\w+)\}/g;

export let language = "en";
/** For `Intl`: the reader's own region of that language, if the browser names one. */
export let locale = "en-GB";
/** @type {Catalogue} */
let catalogue = { direction: "ltr", plurals: "", texts: {} };

/** `t("{name} won.", { name })` @type {(text: string, values?: Record<string, Value>) => string} */
export const t = (text, values) => fill(find("", text) ?? text, values);

/**
 * `tn("{n} card", "{n} cards", count)`
 * @type {(one: string, many: string, n: number, values?: Record<string, Value>) => string}
 */
export const tn = (one, many, n, values) =>
  fill(find("", one, n) ?? (n === 1 ? one : many), { ...values, n });

/**
 * For English that is translated in more than one way: `tc("a group of cards", "Set")`.
 * @type {(context: string, text: string, values?: Record<string, Value>) => string}
 */
export const tc = (context, text, values) => fill(find(context, text) ?? text, values);

/**
 * A sentence with elements in it: `withNodes(t("Press {key}."), { key: h("kbd", null, "D") })`.
 * @type {(text: string, nodes: Record<string, Node>) => (string | Node)[]}
 */
export const withNodes = (text, nodes) =>
  text.split(PLACEHOLDER).map((part, at) => (at % 2 ? (nodes[part] ?? `{${part}}`) : part));

/** A value as the reader would write it. @param {Value} value @returns {string} */
export function worded(value) {
  if (Array.isArray(value)) return new Intl.ListFormat(locale).format(value.map(worded));
  if (value instanceof Date) return value.toLocaleDateString(locale, { dateStyle: "long" });
  return typeof value === "number" ? value.toLocaleString(locale).replace("-", "−") : value;
}

/** "a, b or c". @param {Value[]} values */
export const either = (values) =>
  new Intl.ListFormat(locale, { type: "disjunction" }).format(values.map(worded));

/** Each language's own name, by its code. @returns {Promise<Record<string, string>>} */
export const languages = () => load("index");

/** @type {Promise<void> | undefined} */
let loading;

/** The page stays in English if its catalogue can't be had. */
export function loadLanguage() {
  loading ??= loadWanted().catch(console.warn);
  return loading;
}

async function loadWanted() {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  let code = chosen();
  if (!code && !navigator.languages[0]?.startsWith("en")) {
    const known = Object.keys(await languages());
    [code] = navigator.languages.flatMap((tag) =>
      known.includes(tag) ? tag : known.filter((each) => base(each) === base(tag)),
    );
  }
  if (!code || code === "en") return;
  adopt([code, navigator.languages.find((tag) => base(tag) === base(code)) ?? code, await load(code)]);
  Object.assign(document.documentElement, { lang: language, dir: catalogue.direction });
  dispatchEvent(new CustomEvent("tenfold:language", { detail: t }));
}

/** For a worker to {@link adopt}. @returns {[language: string, locale: string, catalogue: Catalogue]} */
export const wording = () => [language, locale, catalogue];

/** @param {ReturnType<typeof wording>} words */
export function adopt(words) {
  [language, locale, catalogue] = words;
}

/** It rejects, and changes nothing, if the catalogue can't be had. @param {string} code */
export async function chooseLanguage(code) {
  if (code !== "en") await load(code);
  localStorage.setItem(CHOICE, code);
  location.reload();
}

/**
 * The offline app's Python sends its messages as data: see core/messages.py. This is `JSON.parse`'s reviver.
 * @param {string} _
 * @param {any} found
 */
export function wordMessage(_, found) {
  if (found?.$date) return new Date(`${found.$date}T12:00`);
  if (found?.$how === "or") return either(found.items);
  if (found?.$how === "capital")
    return found.items[0].replace(/^./, (/** @type {string} */ first) => first.toUpperCase());
  if (found?.$how !== undefined) return found.items.map(worded).join(found.$how);
  if (found?.$ === undefined || !("english" in found)) return found;
  const text = "parts" in found.values ? found.$ : find(found.context ?? "", found.$, found.values.n);
  return text ? fill(text, found.values) : found.english;
}

function chosen() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    // The browser refuses storage.
    return null;
  }
}

/** @param {string} name */
async function load(name) {
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  const response = await fetch(new URL(`../locale/${name}.json`, import.meta.url), { signal });
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}

/** The twin of `key_of` in locale/__init__.py. @type {(context: string, text: string, n?: number) => string | undefined} */
function find(context, text, n = 0) {
  if (language === "en") return;
  let key = 0x811c9dc5;
  for (const char of `${context}|${text}`) key = Math.imul(key ^ Number(char.codePointAt(0)), 0x01000193);
  const found = catalogue.texts[(key >>> 4).toString(16)];
  if (!Array.isArray(found)) return found;
  const count = Math.ceil(Math.abs(n));
  return found[Number(catalogue.plurals[count < 200 ? count : 100 + (count % 100)])];
}

/** @type {(text: string, values?: Record<string, Value>) => string} */
function fill(text, values) {
  return values
    ? text.replace(PLACEHOLDER, (whole, name) => (name in values ? worded(values[name]) : whole))
    : text;
}
