// The signboards that stand over the table: the end of a hand, the end of the game, and a shared device's cover.

import { garland } from "../art/flowers.js";
import { line } from "../art/rivals.js";
import { hills, lockGates, water } from "../art/scenery.js";
import { crewActions } from "../crews/result.js";
import { proofButton } from "../game/fingerprint.js";
import { standInNote } from "../game/pace.js";
import { pace } from "../state/settings.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { wait } from "../ui/motion.js";
import { itemList, unseen } from "../ui/parts.js";
import { sound } from "../ui/sound.js";
import { armLater } from "../ui/taps.js";
import { boatOf } from "./canal.js";
import { alone, nameTag, portrait, scenery } from "./parts.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { State } from "./state.js" */
/** @import { Turn } from "./turn.js" */

/**
 * What a game may add to its last signboard.
 * @typedef {object} Ending
 * @property {boolean} [won] Where more decides it than who is furthest along.
 * @property {Child} [said] In place of a rival's last word.
 * @property {Child} [stars] Above the standings.
 * @property {Child[]} [actions] In place of a rematch and a new game. The first is the main one.
 * @property {Child} [links] Beside the score sheet, such as a review.
 */

const RECAP_LINES = 4;
/** Counting up: the pause on each player, and between two of their cards. */
const [PLAYER_MS, CARD_MS] = [550, 170];
const MAIN = { kind: "primary", autofocus: true };

/** @type {(title: Child, ...more: Child[]) => HTMLElement} */
const heading = (title, ...more) => h("header", { class: "ct-heading" }, h("h2", null, title), more);

/**
 * What the last hand brought each player, and where it leaves them.
 * @param {State} state
 * @param {number[]} glad The seats that have reason to smile.
 */
function lines(state, glad) {
  const { ranking, result } = state.position;
  const items = (result?.seats ?? []).map(({ deed, gain, total }, seat) =>
    h(
      "li",
      { "data-seat": seat },
      portrait(state, seat, glad.includes(seat) ? "happy" : "sad"),
      h("span", { class: "stack ct-who" }, nameTag(state, seat), h("span", { class: "ct-deed" }, deed)),
      // A screen reader gets the outcome at once, and not the counting.
      unseen(`${gain}, ${total}`),
      scenery("ct-gain", gain),
      h("b", { "aria-hidden": true }, total),
    ),
  );
  const ranked = ranking.map((seat) => items[seat]);
  const list = h("ol", { class: "bare ct-lines", tabindex: 0, "aria-label": t("Standings") }, ranked);
  if (result?.count) countUp(items, result.count);
  return list;
}

/**
 * Count the scores up, one player at a time, for as long as the signboard stands.
 * @param {HTMLElement[]} items One for each seat.
 * @param {NonNullable<import("./types.js").Result["count"]>} count
 */
async function countUp(items, count) {
  /** @type {(seat: number, figures: string[]) => void} */
  const show = (seat, figures) => {
    for (const [at, cell] of [...items[seat].children].slice(-2).entries()) cell.textContent = figures[at];
  };
  for (const { seat, steps } of count) show(seat, steps[0]);
  for (const { seat, steps } of count) {
    items[seat].toggleAttribute("data-counting", true);
    await wait(PLAYER_MS);
    for (const figures of steps.slice(1)) {
      show(seat, figures);
      if (items[seat].isConnected && pace()) sound("tick");
      await wait(CARD_MS);
    }
    items[seat].toggleAttribute("data-counting", false);
  }
}

/**
 * @param {Turn} turn
 * @param {() => unknown} openScores
 * @param {Child} links
 */
export function handResult(turn, openScores, links) {
  const { state } = turn;
  const { result, round, players } = state.position;
  const delivered = [...players.keys()].filter((seat) => players[seat].delivered !== null);
  return [
    heading(result?.title, h("p", null, t("End of hand {number}", { number: round }))),
    lines(state, delivered),
    h(
      "div",
      { class: "ct-buttons" },
      button(t("Scores"), () => void openScores(), { icon: "scores" }),
      links,
      state.may("deal").length > 0 && button(state.words.buttons.nextHand, () => void turn.act(), MAIN),
    ),
  ];
}

/** @param {State} state */
export function wonHere({ position, frame }) {
  return !frame.imported && position.winners.some((seat) => frame.seats[seat].mine);
}

