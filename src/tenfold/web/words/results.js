// What takes the place of the controls once a word, or the game, has ended.

import { face } from "../art/rivals.js";
import { lockGates } from "../art/scenery.js";
import { challengeResult } from "../challenges/result.js";
import { crewActions } from "../crews/result.js";
import { proofButton } from "../game/fingerprint.js";
import { standInNote } from "../game/pace.js";
import { button } from "../ui/controls.js";
import { changeDetector, fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { para } from "../ui/parts.js";
import { armLater } from "../ui/taps.js";
import { OBVIOUS, row, shareResult } from "./parts.js";
import { isOpen } from "./view.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Session } from "./view.js" */

/**
 * @param {import("./table.js").WordTable<any>} table
 * @param {string} name Its classes.
 * @param {() => Child} ending
 * @param {(settled: boolean) => Child} [panel] Above the buttons, between words.
 */
export function betweenWords(table, name, ending, panel) {
  const element = h("div", { class: name });
  const changed = changeDetector();

  function buttons() {
    if (table.view.stage === "next")
      return table.moveButton(t("Next word"), "next", { ...OBVIOUS, kind: "primary large" });
    // On a slow connection they appear just as an impatient player taps again.
    return [
      armLater(table.moveButton(t("No"), "no", { icon: "close", kind: "large" })),
      armLater(table.moveButton(t("Yes"), "yes", { icon: "check", kind: "large" })),
    ];
  }

  function draw() {
    const { view, session } = table;
    // Until the steps have all been shown, the frame is an older one.
    const settled = session.frame.view === view;
    if (!changed(view.word, view.stage, settled)) return;
    element.hidden = isOpen(view);
    if (view.stage === "over") fill(element, settled && ending());
    else fill(element, !isOpen(view) && [panel?.(settled), !session.frame.watching && row(buttons())]);
  }

  return { element, draw };
}

/**
 * How the game went, beside the rival who won it, the open gates of a win, or else the game's own picture.
 * @param {Session["frame"]} frame
 * @param {Child[]} words A title, and a line below it.
 * @param {Element | false} picture False if the game went well.
 */
export function summary({ view: { winners }, seats, daily, counted }, [title, detail], picture) {
  const rival = winners.length === 1 && seats[winners[0]].rival;
  const uncounted = daily && !counted && t("This try at the daily doesn’t count, so it can’t be shared.");
  const notes = [standInNote(seats), uncounted && h("p", { class: "small" }, uncounted)];
  return h(
    "div",
    { class: "words-summary" },
    rival ? face(rival, "happy") : picture || lockGates(true),
    h("div", null, h("h2", null, title), para(detail), notes),
  );
}

/** The ways on from a finished game, the main one last, and the lesser links below them. @param {Session} session */
export function waysOn(session) {
  const { frame } = session;
  const challenge = challengeResult(frame);
  const actions = challenge.actions ?? crewActions(session, OBVIOUS) ?? usualWays(session);
  const links = h("div", { class: "words-links" }, challenge.links, frame.seed && proofButton(frame));
  return { actions: actions.toReversed(), links };
}

/** Of the tries at a daily, only the one that counts can be shared. @param {Session} session */
function usualWays(session) {
  const { view, counted } = session.frame;
  const { daily, share } = view;
  if (!daily || !share)
    return [
      button(t("Play again"), () => session.rematch(), OBVIOUS),
      button(t("New game"), () => session.newGame()),
    ];
  const streak = button(t("Streak"), session.game.daily ?? "#/", { icon: "flame", ...(!counted && OBVIOUS) });
  return counted
    ? [button(t("Share"), () => shareResult(share), { icon: "share", ...OBVIOUS }), streak]
    : [streak];
}
