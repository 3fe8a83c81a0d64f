// A guided first word. It is a real game, so the guide talks about whatever the learner has in fact done.

import { playLesson } from "../game/lesson.js";
import { remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/page.js";
import { inLanguage } from "./language.js";
import { createSolo, OBVIOUS, row } from "./parts.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Notice } from "./table.js" */

/**
 * @template View
 * @typedef {{advise(view: View, aimed?: string): Notice, skip: HTMLElement, ending(): Child}} Guide `skip` takes
 *   the place of the table's tools.
 */

/**
 * @template View
 * @param {object} lesson
 * @param {string} lesson.game
 * @param {object} lesson.options
 * @param {(root: HTMLElement, session: any, guide: Guide<View>) => any} lesson.mount
 * @param {Guide<View>["advise"]} lesson.advise
 * @param {(view: View) => Child} lesson.closing Its last words.
 * @param {string} lesson.onward The label of the button that starts a real game.
 * @returns {import("../main.js").Screen["show"]}
 */
export function lessonScreen({ game, options, mount, advise, closing, onward }) {
  const firstGame = async () => go(`#/game/${await createSolo(game, inLanguage({}))}`, { replace: true });
  return (root, route) => {
    remember(`${game}.guided`, true);
    return playLesson(root, { game, seats: ["human"], options }, route, (table, session) => {
      const ending = () => [
        h("p", { class: "sign words-summary" }, closing(/** @type {View} */ (session.frame.view))),
        row(button(t("Home"), "#/"), button(onward, firstGame, OBVIOUS)),
      ];
      return mount(table, session, { advise, skip: button(t("Skip the guide"), firstGame), ending });
    });
  };
}

/** @type {(text: string, kind?: string, tile?: number) => Notice} */
export const say = (text, kind, tile) => ({
  text,
  tone: "advice",
  choice: kind ? { kind, target: { tile } } : undefined,
});
