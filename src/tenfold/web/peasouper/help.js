import { h, loadStyles } from "../ui/dom.js";
import { helpSections } from "../words/parts.js";
import { FACES } from "./faces.js";
import { die } from "./tray.js";

/** @import { Face } from "./view.js" */

loadStyles("./tray.css", import.meta.url);
loadStyles("./pages.css", import.meta.url);

const SECTIONS = {
  "Call the word": [
    "A right call scores 1, and 1 more for each tile still in fog. Case, spaces and accents don’t matter.",
    "A call that can’t fit what shows is turned down at no cost. Some words have a clue, which costs half of the fog’s points.",
  ],
  "A night alone": [
    "The lamp holds 20 measures of oil. A die burns 1, and so does a wrong call. Your first three words each put 4 back, the next three 3, then 2, then 1, then none.",
    "With no oil you can’t use a die, and a wrong call ends the night. Gentle mode has no oil.",
  ],
  Together: [
    "On your turn use one die, then call the word or pass. Whoever calls it scores it, and the most points wins.",
    "Round one device you can say the word aloud. Then you see it, and you own up. If you didn’t have it, nobody scores.",
  ],
  "The daily and challenges": [
    "Everybody gets the same words and the same dice, once. There is no oil, but a wrong call clears a tile.",
  ],
};

const KEYS = [
  ["Letters", "Type the word, and Enter calls it"],
  ["1 2 3 4", "Use that die"],
  ["← →", "Choose the Lamp’s tile, then Enter"],
  ["0", "Pass, or give up"],
  ["/", "Hint"],
  ["=", "Ask for the clue"],
  ["!", "Say it aloud, then Y or N"],
  ["Esc", "Leave the box, put a die back, or pause"],
];

export function help() {
  const faces = Object.entries(FACES).map(([face, { name, does }]) =>
    h("li", null, die(/** @type {Face} */ (face)), h("span", null, h("strong", null, name), ` ${does}.`)),
  );
  return [
    h(
      "p",
      null,
      "A word is hidden in the fog. Each die is a kind of clue. Call the word while most of it is still fog.",
    ),
    h("ul", { class: "pea-faces" }, faces),
    h(
      "p",
      null,
      "When all four dice are used, you get four more. A die with nothing new to tell turns into a Lamp.",
    ),
    helpSections(SECTIONS, KEYS, "peasouper"),
  ];
}
