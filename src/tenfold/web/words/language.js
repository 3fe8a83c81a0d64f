// The language of the built-in words: the interface's, until the player chooses one.

import { recall, remember } from "../state/storage.js";
import { language } from "../ui/i18n.js";

/** Each language's own name, by its code. @type {Record<string, string>} */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  fr: "Français",
  "pt-BR": "Português",
};

export function wordsLanguage() {
  return [recall("words.language", ""), language].find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** @param {string} code */
export function chooseWordsLanguage(code) {
  remember("words.language", code);
}

/**
 * A game's options with the words' language, which is absent for English.
 * @param {object} options
 * @param {string} [code]
 */
export function inLanguage(options, code = wordsLanguage()) {
  return { ...options, language: code === "en" ? undefined : code };
}

/**
 * A player's own list is in whatever language it is.
 * @param {import("../game/games.js").Setup} setup
 */
export function withLanguage(setup) {
  return { ...setup, options: inLanguage(setup.options, setup.list ? "en" : undefined) };
}