/**
 * "You win!", "Otter wins", or who ties. A lock may ask for more than a win.
 * @param {State} state
 * @param {boolean} won
 */
function verdict(state, won) {
  const { position, frame, names } = state;
  const { winners } = position;
  // Someone who plays alone is spoken to, unless the game was imported, when it may be somebody else's.
  const solo = winners.find((seat) => alone(frame, seat));
  if (winners.length > 1) {
    const others = winners.filter((seat) => seat !== solo).map((seat) => names[seat]);
    if (solo === undefined) return t("A tie: {names}", { names: others });
    const seat = t("seat {number}", { number: solo + 1 });
    if (frame.imported) return t("A tie: {names}", { names: [seat, ...others] });
    return others.length > 1
      ? t("You tie with {names}", { names: others })
      : t("A tie: you and {name}", { name: others[0] });
  }
  if (won !== wonHere(state)) return won ? t("Through the lock!") : t("Not this time");
  if (solo !== undefined)
    return frame.imported ? t("Seat {number} wins", { number: solo + 1 }) : t("You win!");
  return won ? t("{name} wins!", { name: names[winners[0]] }) : t("{name} wins", { name: names[winners[0]] });
}

/**
 * A last word from the best-placed rival. A tie leaves them with nothing to say.
 * @param {State} state
 */
function partingWords({ position: { ranking, winners }, frame }) {
  const seat = ranking.find((each) => frame.seats[each].rival) ?? 0;
  const { rival, name } = frame.seats[seat];
  if (!rival || winners.length > 1) return null;
  const words = line(rival, winners.includes(seat) ? "win" : "lose", frame.version);
  return h("p", { class: "ct-parting" }, t("{name}: “{words}”", { name, words }));
}

/**
 * @param {Turn} turn
 * @param {() => unknown} openScores
 * @param {Ending & {won: boolean}} ending
 */
export function gameResult({ state, session }, openScores, { won, said, stars, actions, links }) {
  const { position, frame } = state;
  const { winners, why, result, round } = position;
  const shownSeat = winners.find((seat) => frame.imported || frame.seats[seat].mine) ?? state.seat;
  const { highlight } = state.game;
  const ways = [
    button(t("Play again"), () => session.rematch(), highlight === "rematch" ? MAIN : {}),
    button(t("New game"), () => session.newGame(), highlight === "newGame" ? MAIN : {}),
  ];
  const [main, ...others] =
    actions ?? crewActions(session, MAIN) ?? (highlight === "rematch" ? ways : ways.reverse());
  const lastHand = [
    h("p", { class: "ct-last" }, t("Hand {number}: {title}", { number: round, title: result?.title ?? "" })),
    lines(state, winners),
  ];
  return [
    scenery(
      "ct-finish",
      h("span", { class: "ct-hills" }, hills()),
      h("span", { class: "ct-reach" }, water()),
      h("span", { class: "ct-gates" }, lockGates(won || frame.imported)),
      h("span", { class: "ct-boat" }, boatOf(state, shownSeat)),
    ),
    heading(verdict(state, won), h("p", null, why)),
    h("div", { class: "stack ct-stars", tabindex: 0 }, said, stars, lastHand, !said && partingWords(state)),
    standInNote(frame.seats),
    h("div", { class: "ct-buttons" }, others, main),
    h(
      "div",
      { class: "ct-links" },
      button(t("Scores"), () => void openScores(), { kind: "quiet small", icon: "scores" }),
      links,
      proofButton(frame),
    ),
  ];
}

/**
 * Between turns on a shared device. The next hand is not on the page at all until its owner asks for it.
 * @param {State} state
 * @param {() => void} uncover
 */
export function cover(state, uncover) {
  const { seat } = state.position;
  const recap = itemList("ol", { class: "bare ct-log" }, state.log.slice(-RECAP_LINES));
  return [
    heading(
      withNodes(t("Pass to {name}"), { name: h("bdi", null, state.names[seat]) }),
      scenery("ct-garland", garland()),
    ),
    h("div", { class: "ct-about" }, portrait(state, seat), recap),
    h("div", { class: "ct-buttons" }, armLater(button(t("Show my cards"), uncover, MAIN))),
  ];
}
