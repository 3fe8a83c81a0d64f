// Portholes' table: holds what is on screen, takes input, and shows each move.

import { isPerson } from "../game/games.js";
import { confirm } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { hurried, shake } from "../ui/motion.js";
import { announce, complain } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { keepAboveKeyboard, rescueFocus } from "../words/keyboard.js";
import { boat } from "./boat.js";
import { jetty } from "./jetty.js";
import { pressKey } from "./keys.js";
import { prompt } from "./notes.js";
import { reading } from "./portholes.js";
import { records } from "./record.js";
import { ending, wentWell } from "./results.js";
import { WINDOWS } from "./view.js";

/** @import { Choice, Step } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Figures, Frame, Opening, Session, View } from "./view.js" */

/**
 * @typedef {{text: string, tone: "advice" | "refusal", choice?: Omit<Choice, "move">}} Notice Words, and a move to point at.
 *
 * @typedef {object} State
 * @property {View} view
 * @property {Choice[]} choices What this device may do.
 * @property {Notice} [notice]
 * @property {string} recap What the last move did.
 * @property {Figures["best"]} [best] The player's records, if this game can set one.
 *
 * @typedef {object} Guide A teacher at the table.
 * @property {(view: View) => Notice} advise
 * @property {HTMLElement} tool In place of Hint.
 * @property {(view: View) => Child} ending
 */

/** How long a computer seems to think: over its dice, and over the word. */
const THINKING_MS = { dice: 1100, word: 1600 };
/** How long a finished word stays up when somebody else hurries on. */
const READING_MS = 2500;

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {Guide} [guide]
 */
