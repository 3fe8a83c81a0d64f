// What a table shows at the end of a lock or of the daily deal, in place of its usual ways on.

import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { go } from "../ui/page.js";
import { dealAddress, shareDeal } from "./deal.js";
import { newPaints } from "./paint.js";
import { aims, speech } from "./parts.js";
import { loadJourney, playLock } from "./progress.js";

/** @import { Frame } from "../net/api.js" */

const MAIN = { kind: "primary", autofocus: true, "data-obvious": true };

/** Back skips the finished game. @param {string} address */
const leave = (address) => () => go(address, { replace: true });

/**
 * Null for any other game, or one that is not over.
 * @param {Pick<Frame, "game" | "view" | "level" | "daily" | "counted" | "imported">} frame
 * @returns {{won?: boolean, said?: HTMLElement, stars?: HTMLElement, actions: HTMLElement[]} | null} The first
 *   action is the main one.
 */
export function journeyResult({ game, view, level, daily, counted, imported }) {
  if (imported) return null;
  if (daily) {
    const compare = button(t("Kingfisher’s result"), leave(dealAddress(game, daily)), MAIN);
    return {
      actions: counted
        ? [compare, button(t("Share"), () => shareDeal(game, daily), { icon: "share" })]
        : [compare],
    };
  }
  if (!level?.earned) return null;
  const [won] = level.earned;
  const onwards = leave(level.next ? `#/journey/${level.next}` : "#/journey");
  const again = () => playLock(level, { replace: true });
  const news = h("p", { class: "lock-news", role: "status" });
  const second = h("span", { class: "lock-second" }, button(t("Map"), leave("#/journey")));

  if (!counted) fill(news, t("This game doesn’t count, so its stars aren’t kept."));
  else if (!won && level.puzzle) fill(news, level.teaches);
  // The result is whole without these, so a failure to fetch them shows nothing.
  loadJourney().then(
    ({ stars, levels }) => {
      const lock = levels.find(({ id }) => id === level.id);
      const paint = newPaints(stars).at(-1);
      if (won && counted && paint)
        fill(news, withNodes(t("New paint for your boat: {paint}!"), { paint: h("b", null, paint.name) }));
      if (!won && level.next && lock?.passed) fill(second, button(t("Go on"), onwards));
      if (!won && level.next && lock?.passed && !lock.stars)
        fill(news, t("You may go on, and come back for the star."));
    },
    () => {},
  );
  const { winners = [] } = /** @type {{winners?: number[]}} */ (view);
  const tied = !won && winners.length > 1 && winners.includes(0);
  const through = won && counted;
  if (through && level.earned.includes(false)) fill(second, button(t("Play again"), again));
  return {
    won,
    said: tied
      ? speech(level.host, "calm", t("A tie! But only a win opens this lock."))
      : speech(level.host, won ? "sad" : "happy", level.after[won ? "won" : "lost"]),
    stars: h("div", { class: "lock-result" }, aims(level, level.earned), news),
    actions: [
      through
        ? button(level.next ? t("Next lock") : t("To the sea!"), onwards, MAIN)
        : button(t("Try again"), again, MAIN),
      second,
    ],
  };
}
