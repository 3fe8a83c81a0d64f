import { h, loadStyles } from "../ui/dom.js";
import { face } from "./dice.js";

await loadStyles("./dice.css", import.meta.url);

/** @type {[number[], string, string][]} */
const ROLLS = [
  [[5, 2], "The sum", "opens window 7. A sum of 10 opens window 0, for 10. A sum of 11 opens nothing."],
  [[5, 2], "The difference", "opens window 3."],
  [[5, 2], "Each die", "opens its own window, 5 and 2, if both are closed."],
  [[4, 4], "A double", "opens one window free: 4, 8 or 0."],
];

const KEYS = [
  ["1 … 9, 0", "Open that window"],
  ["Any letter", "Start a guess"],
  ["Space", "Pass, or go to the next word"],
  ["!", "Guess aloud"],
  ["Y, N", "Say whether a spoken guess was right"],
  ["/", "Hint"],
  ["Esc", "Drop the guess, or pause"],
];

export function help() {
  const rolls = ROLLS.map(([dice, way, effect]) =>
    h(
      "li",
      null,
      dice.map((value) =>
        h("span", { class: "eu-die", role: "img", "aria-label": `Die showing ${value}` }, face(value)),
      ),
      h("span", null, h("strong", null, way), ` ${effect}`),
    ),
  );
  const keys = KEYS.map(([key, effect]) => [h("dt", null, h("kbd", null, key)), h("dd", null, effect)]);
  return [
    h(
      "p",
      null,
      "A word or phrase hides behind ten windows. Open as few as you can, then guess it. Your Bank starts at 55, and the game ends if it falls below zero.",
    ),
    h("h3", null, "Open windows"),
    h("p", null, "A window costs the number on it. Use each roll in one of these ways:"),
    h("ul", { class: "eu-rolls" }, rolls),
    h(
      "p",
      null,
      "Once both dice are used, Pass rolls again. A roll that can open nothing lapses at no cost. With 1-2, 2-4 or 3-6 the smaller die is also the difference, so it uses both dice, and the larger is yours to open or leave.",
    ),
    h("h3", null, "Guess"),
    h(
      "p",
      null,
      "Guess at any point of your turn. If you are right, you win the numbers on the closed windows. If you are wrong, you lose them.",
    ),
    h(
      "p",
      null,
      "A typed guess ignores case, accents and spaces. To guess aloud, say it, show the answer, and own up.",
    ),
    h("h3", null, "Behind the windows"),
    h(
      "p",
      null,
      "A short word has blanks around it, shown as a dot. A space takes a window of its own. A long phrase has two characters behind some windows.",
    ),
    h("h3", null, "Two players"),
    h(
      "p",
      null,
      "Take turns on the same word, each paying from your own Bank. Going bankrupt loses. In a match, the higher Bank after the last word wins.",
    ),
    h("h3", null, "Keyboard"),
    h("dl", { class: "eu-keys" }, keys),
    h("p", null, h("a", { href: "#/learn/eureka" }, "Learn by playing a guided word")),
  ];
}
