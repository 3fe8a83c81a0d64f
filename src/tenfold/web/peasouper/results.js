// What the cabin shows once a word, or the game, has ended.

import { line } from "../art/rivals.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { isolated } from "../ui/text.js";
import { row, shareResult } from "../words/parts.js";
import { summary, waysOn } from "../words/results.js";
import { about } from "../words/seats.js";
import { wordsButton } from "../words/sheet.js";
import { hurricaneLamp } from "./lamp-art.js";
import { describe } from "./sheet.js";
import { myFigures, practise } from "./start.js";
import { die } from "./tray.js";

/** @import { Aids, Frame, Session } from "./view.js" */

/** @param {Aids} aids */
export function bestDie({ best, best_face }) {
  return h("p", { class: "pea-best" }, best_face && die(best_face), best && h("span", null, best));
}

/**
 * Whether the game ended well for this device.
 * @param {Frame} frame
 */
export function wentWell({ view, seats, level }) {
  if (level?.earned) return level.earned[0];
  return seats.length === 1 ? view.solved[0] > 0 : view.winners.some((seat) => seats[seat].mine);
}

/**
 * The end of the game: how it went, and what to do next.
 * @param {Session} session
 * @param {typeof import("../journey/result.js")} [journey] Loaded if the game is one of its locks.
 */
export function ending(session, journey) {
  const { frame } = session;
  const { view } = frame;
  const lock = journey?.journeyResult(frame);
  const missed = view.results.filter(({ seat }) => seat === null || !frame.seats[seat].mine);
  const entries = missed.map(({ answer, category, clue }) => ({ text: answer, category, clue }));
  const text = view.share;
  const small = { kind: "small" };
  const extras = [
    wordsButton(session, describe, small),
    entries.length > 0 &&
      button(tn("Retry {n} missed", "Retry {n} missed", entries.length), () => practise(entries), small),
    text && !view.daily && !lock && button(t("Share"), () => shareResult(text), small),
  ];
  const { actions, links } = lock ? { actions: lock.actions.toReversed(), links: null } : waysOn(session);
  const words = frame.seats.length === 1 ? alone(frame) : together(frame);
  const best = bestDie(frame.aids);
  const told = lock?.stars
    ? [lock.said, lock.stars]
    : [summary(frame, words, !wentWell(frame) && hurricaneLamp()), best];
  return [
    h("div", { class: "pea-ending" }, told),
    h("div", { class: "pea-onwards" }, lock?.stars && best, row(extras), row(actions), links),
  ];
}

/** @param {Frame} frame */
function alone({ view, counted }) {
  const [points] = view.scores;
  const [called] = view.solved;
  const night = view.match
    ? tn(
        "The night is over: {called} of {n} word.",
        "The night is over: {called} of {n} words.",
        view.match,
        { called },
      )
    : tn("The night is over: {n} word.", "The night is over: {n} words.", called);
  const day = tn("You called {called} of {n} word.", "You called {called} of {n} words.", view.match ?? 0, {
    called,
  });
  const record = h("strong");
  if (view.mode === "night" && counted && !view.own_list && points) {
    // If the record can't be loaded, the results leave it out.
    myFigures().then(
      ({ best }) =>
        record.append(
          points >= best.points ? t("Your best yet!") : t("Your best is {points}.", { points: best.points }),
        ),
      () => {},
    );
  }
  return [tn("{n} point", "{n} points", points), [view.mode === "night" ? night : day, " ", record]];
}

/** @param {Frame} frame */
function together({ view: { winners, scores }, seats }) {
  const points = scores[winners[0]] ?? 0;
  if (winners.length !== 1) {
    const names = winners.map((seat) => isolated(seats[seat].name));
    const sharers = tn("{names}, with {n} point each.", "{names}, with {n} points each.", points, { names });
    return [t("A shared win"), sharers];
  }
  const { rival } = seats[winners[0]];
  const boast = rival && line(rival, "win", points);
  return [
    about(seats, winners[0], t("You win!"), t("{name} wins")),
    [tn("With {n} point.", "With {n} points.", points), boast && [" ", h("q", null, boast)]],
  ];
}
