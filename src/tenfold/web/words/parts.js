// Small things that both word games use.

import { call } from "../net/api.js";
import { button, field, select } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/page.js";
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
 * Whether a seat is the only one played at this device, and so is spoken to.
 * @param {import("../net/api.js").Seat[]} seats
 * @param {number} seat
 */
export function isYou(seats, seat) {
  return seats[seat].mine && seats.filter((each) => each.mine).length === 1;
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

/**
 * The ways on from the end of a daily, the main one first. Only the try that counts can be shared.
 * @param {{counted: boolean}} frame
 * @param {string} text
 * @param {string} address The daily's page.
 */
export function dailyActions({ counted }, text, address) {
  if (!counted) return [button(t("Streak"), address, { icon: "flame", ...OBVIOUS })];
  return [
    button(t("Share"), () => shareResult(text), { icon: "share", ...OBVIOUS }),
    button(t("Streak"), address, { icon: "flame" }),
  ];
}

/** @param {{counted: boolean, daily: string | null}} frame */
export function uncountedNote({ counted, daily }) {
  return (
    daily &&
    !counted &&
    h("p", { class: "small" }, t("This try at the daily doesn’t count, so it can’t be shared."))
  );
}

/** Where a guess is typed. A phone that corrected the spelling would be playing the game. */
export function guessBox() {
  const unaided = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  return h("input", { class: "input", dir: "auto", maxlength: 150, enterkeyhint: "go", ...unaided });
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
      lines.map((words) => h("p", null, words)),
    ]),
    h("h3", null, t("Keyboard")),
    h("dl", { class: "words-shortcuts" }, shortcuts),
    h("p", null, h("a", { href: `#/learn/${game}` }, t("Learn by playing a guided word"))),
  ];
}
