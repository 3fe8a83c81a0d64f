import { h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { para } from "../ui/parts.js";
import { helpSections } from "../words/parts.js";
import { die } from "./dice.js";
import { porthole } from "./portholes.js";

/** A roll, the windows that it opens in one way, and that way in words. @type {[number[], number[], string][]} */
const EXAMPLES = [
  [[5, 2], [7], t("Their sum. A sum of 10 opens 0, for 10.")],
  [[5, 2], [3], t("Or their difference.")],
  [[5, 2], [2, 5], t("Or one for each die, if both are closed.")],
  [[4, 4], [4, 8, 0], t("A double opens one for free: its number, its sum, or 0.")],
];

const SECTIONS = {
  [t("Use both dice")]: [
    t(
      "Used dice turn yellow and get a tick. Once both are used, Pass rolls again. A roll that can open nothing costs nothing.",
    ),
    t(
      "With 1 and 2, 2 and 4, or 3 and 6, the smaller die is also the difference. Opening it uses both dice, and the larger may still follow.",
    ),
  ],
  [tc("a heading in the rules", "Guess")]: [
    t(
      "Guess whenever you like on your turn. A right guess wins the numbers on the closed windows, and a wrong one loses them. Window 0 counts as 0.",
    ),
    t(
      "Type your guess: case, spaces and accents don’t matter. Or say it, press Guess aloud, and own up. Each way has its own record.",
    ),
    t(
      "A short word has blanks round it, and a space takes a window. A long one has two letters behind some windows.",
    ),
  ],
  [t("The Bank")]: [
    t("You start with 55 coins. A Bank below zero ends the game. Alone, win as many words as you can."),
    t(
      "Two players take turns on the same word, each with a Bank. Going bankrupt loses. In a match, the highest Bank wins.",
    ),
  ],
};

const KEYS = [
  [t("1 to 9, 0"), t("Open that window")],
  [tc("a key", "Space"), t("Pass, or go to the next word")],
  [t("Letters"), t("Type a guess, and Enter sends it")],
  ["!", t("Guess aloud, then Y or N")],
  ["/", t("Hint")],
  [tc("a key", "Esc"), t("Leave the box, or pause")],
];

export function help() {
  const examples = EXAMPLES.map(([roll, windows, words]) => {
    const dice = roll.map((face) => die(face).element);
    const rings = windows.map((number) => porthole(number).element);
    const spoken = t("A roll of {first} and {second}. Windows: {windows}.", {
      first: roll[0],
      second: roll[1],
      windows: windows.join(", "),
    });
    return h("li", null, h("span", { role: "img", "aria-label": spoken }, dice, "→", rings), words);
  });
  return [
    para(t("A word hides behind the boat’s ten windows. Two dice open them, and a window costs its number.")),
    h("ul", { class: "words-examples eu-examples" }, examples),
    helpSections(SECTIONS, KEYS, "eureka"),
  ];
}
