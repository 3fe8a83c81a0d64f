// The end of the game: how it went, and what to do next.

import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { row } from "../words/parts.js";
import { summary, waysOn } from "../words/results.js";
import { about } from "../words/seats.js";
import { wordsButton } from "../words/sheet.js";
import { tin } from "./art.js";
import { recordFor } from "./record.js";
import { describe } from "./sheet.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Figures, Frame, Session, View } from "./view.js" */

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
  const words = frame.seats.length === 1 ? alone(frame.view, best) : together(frame);
  const board = summary(frame, words, !wentWell(frame) && tin(Math.max(...frame.view.banks)));
  board.classList.add("sign");
  const { actions, links } = waysOn(session);
  return [board, h("div", null, row(wordsButton(session, describe), actions), links)];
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
  return [
    about(seats, winner, t("You win!"), t("{name} wins")),
    banks[loser] >= 0
      ? t("The match ends {high} to {low}.", { high: banks[winner], low: banks[loser] })
      : about(seats, loser, t("You went bankrupt."), t("{name} went bankrupt.")),
  ];
}
