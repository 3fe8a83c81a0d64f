// The parts of How to play that any game at this table shares.

import { h, loadStyles } from "../ui/dom.js";
import { cardRow } from "./parts.js";

loadStyles("./help.css", import.meta.url);

const KEYS = [
  ["D", "Deal, or draw from the stock"],
  ["← →", "Go along the hand, or the places above it"],
  ["↑ ↓", "Go up to the places, or back to the hand"],
  ["Enter", "Select a card, or play on a place"],
  ["Shift ← →", "Move a card"],
  ["U I", "Undo, and hint"],
  ["G O", "Log, and score sheet"],
  ["Esc", "Back out, or pause"],
];

/**
 * @param {string} codes
 * @param {string} title
 * @param {string} text
 */
export function example(codes, title, text) {
  return h(
    "div",
    { class: "ct-example" },
    cardRow(codes.split(" ")),
    h("p", null, h("b", null, title), text),
  );
}

/** @param {[title: string, text: string][]} steps */
export function numbered(steps) {
  return h(
    "ol",
    null,
    steps.map(([title, text]) => h("li", null, h("b", null, title), text)),
  );
}

/**
 * @param {string} taps What can be tapped.
 * @param {string[][]} ownKeys Those that a game names in its own words.
 */
export function controls(taps, ownKeys) {
  const keys = [...KEYS, ...ownKeys].map(([names, text]) => [
    h(
      "dt",
      null,
      names.split(" ").map((key) => [h("kbd", null, key), " "]),
    ),
    h("dd", null, text),
  ]);
  return [
    h("h3", null, "At the table"),
    h(
      "p",
      null,
      "Tap a card and then where it goes, or drag it there. ",
      `${taps} `,
      "While the others play, a tap skips ahead.",
    ),
    h("dl", { class: "ct-keys" }, keys),
  ];
}
