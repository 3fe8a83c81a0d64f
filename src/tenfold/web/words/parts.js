// Small things that both word games use.

import { call } from "../net/api.js";
import { field, select } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, worded } from "../ui/i18n.js";
import { animate } from "../ui/motion.js";
import { go } from "../ui/page.js";
import { bdi, para } from "../ui/parts.js";
import { share } from "../ui/share.js";
import { today } from "../ui/text.js";
import { chooseWordsLanguage, inLanguage, LANGUAGES } from "./language.js";

loadStyles("./words.css", import.meta.url);

/** Marks the button that takes the focus, so that Enter does the obvious thing. */
export const OBVIOUS = { kind: "primary", "data-obvious": true };

/**
 * Start a game for one. It leaves the remembered set-up alone.
 * @param {string} game
 * @param {object} options
 * @param {string} [list]
 * @returns {Promise<string>} Its id.
 */
export async function createSolo(game, options, list) {
  return (await call("create", { setup: { game, seats: ["human"], options, list } })).id;
}

/**
 * Go to today's daily: a new one, or the one already begun.
 * @param {string} game
 * @param {string} [language]
 */
export async function playDaily(game, language) {
  go(`#/game/${await createSolo(game, inLanguage({ daily: today() }, language))}`);
}

/**
 * The choice of the built-in words' language, which both games and their dailies keep.
 * @param {string} chosen
 * @param {(code: string) => void} [onChange]
 */
export function languageField(chosen, onChange) {
  const choices = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
  const picker = select(choices, chosen, (code) => {
    chooseWordsLanguage(code);
    onChange?.(code);
  });
  return field(t("Language of the words"), picker);
}

/** @param {string} text */
export function shareResult(text) {
  return share(text, t("Your result is copied. It gives no letter away."));
}

/** @param {import("../ui/dom.js").Child[]} buttons */
export const row = (...buttons) => h("div", { class: "words-row" }, buttons);

/** @param {string | null} word */
export const bold = (word) => h("strong", null, bdi(word));

/** @type {(n: number, words: number | null) => string} */
export const wordNumber = (n, words) =>
  words ? t("Word {n} of {words}", { n, words }) : t("Word {n}", { n });

/** @param {number} change */
export const signed = (change) => (change > 0 ? `+${change}` : worded(change));

/** Float a gain or a loss up from a count of coins or oil. @param {Element} count @param {number} change */
export async function floatChange(count, change) {
  const figure = h("span", { class: "words-change", "aria-hidden": true }, signed(change));
  count.append(figure);
  await animate(figure, { translate: ["0 0", "0 -1.6rem"], opacity: [1, 1, 1, 0] }, 1600, {
    easing: "ease-out",
  });
  figure.remove();
}

/**
 * The end of How to play.
 * @param {Record<string, string[]>} sections Paragraphs, by heading.
 * @param {string[][]} keys Each key, and what it does.
 * @param {string} game
 */
export function helpSections(sections, keys, game) {
  const shortcuts = keys.map(([key, effect]) => [h("dt", null, h("kbd", null, key)), h("dd", null, effect)]);
  return [
    Object.entries(sections).map(([title, lines]) => [
      h("h3", null, title),
      lines.map((words) => para(words)),
    ]),
    h("h3", null, t("Keyboard")),
    h("dl", { class: "words-shortcuts" }, shortcuts),
    para(h("a", { href: `#/learn/${game}` }, t("Learn by playing a guided word"))),
  ];
}
