// Taps and keys. docs/playing.md and help.js list the keys.

import { destination } from "./moves.js";
import { openLog, openScores } from "./scores.js";

/** @import { Held } from "./hand.js" */
/** @import { Turn } from "./turn.js" */

/** @type {Record<string, string>} */
const COMMAND_KEYS = { s: "number", c: "color", u: "undo", i: "hint", p: "phase", g: "log", o: "scores" };

/** @param {Turn} turn */
export function listen(turn) {
  const { board, state, session, phaseMode } = turn;
  /** @type {Record<string, () => unknown>} */
  const commands = {
    left: () => turn.nudge(-1),
    right: () => turn.nudge(1),
    number: () => turn.sort("number"),
    color: () => turn.sort("color"),
    undo: () => session.undo((reason) => turn.refuse(reason)),
    hint: () => turn.hint(),
    phase: () => phaseMode.toggle(),
    log: () => openLog(session, board.log),
    scores: () => openScores(session, state),
  };

  for (const [type, input] of [
    ["keydown", "keys"],
    ["pointerdown", "pointer"],
  ]) {
    addEventListener(type, () => board.element.setAttribute("data-input", input), { signal: session.signal });
  }

  board.element.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    const held = board.heldAt(pressed);
    const { command, target } = pressed?.dataset ?? {};
    if (held) turn.select(held);
    else if (command) commands[command]();
    else if (target === "action") state.view.round ? phaseMode.advance() : turn.deal();
    else if (target) turn.use(target);
  });

  session.onKey((event) => {
    const key = event.key.toLowerCase();
    const action = Object.hasOwn(COMMAND_KEYS, key)
      ? commands[COMMAND_KEYS[key]]
      : actionFor(turn, key, event.shiftKey);
    if (key === "escape" && turn.cancel()) event.preventDefault();
    if (!action || (board.element.inert && !"dgo".includes(key))) return;
    if (document.activeElement?.matches(".p10-side-log") && key.startsWith("arrow")) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith("arrow")) action();
  });
}

/**
 * @param {Turn} turn
 * @param {string} key
 * @param {boolean} shift
 * @returns {(() => unknown) | undefined}
 */
function actionFor(turn, key, shift) {
  const { board, state } = turn;
  const focused = board.heldAt(document.activeElement);
  const cards = state.selected.length || !focused ? state.selected : [focused];
  switch (key) {
    case "arrowleft":
    case "arrowright": {
      const by = key === "arrowleft" ? -1 : 1;
      return () => (shift ? turn.nudge(by, focused) : roam(turn, by));
    }
    case "home":
    case "end":
      return () => board.focus(state.loose.at(key === "home" ? 0 : -1) ?? "hand");
    case "arrowup":
      return () => board.focus(offered(turn)[0] ?? "discard");
    case "arrowdown":
      return () => board.focus("hand");
    case "d":
      return () => turn.use("stock");
    case "t":
      return () => turn.ready() && turn.pickUp("take", "discard");
    case "x":
      return () => turn.use("discard", cards, true);
    case "l":
      return () => turn.phaseMode.advance();
    case "h":
      return () => hit(turn, cards);
  }
  if (state.laying?.boxes[Number(key) - 1]) return () => turn.use(`box ${Number(key) - 1}`);
}

/**
 * The targets that arrows visit: the lit ones, and the main button.
 * @param {Turn} turn
 */
function offered({ board, state }) {
  const boxes = state.laying?.boxes.map((_, place) => `box ${place}`) ?? [];
  return [...new Set([...state.litTargets(), "action", ...boxes])].filter((name) => board.target(name));
}

/**
 * Move the focus along the targets if it is on one, or else along the hand.
 * @param {Turn} turn
 * @param {number} by
 */
function roam(turn, by) {
  const { board, state } = turn;
  const target = document.activeElement?.getAttribute("data-target");
  const here = target ?? board.heldAt(document.activeElement);
  /** @type {(string | Held)[]} */
  const row = target ? offered(turn) : state.loose;
  board.focus((here && row.at((row.indexOf(here) + by) % row.length)) || "hand");
}

/**
 * Hit at once where there is only one place to, or else offer the places.
 * @param {Turn} turn
 * @param {Held[]} cards
 */
function hit(turn, cards) {
  const { state } = turn;
  if (!turn.ready()) return;
  const hits = state.may("hit").filter((move) => cards.some((held) => held.code === move.code));
  const places = [...new Set(hits.map(destination))];
  if (!places.length) return turn.refuse("There is no pile to hit that on now.");
  if (places.length === 1) return turn.use(places[0], cards);
  state.selected = cards;
  turn.changed({ text: "Choose a pile with the arrow keys, then press Enter." });
  turn.board.focus(places[0]);
}
