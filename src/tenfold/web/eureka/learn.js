// A guided first word. It is a real game, so the guide talks about whatever the learner actually did.

import { playLesson } from "../game/lesson.js";
import { button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { eitherOr } from "./actions.js";
import { caption, quoted } from "./captions.js";
import { playAlone } from "./start.js";
import { mount } from "./table.js";

/** @import { Advice } from "./table.js" */
/** @import { View } from "./view.js" */

// Ten letters fill the windows. The rolls teach a difference, a window for each die, and a double.
const LESSON = {
  entries: [{ text: "watermelon", category: "Fruit" }],
  dice: [
    [4, 3],
    [5, 3],
    [3, 3],
  ],
  guessing: "typed",
  match: 1,
};

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { signal }) {
  const tool = button("Skip guide", () => go("#/new/eureka", { replace: true }), {
    kind: "quiet",
    icon: "right",
  });
  await playLesson(root, { game: "eureka", seats: ["human"], options: LESSON }, signal, (table, session) =>
    mount(table, session, { advise, tool, ending }),
  );
}

/**
 * @param {View} view
 * @returns {Advice}
 */
function advise(view) {
  const { turn, openings, opened, can_pass, lapsed, stake } = view;
  /** @param {string} by */
  const by = (by) => openings.find((opening) => opening.by === by)?.window;
  const guess = `Know the fruit? Press Guess. Right wins the ${stake} on the closed windows, and wrong loses it.`;
  if (lapsed) return { text: "This roll can open nothing, which costs nothing. Pass, or guess the fruit." };
  if (can_pass && turn === 1) {
    return {
      text: `Your Bank paid for that, and is down to ${view.banks[0]}. Both dice are used now, so press Pass to roll again.`,
    };
  }
  if (can_pass && turn === 2)
    return { text: "The word is taking shape. Pass once more: it costs nothing to roll." };
  if (can_pass) return { text: guess };
  if (view.used.includes(true)) {
    const { window } = openings[0];
    return { text: `One die is still to use. Open window ${window} with it.`, window };
  }
  if (!opened.length) {
    const text =
      "A fruit hides behind the windows. The dice can open the lit ones, and each costs its number. Open window 1 (4\u00a0−\u00a03).";
    return { text, window: by("difference") };
  }
  const double = by("double");
  if (double !== undefined)
    return { text: `A double opens one window free. Take window ${double}.`, window: double };
  const die = by("die");
  if (turn === 2 && die !== undefined) {
    return {
      text: `Use the sum, the difference, or each die for its own window. Try one for each die: start with window ${die}.`,
      window: die,
    };
  }
  return { text: `Open another window for a clue, or guess now for ${stake}. Fewer windows, bigger prize.` };
}

/** @param {View} view */
function ending({ last, answer }) {
  const right = last?.result === "right";
  const outcome = right
    ? `, and the closed windows paid you ${last.change}.`
    : ". The dice can always buy you more letters first.";
  return {
    says: caption(
      right ? "Eureka!" : "Not this time",
      ["It was ", quoted(answer), outcome],
      "That is the whole game. Solve as many words as you can before your Bank falls below zero.",
    ),
    actions: eitherOr(["Home", "#/"], ["Play a real game", () => playAlone()]),
  };
}
