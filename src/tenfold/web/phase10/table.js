// The Phase 10 table: joins the session to the state, the board that draws it, and the player's input.

import { fill, h, loadStyles } from "../ui/dom.js";
import { wait } from "../ui/motion.js";
import { Board } from "./board.js";
import { showCover } from "./cover.js";
import { enableDragging } from "./drag.js";
import { Flights } from "./flights.js";
import { listen } from "./input.js";
import { readMove } from "./moves.js";
import { showResult } from "./results.js";
import { pauseSheet } from "./scores.js";
import { State } from "./state.js";
import { Turn } from "./turn.js";

/** @import { Session, Table } from "../game/session.js" */

/**
 * What a guided hand adds to the table.
 * @typedef {object} Guide
 * @property {(state: State) => import("./state.js").Note | null} advise
 * @property {(panel: HTMLElement, state: State) => void} finish In place of the hand's result.
 */

await Promise.all(
  ["table", "shapes", "piles", "seat", "hand", "panels", "sheets"].map((name) =>
    loadStyles(`./${name}.css`, import.meta.url),
  ),
);

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {Guide} [guide]
 * @returns {Table}
 */
export function mount(root, session, guide) {
  const state = new State(session.frame);
  const board = new Board(state, session);
  const flights = new Flights(board);
  const turn = new Turn(session, state, board, flights);
  const overlay = h("div", { class: "p10-overlay", hidden: true });
  board.advise = guide?.advise;
  fill(root, h("div", { class: "p10", "data-game-id": session.id }, board.element, flights.layer, overlay));
  listen(turn);
  enableDragging(turn);

  let { connected } = session;
  session.addEventListener("change", () => {
    // Closing a sheet gives the focus back to where it was, which a panel may have covered since.
    if (document.activeElement === document.body) takeFocus();
    if (connected === session.connected) return;
    connected = session.connected;
    board.draw();
  });

  /** Which panel lies over the table, if any. */
  let showing = "";
  let handJustEnded = false;

  /**
   * @param {string} name
   * @param {(panel: HTMLElement) => unknown} [build]
   */
  function setPanel(name, build) {
    if (name === showing) return;
    showing = name;
    const panel = build && h("section", { class: "p10-panel", "data-panel": name.split(" ")[0] });
    fill(overlay, panel);
    overlay.hidden = !panel;
    board.element.inert = Boolean(panel);
    if (panel) build(panel);
    takeFocus();
  }

  /** An open sheet keeps the focus, since it makes all this inert. */
  function takeFocus() {
    const main = /** @type {HTMLElement | null} */ (overlay.querySelector("[autofocus]"));
    if (main) main.focus({ preventScroll: true });
    else board.focus("hand");
  }

  function uncover() {
    state.uncovered = state.view.seat;
    settle();
  }

  function settle() {
    const { frame } = state;
    const { view } = frame;
    state.show(view);
    state.legal = state.covered && view.to_move !== null ? [] : frame.legal.map(readMove);
    Object.assign(state, { seat: frame.seat, leaving: [], pressed: "", acting: null });
    if (state.note?.tone !== "wrong") state.note = null;
    board.log = frame.log;
    board.draw();
    session.setTitle(title(view));
    if (view.result) {
      setPanel(`result ${view.round}`, (panel) =>
        guide ? guide.finish(panel, state) : showResult(panel, turn, handJustEnded),
      );
    } else if (state.covered && view.round) {
      setPanel(`cover ${view.seat}`, (panel) => showCover(panel, state.name(view.seat), frame.log, uncover));
    } else setPanel("");
    handJustEnded = false;
    if (document.activeElement?.matches("body, h1")) takeFocus();
    board.speak();
  }

  return {
    render(frame) {
      state.frame = frame;
      settle();
    },

    async step(step) {
      const { view, says, move, seat } = step;
      const own = seat === state.seat && move !== "deal";
      setPanel("");
      session.setTitle(title(view));
      await flights.show(step, () => {
        state.show(view, move === "undo");
        Object.assign(state, { legal: [], pressed: "", acting: move === "deal" ? null : seat });
        // The prompt tells what the others do. After a player's own move it is about to change anyway.
        state.note = own && state.myTurn ? null : { text: says[0] ?? "" };
        board.log = move === "deal" ? says : [...board.log, ...says];
        board.draw();
        if (state.covered) board.speak("");
      });
      handJustEnded = Boolean(view.result);
      // A beat to see the last card land, which also keeps a double tap off the panel that follows.
      if (handJustEnded || (own && state.covered)) await wait(handJustEnded ? 900 : 500);
    },

    paused: () => pauseSheet(state),
  };
}

/** @param {any} view */
function title({ round, rules }) {
  return round ? `Hand ${round}${rules.hands ? ` of ${rules.hands}` : ""}` : "Phase 10";
}