export async function mount(root, session, guide) {
  /** @type {State} */
  const state = { view: session.frame.view, choices: [], recap: "", best: await records(session.frame) };
  /** @type {import("./jetty.js").Controls} */
  const controls = { open, guess, play, hint, escape: dismiss };
  const scene = boat(session, open);
  const dock = jetty(session, controls, guide?.ending ?? (() => ending(session, state.best)), guide?.tool);
  const note = h("p", { class: "eu-note", tabindex: -1 });
  const stage = h(
    "div",
    { class: "eu-stage" },
    scene.elements,
    h("div", { class: "eu-jetty" }, note, dock.elements),
  );
  const element = h("div", { class: "eu" }, stage);
  let heard = "";
  let endedAt = 0;
  /** This device's move that is on its way, and what was tapped meanwhile. @type {{next?: () => unknown} | undefined} */
  let flight;

  /** @type {(kind: string, tile?: number) => Choice | undefined} */
  const find = (kind, tile) => state.choices.find((each) => each.kind === kind && each.target?.tile === tile);

  /** @param {Partial<State>} [changes] */
  function draw(changes) {
    const { view, choices, recap } = Object.assign(state, changes);
    const notice = state.notice ?? (view.stage === "play" ? guide?.advise(view) : undefined);
    stage.dataset.stage = view.stage;
    if (scene.draw(state, notice?.choice?.target?.tile) && !hurried()) sound("roll");
    dock.draw(view, choices, notice?.choice?.kind);
    note.dataset.tone = notice?.tone ?? "";
    fill(note, h("span", null, notice?.text ?? prompt(view, session.frame.seats, recap)));
    const mine = choices.length > 0 && view.to_move !== null;
    const news = state.notice?.text ?? (mine ? `${reading(view)} ${note.textContent}` : "");
    if (news && news !== heard) announce(news);
    heard = news;
  }

  /** @param {string} text */
  function refuse(text) {
    sound("wrong");
    heard = "";
    draw({ notice: { text, tone: "refusal" } });
  }

  /**
   * @param {Choice | undefined} choice
   * @param {string} [text] The guess that completes it.
   */
  async function move(choice, text) {
    if (!choice || session.busy) return;
    const { roll, stage } = state.view;
    flight = {};
    const made = await session.move(text ? `${choice.move} ${text}` : choice.move, refuse);
    const { next } = flight;
    flight = undefined;
    // A tap made meanwhile lapses with the roll that it was meant for.
    if (made && state.view.roll === roll && state.view.stage === stage) next?.();
  }

  /** Keep a tap until the move in flight has landed. @param {() => unknown} act */
  function defer(act) {
    if (flight) flight.next = act;
  }

  /** @type {(kind: string) => unknown} */
  function play(kind) {
    return session.busy ? defer(() => play(kind)) : void move(find(kind));
  }

  /** @type {(number: number) => Promise<void>} */
  async function open(number) {
    const { view, choices } = state;
    if (session.busy) return defer(() => open(number));
    if (view.stage !== "play" || !choices.length || view.opened.includes(number)) return;
    const opening = view.openings.find(({ window }) => window === number);
    if (!opening) {
      sound("wrong");
      return shake(scene.ring(number));
    }
    if (await goesAhead(opening, view)) {
      if (view === state.view) await move(find("open", WINDOWS.indexOf(number)));
    }
  }

  /** @type {(text: string) => unknown} */
  function guess(text) {
    if (flight) return defer(() => guess(text));
    return find("guess") ? move(find("guess"), text) : refuse(t("Wait for your turn to guess."));
  }

  function dismiss() {
    draw({ notice: undefined });
    note.focus();
  }

  async function hint() {
    if (!session.frame.hints || !state.choices.length) return;
    const { view } = state;
    const advice = await session.call("hint").catch(complain);
    if (advice && view === state.view)
      draw({ notice: { text: advice.reason, tone: "advice", choice: advice.choice } });
  }

  fill(root, element);
  keepAboveKeyboard(element, root, session.signal);
  dock.box.addEventListener("input", () => state.notice?.tone === "refusal" && draw({ notice: undefined }));
  session.onKey((event) => pressKey(event, state, controls, dock.box));
  session.addEventListener("change", () => scene.drawBanks(state.view));

  return {
    /** @param {Step<View>} step */
    lead({ seat, did, stand_in }) {
      const sitter = session.frame.seats[seat];
      if (!sitter || (sitter.mine && !stand_in)) return 0;
      if (did?.kind === "next") return Math.max(0, READING_MS - (performance.now() - endedAt));
      if (isPerson(sitter.kind) && !stand_in) return 0;
      return did?.kind === "open" || did?.kind === "pass" ? THINKING_MS.dice : THINKING_MS.word;
    },

    /** @param {Step<View>} step */
    step({ view, did, says }) {
      const before = state.view;
      draw({ view, choices: [], notice: undefined, recap: says.at(-1) ?? "" });
      const paid = scene.settle(before, view);
      const ended = view.to_move === null && before.to_move !== null;
      // A half-typed guess is not for the next player's eyes.
      const handedOver = did?.kind === "pass" && session.frame.seats.some(({ kind }) => kind === "local");
      if (view.stage !== "play" || handedOver) dock.clear();
      if (ended) endedAt = performance.now();
      if (hurried()) return;
      if (paid) sound("coins");
      if (ended && view.stage === "over") sound(wentWell(session.newest) ? "win" : "lose");
      else if (ended) sound(view.last?.result === "right" ? "right" : "wrong");
      else if (did?.kind === "open" || did?.kind === "reveal") sound("open");
    },

    /** @param {Frame} frame */
    render({ view, choices }) {
      draw({ view, choices });
      if (document.activeElement?.matches(".eu-window[aria-disabled=true]"))
        note.focus({ preventScroll: true });
      rescueFocus(element, note);
    },
  };
}

/**
 * Ask before an opening that ends the game, or that leaves only a guess to save it.
 * @param {Opening} opening
 * @param {View} view
 */
function goesAhead({ window, cost, bankrupts, then, then_bankrupts }, { banks, to_move }) {
  const answers = { yes: t("Open it"), no: t("Leave it shut") };
  if (bankrupts) {
    const detail = t(
      "Window {window} costs {cost}, and your Bank holds {coins}. The game would end at once. You can guess instead.",
      { window, cost, coins: banks[to_move ?? 0] },
    );
    return confirm(t("Go bankrupt?"), { detail, ...answers });
  }
  const detail = t(
    "The other die must then open window {window}, which would bankrupt you. You would have to guess.",
    { window: then ?? 0 },
  );
  return !then_bankrupts || confirm(t("Open window {window}?", { window }), { detail, ...answers });
}
