import { t, tc } from "../ui/i18n.js";
import { lessonScreen, say } from "../words/learn.js";
import { mount } from "./table.js";
import { WINDOWS } from "./view.js";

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

export const show = lessonScreen({
  game: "eureka",
  options: LESSON,
  mount,
  advise,
  closing: ({ banks: [coins] }) =>
    t(
      "Your Bank ends at {coins}. In a real game the words keep coming until it falls below zero. How many can you win?",
      { coins },
    ),
  onward: t("Play a game"),
});

/** @type {(window: number, text: string) => import("../words/table.js").Notice} */
const point = (window, text) => say(text, "open", WINDOWS.indexOf(window));

/** @param {import("./view.js").View} view */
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
    return point(
      window,
      t("A window costs its number, paid from your Bank. Both dice must be used, so tap {window}.", {
        window,
      }),
    );
  if (roll === 1)
    return point(1, t("A word hides behind the ten windows, and each die can open its own. Tap window 1."));
  if (roll === 2)
    return point(
      window,
      t("Together, the dice open one window: their sum or their difference. Tap {window}.", { window }),
    );
  return point(0, t("A double opens one window for free: its number, its sum, or 0. Tap 0."));
}
