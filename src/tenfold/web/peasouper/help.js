import { h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { para } from "../ui/parts.js";
import { helpSections } from "../words/parts.js";
import { FACES } from "./faces.js";
import { die } from "./tray.js";

/** @import { Face } from "./view.js" */

const SECTIONS = {
  [t("Call the word")]: [
    t("A right call scores 1, and 1 more for each tile still in fog. Case, spaces and accents don’t matter."),
    t(
      "A call that can’t fit what shows is turned down at no cost. Some words have a clue, which costs half of the fog’s points.",
    ),
  ],
  [t("A night alone")]: [
    t(
      "The lamp holds 20 measures of oil. A die burns 1, and so does a wrong call. Your first three words each put 4 back, the next three 3, then 2, then 1, then none.",
    ),
    t("With no oil you can’t use a die, and a wrong call ends the night. Gentle mode has no oil."),
  ],
  [t("Together")]: [
    t(
      "On your turn use one die, then call the word or pass. Whoever calls it scores it, and the most points wins.",
    ),
    t(
      "Round one device you can say the word aloud. Then you see it, and you own up. If you didn’t have it, nobody scores.",
    ),
  ],
  [t("The daily and challenges")]: [
    t(
      "Everybody gets the same words and the same dice, once. There is no oil, but a wrong call clears a tile.",
    ),
  ],
};

const STUDY = {
  [t("Study")]: [
    t(
      "The clue shows from the start. A word that you recall at once scores 3, and each die or wrong call takes 1 off.",
    ),
    t(
      "A word that needed help comes back in the same sitting, and again on a later day. Home says how many are due.",
    ),
    t("A test gives one try at each word, and no dice."),
  ],
};

const KEYS = [
  [t("Letters"), t("Type the word, and Enter calls it")],
  ["1 2 3 4", t("Use that die")],
  ["← →", t("Choose the Lamp’s tile, then Enter")],
  ["0", t("Pass, or give up")],
  ["/", t("Hint")],
  ["=", t("Ask for the clue, or hear the word")],
  ["!", t("Say it aloud, then Y or N")],
  [tc("a key", "Esc"), t("Leave the box, put a die back, or pause")],
];

/** @param {import("./view.js").Session} session */
export function help(session) {
  const faces = /** @type {Face[]} */ (Object.keys(FACES)).map((face) => {
    const { name, does } = FACES[face];
    return h("li", null, die(face), h("span", null, h("strong", null, name), " ", t("{does}.", { does })));
  });
  return [
    para(
      t(
        "A word is hidden in the fog. Each die is a kind of clue. Call the word while most of it is still fog.",
      ),
    ),
    h("ul", { class: "words-examples pea-faces" }, faces),
    para(
      t("When all four dice are used, you get four more. A die with nothing new to tell turns into a Lamp."),
    ),
    helpSections(session.frame.view.study ? STUDY : SECTIONS, KEYS, "peasouper"),
  ];
}
