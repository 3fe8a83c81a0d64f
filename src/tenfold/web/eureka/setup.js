import { segmented, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { inOneRoom, matchLength, showSetup, USUAL_MATCH } from "../words/setup.js";

const LENGTHS = [
  { value: false, label: t("To bankruptcy"), note: t("Play on until a Bank falls below zero.") },
  { value: true, label: t("A match"), note: t("A set number of words. The highest Bank wins.") },
];
const WAYS = [
  { value: "typed", label: t("Typed"), note: t("The game judges each guess.") },
  { value: "aloud", label: t("Aloud"), note: t("Say it, see the answer, and own up.") },
  // Translators: guesses may be typed or said aloud.
  { value: "both", label: t("Either"), note: t("Type a guess, or say it aloud and own up.") },
];

/** @type {import("../main.js").Screen["show"]} */
export function show(root, { games, query }) {
  return showSetup(root, games.eureka, query, choices);
}

/** @type {import("../words/setup.js").Rules} */
function choices(setup, change, source) {
  let words = setup.options.match ?? USUAL_MATCH;
  let wasInOneRoom = inOneRoom(setup);
  const ways = h("div");
  const count = matchLength(words, (match) => {
    words = match;
    change({ match });
  });

  /** @param {boolean} isMatch */
  function setLength(isMatch) {
    change({ match: isMatch ? words : undefined });
    count.hidden = !isMatch;
  }

  function draw() {
    // A way that was chosen for other company may no longer suit.
    if (inOneRoom(setup) !== wasInOneRoom) change({ guessing: undefined });
    wasInOneRoom = inOneRoom(setup);
    const chosen = setup.options.guessing ?? (wasInOneRoom ? "both" : "typed");
    fill(
      ways,
      segmented(t("Guesses"), WAYS, chosen, (guessing) => change({ guessing })),
    );
  }

  setLength(Boolean(setup.options.match));
  const categories = toggle(
    t("Show the category"),
    setup.options.categories ?? true,
    (categories) => change({ categories }),
    t("Without it, the built-in words have eight letters or more."),
  );
  const length = segmented(t("Game"), LENGTHS, Boolean(setup.options.match), setLength);
  return { content: [length, count, source, ways, categories], draw };
}
