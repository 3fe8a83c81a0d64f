// The end of the game: how it went, and what to do next.

import { face } from "../art/rivals.js";
import { lockGates } from "../art/scenery.js";
import { challengeResult } from "../challenges/result.js";
import { crewActions } from "../crews/result.js";
import { proofButton } from "../game/fingerprint.js";
import { standInNote } from "../game/pace.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { dailyActions, isYou, OBVIOUS, uncountedNote } from "../words/parts.js";
import { tin } from "./art.js";
import { recordFor } from "./record.js";
import { openWords } from "./sheet.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Figures, Frame, Session, View } from "./view.js" */

/** @param {Child[]} buttons */
export const row = (...buttons) => h("div", { class: "eu-row" }, buttons);

/**
 * Whether the game ended well for this device.
 * @param {Frame} frame
 */
export function wentWell({ view, seats }) {
  if (seats.length === 1) return view.banks[0] >= 0;
  return view.winners.length === 1 && seats[view.winners[0]].mine;
}

/**
 * @param {Session} session
 * @param {Figures["best"]} [best] The player's records, if this game could set one.
 */
export function ending(session, best) {
  const { frame } = session;
  const { view, seats } = frame;
  const challenge = challengeResult(frame);
  const usual = view.share
    ? dailyActions(frame, view.share, "#/daily/eureka")
    : [
        button(t("Play again"), () => session.rematch(), OBVIOUS),
        button(t("New game"), () => session.newGame()),
      ];
  const onwards = challenge.actions ?? crewActions(session, OBVIOUS) ?? usual;
  const rival = view.winners.length === 1 && seats[view.winners[0]].rival;
  const picture = rival
    ? face(rival, "happy")
    : wentWell(frame)
      ? lockGates(true)
      : tin(Math.max(...view.banks));
  const [title, detail] = seats.length === 1 ? alone(view, best) : together(frame);
  return [
    h(
      "div",
      { class: "eu-summary" },
      picture,
      h("div", null, h("h2", null, title), h("p", null, detail), standInNote(seats), uncountedNote(frame)),
    ),
    h(
      "div",
      { class: "eu-onwards" },
      row(
        button(t("Words"), () => openWords(session)),
        onwards.toReversed(),
      ),
      h("div", { class: "eu-links" }, challenge.links, frame.seed && proofButton(frame)),
    ),
  ];
}

/** @type {(view: View, best?: Figures["best"]) => Child[]} */
function alone(view, best) {
  const [[won], [bank]] = [view.wins, view.banks];
  const words = won ? tn("You won {n} word.", "You won {n} words.", won) : t("You won no words.");
  const record = best && recordFor(view, best);
  const standing =
    record !== undefined &&
    won > 0 &&
    (won >= record ? t("That is your record!") : t("Your record is {record}.", { record }));
  return [
    bank < 0 ? t("Bankrupt") : t("{coins} in the Bank", { coins: bank }),
    [words, " ", h("strong", null, standing)],
  ];
}

/** @type {(frame: Frame) => Child[]} */
function together({ view: { winners, banks }, seats }) {
  const [winner] = winners;
  if (winners.length > 1) return [t("A tie"), t("Both Banks hold {coins}.", { coins: banks[winner] })];
  const loser = 1 - winner;
  const name = (/** @type {number} */ seat) => h("bdi", null, seats[seat].name);
  const title = isYou(seats, winner) ? t("You win!") : withNodes(t("{name} wins"), { name: name(winner) });
  if (banks[loser] >= 0)
    return [title, t("The match ends {high} to {low}.", { high: banks[winner], low: banks[loser] })];
  return [
    title,
    isYou(seats, loser)
      ? t("You went bankrupt.")
      : withNodes(t("{name} went bankrupt."), { name: name(loser) }),
  ];
}
