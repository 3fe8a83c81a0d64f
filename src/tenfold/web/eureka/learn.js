// A guided first word. It is a real game, so the guide talks about whatever the learner has in fact done.

import { playLesson } from "../game/lesson.js";
import { remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { go } from "../ui/page.js";
import { inLanguage } from "../words/language.js";
import { createSolo, OBVIOUS } from "../words/parts.js";
import { row } from "./results.js";
import { mount } from "./table.js";
import { WINDOWS } from "./view.js";

/** @import { Notice } from "./table.js" */
/** @import { Session, View } from "./view.js" */

const LESSON = {
  entries: [
    {
      // Translators: the word to guess in the lesson: a long, thin canal boat. One easy word of 7 to 10 letters.
      text: tc("a word to guess", "narrowboat"),
      category: t("On the canal"),
    },
  ],
  dice: [
    [1, 3],
    [5, 2],
    [2, 2],
  ],
  match: 1,
  guessing: "typed",
};

const firstGame = async () => go(`#/game/${await createSolo("eureka", inLanguage({}))}`, { replace: true });

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, route) {
  const tool = button(t("Skip the guide"), firstGame);
  remember("eureka.guided", true);
  await playLesson(root, { game: "eureka", seats: ["human"], options: LESSON }, route, (table, session) =>
    mount(table, /** @type {Session} */ (session), { advise, tool, ending }),
  );
}

/** @type {(text: string, kind?: string, window?: number) => Notice} */
function say(text, kind, window) {
  const target = window === undefined ? undefined : { tile: WINDOWS.indexOf(window) };
  return { text, tone: "advice", choice: kind ? { kind, target } : undefined };
}

/**
 * @param {View} view
 * @returns {Notice}
 */
function advise({ roll, used, can_pass, openings, stake }) {
  const window = (openings.find(({ by }) => by === "sum") ?? openings[0])?.window;
  if (roll > LESSON.dice.length)
    return say(t("You are looking at one: a long, thin boat. Type its name, and press Guess."));
  if (can_pass && roll === LESSON.dice.length)
    return say(
      t(
        "Know it? Type it and press Guess. Right wins the closed windows’ numbers, {stake} in all. Wrong loses them.",
        { stake },
      ),
    );
  if (can_pass && roll === 1)
    return say(t("Used dice turn yellow. Now that both are, Pass rolls again."), "pass");
  if (can_pass) return say(t("Cheap windows leave more to win. Pass for one more roll."), "pass");
  if (used.includes(true))
    return say(
      t("A window costs its number, paid from your Bank. Both dice must be used, so tap {window}.", {
        window,
      }),
      "open",
      window,
    );
  if (roll === 1)
    return say(
      t("A word hides behind the ten windows, and each die can open its own. Tap window 1."),
      "open",
      1,
    );
  if (roll === 2)
    return say(
      t("Together, the dice open one window: their sum or their difference. Tap {window}.", { window }),
      "open",
      window,
    );
  return say(t("A double opens one window for free: its number, its sum, or 0. Tap 0."), "open", 0);
}

/** @param {View} view */
function ending({ banks: [bank] }) {
  const lesson = t(
    "Your Bank ends at {coins}. In a real game the words keep coming until it falls below zero. How many can you win?",
    { coins: bank },
  );
  return [
    h("p", { class: "eu-summary" }, lesson),
    h(
      "div",
      { class: "eu-onwards" },
      row(button(t("Home"), "#/"), button(t("Play a game"), firstGame, OBVIOUS)),
    ),
  ];
}
