// The parts of How to play that any game at this table shares.

import { h, loadStyles } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { itemList, para } from "../ui/parts.js";
import { cardRow, stressed } from "./parts.js";

loadStyles("./help.css", import.meta.url);

/** @type {Record<string, string>} */
const KEY_NAMES = { Enter: tc("a key", "Enter"), Shift: tc("a key", "Shift"), Esc: tc("a key", "Esc") };
const KEYS = [
  ["D", t("Deal, or draw from the stock")],
  ["← →", t("Go along the hand, or the places above it")],
  ["↑ ↓", t("Go up to the places, or back to the hand")],
  ["Enter", t("Select a card, or play on a place")],
  ["Shift ← →", t("Move a card")],
  ["U I", t("Undo, and hint")],
  ["G O", t("Log, and score sheet")],
  ["Esc", t("Back out, or pause")],
];

/**
 * @param {string} codes
 * @param {string} text
 */
export function example(codes, text) {
  return h("div", { class: "ct-example" }, cardRow(codes.split(" ")), h("p", null, stressed(text)));
}

/** @param {string[]} steps */
export function numbered(steps) {
  return itemList("ol", null, steps.map(stressed));
}

/**
 * @param {string} taps What can be tapped.
 * @param {string[][]} ownKeys Those that a game names in its own words.
 */
export function controls(taps, ownKeys) {
  const key = (/** @type {string} */ name) => [h("kbd", null, KEY_NAMES[name] ?? name), " "];
  const keys = [...KEYS, ...ownKeys].map(([names, text]) => [
    h("dt", null, names.split(" ").map(key)),
    h("dd", null, text),
  ]);
  return [
    h("h3", null, t("At the table")),
    para(
      t("Tap a card and then where it goes, or drag it there."),
      ` ${taps} `,
      t("While the others play, a tap skips ahead."),
    ),
    h("dl", { class: "ct-keys" }, keys),
  ];
}
