// Taps and keys. help.js lists the keys for players.

import { t } from "../ui/i18n.js";
import { placeOf } from "./places.js";

/** @import { Held } from "./hand.js" */
/** @import { Turn } from "./turn.js" */

/** @type {Record<string, string>} */
const COMMAND_KEYS = {
  s: "number",
  c: "goods",
  u: "undo",
  i: "hint",
  a: "addAll",
  g: "log",
  o: "scores",
  w: "wharves",
  e: "clear",
};
/** These work under a panel too. */
const ALWAYS = "dgo";

/**
 * @param {Turn} turn
 * @param {Record<string, (seat: number) => unknown>} extras The commands that open a sheet or end the guide.
 */
export function listen(turn, extras) {
  const { board, state, session } = turn;
  /** @type {typeof extras} */
  const commands = {
    ...extras,
    left: () => turn.nudge(-1),
    right: () => turn.nudge(1),
    sort: () => turn.sort(state.hand.sorting === "number" ? "goods" : "number"),
    number: () => turn.sort("number"),
    goods: () => turn.sort("goods"),
    undo: () => turn.undo(),
    hint: () => turn.hint(),
    addAll: () => turn.addAll(),
    clear: () => {
      state.cargo?.clear();
      state.selected = null;
      turn.changed();
      board.focus("hand");
    },
    close: () => {
      Object.assign(state, { cargo: null, options: [], selected: null });
      turn.changed();
    },
  };

  for (const [type, input] of [
    ["keydown", "keys"],
    ["pointerdown", "pointer"],
  ]) {
    addEventListener(type, () => board.element.setAttribute("data-input", input), { signal: session.signal });
  }

  // A tap or key that skips the others' moves ends on the player's own turn. It must not take a card that they
  // never saw, so it counts only if it began after the last of those moves was shown.
  let pressedAt = 0;
  board.element.addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp));

  board.element.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const held = board.heldAt(target);
    const control = /** @type {HTMLElement | null} */ (target.closest("[data-command], [data-place]"));
    const [command, seat] = control?.dataset.command?.split(" ") ?? [];
    const boat = /** @type {HTMLElement | null} */ (target.closest(".ct-deck[data-option]"));
    if (held) turn.select(held);
    else if (boat) turn.use(`option ${boat.dataset.option}`);
    else if (command) commands[command](Number(seat));
    else if (control?.dataset.place && (!event.detail || pressedAt >= state.othersShownAt))
      turn.use(control.dataset.place);
  });

  session.onKey((event) => {
    const key = event.key.toLowerCase();
    if (event.timeStamp < state.othersShownAt && (key.length === 1 || key === "enter"))
      return event.preventDefault();
    if (board.element.inert && !ALWAYS.includes(key)) return;
    if (key === "escape" && turn.cancel()) event.preventDefault();
    const action = Object.hasOwn(COMMAND_KEYS, key)
      ? () => commands[COMMAND_KEYS[key]](state.seat)
      : actionFor(turn, key, event.shiftKey);
    if (!action) return;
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
  const held = state.selected ?? focused;
  switch (key) {
    case "arrowleft":
    case "arrowright": {
      const by = key === "arrowleft" ? -1 : 1;
      return () => (shift ? turn.nudge(by, focused ?? held) : moveFocus(turn, by));
    }
    case "home":
    case "end":
      return () => board.focus(state.loose.at(key === "home" ? 0 : -1) ?? "hand");
    case "arrowup":
      return () => board.focus(focusTargets(turn)[0] ?? "hand");
    case "arrowdown":
      return () => board.focus("hand");
    case "d":
      return () => turn.use("stock");
    case "t":
      return () => playOrAsk(turn, ["take"], null, t("There is nothing to take now."));
    case "x":
      return () => playOrAsk(turn, ["discard", "skip"], held, t("You can’t discard now."));
    case "h":
      return () => playOrAsk(turn, ["add"], held, state.words.refusals.nothingFits);
    case "l":
      return () => {
        const order = state.bestOrder;
        if (state.cargo) return turn.act();
        return order ? turn.study(order) : turn.refuse(state.words.refusals.cannotDeliver);
      };
    case "p": {
      const { orders } = state.position;
      const next = orders[((state.cargo?.order.id ?? state.studied ?? -1) + 1) % orders.length];
      return () => next && turn.study(next);
    }
  }
  if (state.position.wharves[Number(key) - 1]) return () => turn.use(`wharf ${Number(key) - 1}`);
}

/**
 * What the arrows visit above the hand: the lit places, the main button, and the orders or the cards in boxes.
 * @param {Turn} turn
 * @returns {(string | Held)[]}
 */
function focusTargets({ board, state }) {
  if (state.cargo) return [...(state.cargo.ready ? ["action"] : []), ...state.cargo.cards];
  const orders = state.position.orders.map(({ id }) => `order ${id}`);
  return [...state.lit, "action", ...orders].filter((name) => board.place(name));
}

/**
 * Move the focus along the row that it is in.
 * @param {Turn} turn
 * @param {number} by
 */
function moveFocus(turn, by) {
  const { board, state } = turn;
  const here = board.heldAt(document.activeElement) ?? document.activeElement?.getAttribute("data-place");
  /** @type {(string | Held)[]} */
  const loose = state.loose;
  const row = here && loose.includes(here) ? loose : focusTargets(turn);
  board.focus((here && row.at((row.indexOf(here) + by) % row.length)) || "hand");
}

/**
 * Play at once where there is only one place to, or else go to the places.
 * @param {Turn} turn
 * @param {string[]} kinds
 * @param {Held | null} held
 * @param {string} otherwise
 */
function playOrAsk(turn, kinds, held, otherwise) {
  const { state } = turn;
  if (!turn.ready()) return;
  const chosen = held && state.picked.includes(held) ? state.picked : held ? [held] : [];
  const choices = held ? chosen.flatMap((each) => state.playsOf(each)) : state.may("take");
  const places = [...new Set(choices.filter(({ kind }) => kinds.includes(kind)).map(placeOf))];
  if (!places.length) return turn.refuse(otherwise);
  if (places.length === 1) return turn.use(places[0], held);
  Object.assign(state, { picked: chosen, cargo: null });
  const text = kinds.includes("add")
    ? t("Choose with the arrows and Enter.")
    : t("Choose with the arrows and Enter, or by number.");
  turn.changed({ text });
  turn.board.focus(places[0]);
}
