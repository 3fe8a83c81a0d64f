// The card table: joins a session to the state, the board that draws it, and the player's input.

import { cameToTry, leavePractice, reviewButton } from "../review/links.js";
import { recall, remember } from "../state/storage.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { hurried, wait } from "../ui/motion.js";
import { complain } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { Board } from "./board.js";
import { enableDragging } from "./drag.js";
import { usualEnding } from "./endings.js";
import { Flights } from "./flights.js";
import { listen } from "./input.js";
import { ENDING_MS, pauseBefore } from "./pacing.js";
import { alone } from "./parts.js";
import { cueFor, react } from "./reactions.js";
import { cover, gameResult, handResult, wonHere } from "./results.js";
import { openBoat, openLog, openWharves, standings } from "./sheets.js";
import { State } from "./state.js";
import { Turn } from "./turn.js";

/** @import { Session, Table } from "../game/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Ending } from "./results.js" */
/** @import { CardGame, Choice, Frame } from "./types.js" */

/**
 * @typedef {object} Extras
 * @property {State["guide"]} [guide]
 * @property {string | null} [opening] Words for the player's first turn.
 * @property {() => Ending} [ending] In place of the usual one, on the last signboard.
 * @property {(state: State) => Child} [paused] More for the pause sheet.
 */

const REMARK_MS = 2600;
/** The game whose guide was sent away. */
const UNGUIDED = "unguided";
const PRACTICE = t("Practice: it counts for nothing, and unseen cards are dealt afresh.");

for (const name of ["table", "canal", "orders", "decks", "wharves", "quay", "panels"]) {
  loadStyles(`./${name}.css`, import.meta.url);
}

/**
 * @template View, Row
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {CardGame<View, Row>} game
 * @param {Extras} [extras]
 * @returns {Table}
 */
