// What the cabin shows once a word, or the game, has ended.

import { face, line } from "../art/rivals.js";
import { lockGates } from "../art/scenery.js";
import { challengeResult } from "../challenges/result.js";
import { crewActions } from "../crews/result.js";
import { proofButton } from "../game/fingerprint.js";
import { standInNote } from "../game/pace.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { dailyActions, isYou, OBVIOUS, shareResult, uncountedNote } from "../words/parts.js";
import { hurricaneLamp } from "./lamp.js";
import { named } from "./notes.js";
import { myFigures, practise } from "./start.js";
import { die } from "./tray.js";
import { openWords } from "./words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Aids, Frame, Session, View } from "./view.js" */

/** @param {Child[]} buttons */
export const row = (...buttons) => h("div", { class: "pea-row" }, buttons);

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
  const challenge = challengeResult(frame);
  const missed = view.results.filter(({ seat }) => seat === null || !frame.seats[seat].mine);
  const entries = missed.map(({ answer, category, clue }) => ({ text: answer, category, clue }));
  const text = view.share;
  const small = { kind: "small" };
  const extras = [
    button(t("Words"), () => openWords(session), small),
    entries.length > 0 &&
      button(tn("Retry {n} missed", "Retry {n} missed", entries.length), () => practise(entries), small),
    text && !view.daily && !lock && button(t("Share"), () => shareResult(text), small),
  ];
  const usual =
    text && view.daily
      ? dailyActions(frame, text, "#/daily")
      : [
          button(t("Play again"), () => session.rematch(), OBVIOUS),
          button(t("New game"), () => session.newGame()),
        ];
  const best = bestDie(frame.aids);
  const onwards = lock?.actions ?? challenge.actions ?? crewActions(session, OBVIOUS) ?? usual;
  const links = !lock && h("div", { class: "pea-links" }, challenge.links, frame.seed && proofButton(frame));
  return [
    h("div", { class: "pea-ending" }, lock?.stars ? [lock.said, lock.stars] : [summary(frame), best]),
    h("div", { class: "pea-onwards" }, lock?.stars && best, row(extras), row(onwards.toReversed()), links),
  ];
}

/** @param {Frame} frame */
function summary(frame) {
  const { view, seats } = frame;
  const [winner] = view.winners;
  const rival = view.winners.length === 1 ? seats[winner].rival : null;
  const picture = rival ? face(rival, "happy") : wentWell(frame) ? lockGates(true) : hurricaneLamp();
  const words = seats.length === 1 ? alone(frame) : together(view, seats, rival);
  return h(
    "div",
    { class: "pea-summary" },
    picture,
    h("div", null, words, standInNote(seats), uncountedNote(frame)),
  );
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
  const about = h("p", null, view.mode === "night" ? night : day);
  if (view.mode === "night" && counted && !view.own_list && points) {
    // The results can do without the record.
    myFigures().then(
      ({ best }) =>
        about.append(
          " ",
          h(
            "strong",
            null,
            points >= best.points
              ? t("Your best yet!")
              : t("Your best is {points}.", { points: best.points }),
          ),
        ),
      () => {},
    );
  }
  return [h("h2", null, tn("{n} point", "{n} points", points)), about];
}

/**
 * @param {View} view
 * @param {Frame["seats"]} seats
 * @param {string | null} rival The winner's face.
 */
function together({ winners, scores }, seats, rival) {
  const points = scores[winners[0]] ?? 0;
  if (winners.length !== 1) {
    // A first strong isolate keeps each name's direction to itself.
    const names = winners.map((seat) => `\u2068${seats[seat].name}\u2069`);
    const sharers = tn("{names}, with {n} point each.", "{names}, with {n} points each.", points, { names });
    return [h("h2", null, t("A shared win")), h("p", null, sharers)];
  }
  const name = named(seats, winners[0]);
  const boast = rival && line(rival, "win", points);
  return [
    h("h2", null, isYou(seats, winners[0]) ? t("You win!") : withNodes(t("{name} wins"), { name })),
    h("p", null, tn("With {n} point.", "With {n} points.", points), boast && [" ", h("q", null, boast)]),
  ];
}
