// A guided first word. It is a real game, so the guide talks about whatever the learner has in fact done.

import { playLesson } from "../game/lesson.js";
import { remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { go } from "../ui/page.js";
import { inLanguage } from "../words/language.js";
import { createSolo, OBVIOUS } from "../words/parts.js";
import { row } from "./results.js";
import { mount } from "./table.js";

/** @import { Notice } from "./table.js" */
/** @import { View } from "./view.js" */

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

const firstNight = async () =>
  go(`#/game/${await createSolo("peasouper", inLanguage({}))}`, { replace: true });

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, route) {
  const tool = button(t("Skip the guide"), firstNight, { kind: "quiet" });
  remember("peasouper.guided", true);
  await playLesson(root, { game: "peasouper", seats: ["human"], options: LESSON }, route, (table, session) =>
    mount(table, /** @type {import("./view.js").Session} */ (session), { advise, tool, ending }),
  );
}

/**
 * @param {View} view
 * @param {string | null} [aimed] The die that is waiting for its tile or letter.
 * @returns {Notice}
 */
function advise({ roll, slots, tiles, worth, oil, hailed }, aimed) {
  /** @type {(text: string, kind?: string) => Notice} */
  const say = (text, kind) => ({ text, tone: "advice", choice: kind ? { kind } : undefined });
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

/** @param {View} view */
function ending({ last }) {
  const lesson = last?.points ? t("You scored 1, and 1 for each tile still in fog.") : "";
  return [
    h(
      "p",
      { class: "pea-best" },
      lesson,
      " ",
      t("A right call puts oil back in the lamp. How far can you get in one night?"),
    ),
    row(button(t("Home"), "#/"), button(t("Play a night"), firstNight, OBVIOUS)),
  ];
}
