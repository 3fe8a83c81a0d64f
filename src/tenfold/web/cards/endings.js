// The ways on from the end of a game, by what it was played for.

import { challengeResult } from "../challenges/result.js";
import { leavePractice, reviewButton } from "../review/links.js";
import { button } from "../ui/controls.js";
import { styled } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/** @import { Ending } from "./results.js" */

/**
 * @param {import("./types.js").Frame} frame
 * @returns {Promise<Ending>}
 */
export async function usualEnding(frame) {
  if (frame.practice) {
    const leave = leavePractice(frame.practice, { kind: "primary", autofocus: true });
    return { actions: [leave, button(t("Home"), "#/")], links: reviewButton(frame) };
  }
  /** @type {Ending | null} */
  const own =
    frame.level || frame.daily
      ? (await styled(import("../journey/result.js"))).journeyResult(frame)
      : challengeResult(frame);
  return { ...own, links: [reviewButton(frame), own?.links] };
}
