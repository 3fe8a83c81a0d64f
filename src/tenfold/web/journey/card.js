// A lock's card: who waits there, what is different about it, and what its stars are for.

import { face, RIVALS } from "../art/rivals.js";
import { button } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { aims, speech } from "./parts.js";
import { playLock } from "./progress.js";

/** @import { Journey, Lock } from "./progress.js" */

/** @param {Journey} journey @param {Lock} lock @param {string} game Its game’s title. */
export function openLock(journey, lock, game) {
  const place = journey.levels.indexOf(lock);
  const kind = lock.puzzle ? t("A puzzle") : game;
  const rivals = lock.rivals.map(({ rival, level }) =>
    h("span", { class: "lock-crew" }, face(rival), opponent(RIVALS[rival].name, level)),
  );
  const twists = lock.twists.map(({ name, text, new: fresh }) =>
    h("li", null, fresh && h("span", { class: "badge" }, t("New")), " ", h("b", null, `${name}. `), text),
  );
  // A puzzle's lesson is a nudge, so it waits until the player has tried.
  const lesson =
    lock.teaches && (!lock.puzzle || lock.losses > 0) && h("li", null, h("b", null, lock.teaches));
  const card = h(
    "div",
    { class: "stack lock-card" },
    speech(lock.host, lock.stars ? "thinking" : lock.losses ? "sly" : "calm", lock.before),
    h(
      "p",
      { class: "row lock-facts" },
      h("b", null, t("Lock {number}", { number: place + 1 }), " · ", kind),
      !lock.puzzle && rivals,
    ),
    (lesson || twists.length > 0) &&
      // Translators: the special rules of a level.
      h("ul", { class: "bare lock-twists", "aria-label": t("Twists") }, lesson, twists),
    aims(lock, lock.earned),
  );
  sheet(lock.title, [
    card,
    lock.open
      ? h("div", { class: "row fill lock-go" }, ways(lock))
      : h(
          "p",
          { class: "muted" },
          t("These gates open once you are through {lock}.", { lock: journey.levels[place - 1].title }),
        ),
  ]);
}

/** @type {(name: string, level: string) => string} */
function opponent(name, level) {
  // Translators: a computer player, and how strongly it plays.
  if (level === "easy") return t("{name}, easy", { name });
  return level === "hard" ? t("{name}, hard", { name }) : t("{name}, normal", { name });
}

/** @param {Lock} lock */
function ways(lock) {
  const label = lock.running
    ? t("Continue")
    : lock.stars
      ? t("Play again")
      : lock.losses
        ? t("Try again")
        : // Translators: starts a level, as a boat leaves its mooring.
          t("Cast off");
  return [
    lock.running && button(t("Start over"), () => startOver(lock), { kind: "large" }),
    button(label, () => playLock(lock), { kind: "primary large", icon: "play", autofocus: true }),
  ];
}

/** @param {Lock} lock */
async function startOver(lock) {
  const detail = t("The game that you have begun here is given up. It doesn’t count as a loss.");
  if (await confirmed(t("Start this lock over?"), detail, t("Start over"), t("Keep it"))) {
    await playLock(lock, { again: true });
  }
}
