import { t, tc, tn } from "../ui/i18n.js";
import { lessonScreen, say } from "../words/learn.js";
import { mount } from "./table.js";

const LESSON = {
  entries: [
    {
      // Translators: the word to guess in the lesson, in capitals: the blue bird that dives for fish. The guide
      // says to try the letter I, so it must have one.
      text: tc("a word to guess", "KINGFISHER"),
      category: t("A bird"),
    },
  ],
  dice: [
    ["bow", "sound", "hail", "spot"],
    ["stern", "drift", "hail", "spot"],
  ],
};

/** @type {Record<string, string>} */
const TIPS = {
  bow: t("A bird is hidden in the fog. Each die is a clue. Tap the Bow to clear the first tile."),
  sound: t("Each die burns 1 oil. Now take a Sounding, which puts a diamond on every vowel."),
  hail: t("The Hail clears every tile of one letter. Tap it."),
  spot: t("The Lamp clears any tile that you choose. Tap it."),
};

export const show = lessonScreen({
  game: "peasouper",
  options: LESSON,
  mount,
  advise,
  closing: ({ last }) => [
    Boolean(last?.points) && [t("You scored 1, and 1 for each tile still in fog."), " "],
    t("A right call puts oil back in the lamp. How far can you get in one night?"),
  ],
  onward: t("Play a night"),
});

/**
 * @param {import("./view.js").View} view
 * @param {string} [aimed] The die that is waiting for its tile or letter.
 */
function advise({ roll, slots, tiles, worth, oil, hailed }, aimed) {
  const unhailed = !hailed.some((letter) => letter.toUpperCase() === "I");
  if (aimed === "hail")
    return say(unhailed ? t("Call a letter. Vowels are a good bet: try I.") : t("Call a letter."));
  if (aimed === "spot") return say(t("Tap a tile. One in the middle tells you a lot."));
  if (!tiles.includes(null) || !oil)
    return say(t("It is a blue bird that dives for fish. Type it, and press Call."));
  const next = roll === 1 && Object.keys(TIPS).find((face) => slots.some((slot) => slot === face));
  if (next) return say(TIPS[next], next);
  return say(
    tn(
      "Know the bird? Type it and press Call, for {n} point. Each tile that you clear costs one.",
      "Know the bird? Type it and press Call, for {n} points. Each tile that you clear costs one.",
      worth,
    ),
  );
}