export function mountTable(root, session, game, { guide = null, opening, ending, paused } = {}) {
  /** @type {(view: unknown, frame: Frame) => import("./types.js").Position} */
  const read = (view, frame) =>
    game.position(
      /** @type {View} */ (view),
      frame.seats.map((seat) => seat.name),
      [...frame.seats.keys()].find((seat) => alone(frame, seat)),
    );
  const first = /** @type {Frame} */ (session.frame);
  const { practice } = first;
  const state = new State(first, read(first.view, first), game);
  state.guide = guide;
  state.unguided = recall(UNGUIDED, "") === session.id;
  const board = new Board(state, session);
  if (practice) opening = PRACTICE;
  const flights = new Flights(board);
  const turn = new Turn(session, board, flights);
  const overlay = h("div", { class: "ct-overlay", hidden: true });
  fill(root, h("div", { class: "ct", "data-game-id": session.id }, board.element, flights.layer, overlay));

  const openScores = () => openLog(session, state, game.scores, "scores");
  enableDragging(turn);
  listen(turn, {
    scores: openScores,
    log: () => openLog(session, state, game.scores, "log"),
    wharves: () => game.words.onlyWharf || openWharves(session, state),
    seat: (seat) => openBoat(session, state, seat),
    leave: () => practice && leavePractice(practice).click(),
    guide() {
      state.unguided = !state.unguided;
      state.hint = null;
      remember(UNGUIDED, state.unguided ? session.id : "");
      turn.changed();
    },
  });

  let { connected } = session;
  session.addEventListener("change", () => {
    // Closing a sheet gives the focus back to where it was, which a panel may have covered since.
    if (document.activeElement === document.body) takeFocus();
    if (connected === session.connected) return;
    connected = session.connected;
    board.draw();
  });

  /** Which panel stands over the table, if any. */
  let showing = "";
  /** The move that was shown last. @type {Choice | null} */
  let last = null;
  let remarkTimer = 0;

  /**
   * @param {string} name
   * @param {() => Child | Promise<Child>} [build]
   */
  async function setPanel(name, build) {
    if (name === showing) return;
    showing = name;
    const built = build?.();
    const content = built instanceof Promise ? await built : built;
    if (name !== showing) return;
    fill(overlay, content && h("section", { class: "ct-panel", "data-panel": name.split(" ")[0] }, content));
    overlay.hidden = !content;
    board.element.inert = Boolean(content);
    takeFocus();
  }

  /** An open sheet keeps the focus, since it makes all this inert. */
  function takeFocus() {
    const main = /** @type {HTMLElement | null} */ (overlay.querySelector("[autofocus], .primary"));
    if (main) main.focus({ preventScroll: true });
    else board.focus("hand");
  }

  async function finish() {
    const own = ending?.() ?? (await usualEnding(state.frame).catch(complain));
    const won = own?.won ?? wonHere(state);
    if (last) sound(!won ? "lose" : state.position.winners.length > 1 ? "chime" : "win");
    return gameResult(turn, openScores, { ...own, won });
  }

  /** @param {number} hand */
  function handLinks(hand) {
    return practice ? leavePractice(practice) : !guide && reviewButton(state.frame, hand);
  }

  function uncover() {
    state.uncovered = state.position.seat;
    render(state.frame);
  }

  /** @param {Frame} frame */
  function render(frame) {
    state.settle(frame, read(frame.view, frame));
    const { stage, result, round, seat } = state.position;
    if (state.myTurn) {
      state.hint ??= (practice && cameToTry(frame)) || (opening ? { text: opening } : null);
      opening = null;
    }
    board.draw();
    if (stage === "over") setPanel("over", finish);
    else if (result) setPanel(`hand ${round}`, () => handResult(turn, openScores, handLinks(round)));
    else if (state.covered && round && !frame.watching)
      setPanel(`cover ${seat}`, () => cover(state, uncover));
    else setPanel("");
    if (document.activeElement?.matches("body, h1")) takeFocus();
    board.speak();
  }

  // Alone, there is nobody to wait for before the first deal.
  if (game.dealsAtOnce && session.solo && !state.position.round) {
    const deal = () => {
      if (session.busy || !state.may("deal").length) return;
      session.removeEventListener("change", deal);
      turn.act();
    };
    session.addEventListener("change", deal);
  }

  return {
    render: (frame) => render(/** @type {Frame} */ (frame)),

    lead({ seat, stand_in }) {
      const { rival } = state.frame.seats[seat] ?? {};
      return rival || stand_in ? pauseBefore(state.frame.seats.length, last) : 0;
    },

    async step(step) {
      const { seat, did, says } = step;
      const before = state.position;
      const position = read(step.view, state.frame);
      const dealt = did?.kind === "deal";
      const own = seat === state.seat && !dealt;
      const { remark } = state;
      last = did;
      if (!own && !dealt) state.othersShownAt = performance.now();
      setPanel("");
      if (!hurried()) sound(cueFor(before, position, did));
      flights.show(seat, did, () => {
        Object.assign(state, { choices: [], pressed: "", hint: null, acting: dealt ? null : seat });
        state.show(position, !did);
        // The hand is already what the newest frame measures, unless it is another seat's or another deal.
        const newest = /** @type {Frame} */ (session.newest);
        const same = newest.seat === state.seat && !state.covered && !read(newest.view, newest).result;
        if (same) state.aids = newest.aids;
        react(state, before, step);
        // The prompt tells what the others do. After a player's own move it is about to change anyway.
        state.note = own && state.myTurn ? null : { text: says[0] ?? "" };
        state.log = dealt ? says : [...state.log, ...says];
        board.draw();
        if (state.covered) board.speak("");
      });
      if (state.remark !== remark) {
        clearTimeout(remarkTimer);
        remarkTimer = setTimeout(() => {
          state.remark = null;
          board.draw();
        }, REMARK_MS);
      }
      if (position.result || (own && state.covered)) await wait(ENDING_MS);
    },

    paused: () => [paused?.(state), standings(state), practice && leavePractice(practice)],
  };
}
