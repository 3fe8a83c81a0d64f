// Peasouper's table: holds what is on screen, takes input, and shows each move.

import { isPerson } from "../game/games.js";
import { confirm } from "../ui/dialogs.js";
import { fill, h, loadStyles, styled } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { hurried, wait } from "../ui/motion.js";
import { announce, complain } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { keepAboveKeyboard, rescueFocus } from "../words/keyboard.js";
import { guessBox } from "../words/parts.js";
import { bow, canal, farBank, fogBanks, stern, wash } from "./bank.js";
import { cabin } from "./cabin.js";
import { crew } from "./crew.js";
import { pressKey } from "./keys.js";
import { lamp } from "./lamp.js";
import { flotsam, prompt, reading } from "./notes.js";
import { ending, wentWell } from "./results.js";
import { sign } from "./sign.js";
import { isOpen } from "./view.js";

/** @import { Choice, Hint, Step } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Frame, Session, View } from "./view.js" */

/**
 * @typedef {{text: string, tone: "advice" | "refusal", choice?: Omit<Choice, "move">}} Notice Words, and a move to point at.
 *
 * @typedef {object} State
 * @property {View} view
 * @property {Choice[]} choices What this device may do.
 * @property {number} [aimed] The place of a Lamp or Hail that is waiting for its tile or letter.
 * @property {Notice} [notice]
 * @property {string} recap What the last move did.
 * @property {number} [missed] The seat whose guess that move was, if it was wrong.
 *
 * @typedef {object} Guide A teacher at the table.
 * @property {(view: View, aimed?: string | null) => Notice} advise
 * @property {HTMLElement} tool In place of Hint and Give up.
 * @property {(view: View) => Child} ending
 */

for (const name of ["table", "sign", "canal", "cabin", "crew", "tray"])
  loadStyles(`./${name}.css`, import.meta.url);

/** How long a computer seems to think: over its die, and over the word. */
const THINKING_MS = { die: 900, word: 1500 };
/** How long a finished word stays up when somebody else hurries on. */
const READING_MS = 2500;

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {Guide} [guide]
 */
export async function mount(root, session, guide) {
  const journey = session.frame.level ? await styled(import("../journey/result.js")) : undefined;
  const studying = session.frame.view.study && (await styled(import("../study/sitting.js")));
  await studying?.voicesReady();
  /** @type {State} */
  const state = { view: session.frame.view, choices: [], recap: "" };
  /** @type {import("./cabin.js").Controls} */
  const controls = {
    die: useDie,
    send,
    type: (text) => board.pencil(study?.onTiles(text) ?? text),
    escape: putBack,
    play,
    clue: () => (study ? study.sayIt() : play("clue")),
    giveUp,
    hint,
  };
  const board = sign((tile) => move(find("spot", tile)), session.signal);
  const box = guessBox();
  const study = studying?.sitting(session, box, () => draw());
  const ends = guide?.ending ?? study?.ending ?? (() => ending(session, journey));
  const boat = cabin(session, controls, box, ends, { tool: guide?.tool, study });
  const top = crew(session);
  const light = lamp();
  const floating = h("ul", { class: "pea-flotsam", "aria-label": t("Known about the word") });
  const note = h("div", { class: "pea-note", tabindex: -1 });
  const stage = h(
    "div",
    { class: "pea-stage", "data-mode": state.view.mode },
    h("div", { class: "pea-land" }, farBank(state.view.mode === "night")),
    h("div", { class: "pea-water" }, canal()),
    h("div", { class: "pea-fog" }, fogBanks()),
    top.element,
    board.element,
    h("div", { class: "pea-canal" }, light.element, floating, note),
    h("div", { class: "pea-boat" }, bow(), boat.elements, stern(), wash()),
  );
  const element = h("div", { class: "pea" }, stage);
  let floated = "";
  let heard = "";
  let endedAt = 0;
  /** This device's move that is on its way, and what was tapped meanwhile. @type {{text?: string, next?: () => void} | undefined} */
  let flight;

  /** @type {(kind: string | null, tile?: number) => Choice | undefined} */
  const find = (kind, tile) =>
    state.choices.find((each) => each.kind === kind && (tile === undefined || each.target?.tile === tile));
  const aim = () => (state.aimed === undefined ? null : boat.dice.face(state.aimed));

  /** @param {Partial<State>} [changes] */
  function draw(changes) {
    const { view, choices, recap, missed } = Object.assign(state, changes);
    const asking = { spot: t("Choose a tile to light."), hail: t("Which letter will you hail?") }[
      String(aim())
    ];
    const notice = state.notice ?? (isOpen(view) ? guide?.advise(view, aim()) : undefined);
    stage.dataset.stage = view.stage;
    stage.style.setProperty("--oil", String(view.oil === null ? 1 : view.oil / (view.oil_max ?? 1)));
    top.draw(view, missed);
    light.draw(view);
    study?.draw(view, aim() === "hail");
    if (boat.draw(state, notice?.choice) && !hurried()) sound("roll");
    const known = JSON.stringify(isOpen(view) && [view.adrift, view.missed, view.wrong, view.vowels?.length]);
    if (known !== floated) fill(floating, isOpen(view) && flotsam(view));
    floated = known;
    note.dataset.tone = notice?.tone ?? "";
    const words = notice?.text ?? asking;
    fill(
      note,
      words ? h("p", null, words) : (study?.prompt(recap) ?? prompt(view, session.frame.seats, recap)),
    );
    // The sign comes last, since it takes whatever room the rest leave.
    const lamps = aim() === "spot" ? choices.filter(({ kind }) => kind === "spot") : [];
    const marked = notice?.choice?.kind === "spot" ? notice.choice.target?.tile : undefined;
    board.draw(view, { offered: lamps.map(({ target }) => target?.tile), marked });
    floating.tabIndex = floating.scrollHeight > floating.clientHeight + 4 ? 0 : -1;
    const news =
      words ??
      (choices.length && isOpen(view) ? reading(view) : study ? note.textContent : session.frame.aids.best);
    if (news && news !== heard) announce(news);
    heard = news ?? "";
  }

  /** @param {string} text */
  function refuse(text) {
    sound("wrong");
    heard = "";
    draw({ notice: { text, tone: "refusal" } });
  }

  /**
   * @param {Choice | undefined} choice
   * @param {string} [text] The word or letter that completes it.
   */
  async function move(choice, text) {
    if (!choice || session.busy) return false;
    const { version } = session.frame;
    flight = { text };
    const made = await session.move(text ? `${choice.move} ${text}` : choice.move, (reason) => {
      if (text) board.refuse();
      refuse(reason);
    });
    const { next } = flight;
    flight = undefined;
    if (made && session.frame.version === version + 1) next?.();
    return made;
  }

  /**
   * Keep a tap until the move in flight has landed. It lapses if that changes what it was aimed at.
   * @param {() => void} act
   * @param {() => unknown} [target]
   */
  function defer(act, target) {
    const aimedAt = () => String([state.view.word, state.view.to_move, target?.()]);
    const before = aimedAt();
    if (flight) flight.next = () => aimedAt() === before && act();
  }

  /** @param {string} kind */
  function play(kind) {
    return move(find(kind));
  }

  /** @type {import("./cabin.js").Controls["die"]} */
  function useDie(place, byKeyboard) {
    const face = boat.dice.face(place);
    const choice = find(face);
    if (!face) return;
    if (session.busy) {
      const die = () => [state.view.roll, boat.dice.face(place)];
      return defer(() => useDie(place, byKeyboard), die);
    }
    if (state.aimed === place) return putBack();
    if (!choice) return void boat.dice.refuse(place);
    boat.dice.match(place, choice.target?.die ?? place);
    if (face !== "spot" && face !== "hail") return void move(choice);
    const { notice } = state;
    draw({ aimed: place, notice: notice?.choice?.kind === face ? notice : undefined });
    if (face === "spot" && byKeyboard) board.focus();
    if (face === "hail" && (byKeyboard || !state.view.alphabet)) box.focus();
  }

  /** @param {string} text */
  function send(text) {
    if (aim() === "hail") return move(find("hail"), text);
    if (flight) return text !== flight.text && defer(() => send(text));
    if (find("guess")) return move(find("guess"), text);
    refuse(
      state.choices.length ? t("Use a die first, then call the word.") : t("Wait for your turn to call it."),
    );
  }

  function putBack() {
    draw({ aimed: undefined, notice: undefined });
    note.focus();
  }

  async function giveUp() {
    const { oil, study } = state.view;
    // Not knowing is a part of studying, and the word comes back.
    if (study && !study.way.test) return void (await play("pass"));
    const ends = oil
      ? tn(
          "You still have {n} oil for dice and guesses. Giving up ends the whole night. You keep your points.",
          "You still have {n} oil for dice and guesses. Giving up ends the whole night. You keep your points.",
          oil,
        )
      : t("Giving up ends the whole night. You keep your points.");
    const [question, detail] =
      oil === null
        ? [t("Give this word up?"), t("You see the word, and score nothing for it.")]
        : [t("End the night?"), ends];
    const asked = confirm(question, { detail, yes: t("Give up"), no: t("Keep trying") });
    if (await asked) await play("pass");
  }

  async function hint() {
    if (!session.frame.hints || !state.choices.length) return;
    const { view } = state;
    /** @type {Hint | void} */
    const advice = await session.call("hint").catch(complain);
    if (advice && view === state.view)
      draw({ notice: { text: advice.reason, tone: "advice", choice: advice.choice } });
  }

  fill(root, element);
  keepAboveKeyboard(element, root, session.signal);
  box.addEventListener("input", () => state.notice?.tone === "refusal" && draw({ notice: undefined }));
  session.onKey((event) => pressKey(event, state, controls, box, session.frame.seats.length === 1));
  session.addEventListener("change", () => top.draw(state.view, state.missed));

  return {
    /** @param {Step<View>} step */
    lead({ seat, did, stand_in }) {
      const sitter = session.frame.seats[seat];
      if (!sitter || (sitter.mine && !stand_in)) return 0;
      if (did?.kind === "next") return Math.max(0, READING_MS - (performance.now() - endedAt));
      if (isPerson(sitter.kind) && !stand_in) return 0;
      return did?.target?.die === undefined ? THINKING_MS.word : THINKING_MS.die;
    },

    /** @param {Step<View>} step */
    async step({ view, did, seat, says }) {
      const wrong = did?.kind === "guess" && typeof view.last?.seat !== "number";
      const called = typeof view.last?.seat === "number";
      const mine = session.frame.seats[seat]?.mine;
      const typed = document.activeElement === box;
      // What a die found matters more than the pass that followed it.
      const recap = did?.kind === "next" ? "" : (did?.kind === "pass" && state.recap) || (says[0] ?? "");
      if (study && (!isOpen(view) || did?.kind === "guess")) boat.form.clear();
      draw({
        view,
        choices: [],
        aimed: undefined,
        notice: undefined,
        recap,
        missed: wrong ? seat : undefined,
      });
      const handedOver = did?.kind === "pass" && session.frame.seats.some(({ kind }) => kind === "local");
      if (!isOpen(view) || handedOver || (mine && did?.kind === "guess")) boat.form.clear();
      // With a real keyboard, the digits go back to using dice.
      if (mine && typed && !study && !box.value && !element.hasAttribute("data-keyboard")) note.focus();
      if (view.last) endedAt = performance.now();
      if (wrong) board.refuse();
      if (called) board.cheer();
      const won = view.stage === "over" && called && wentWell(session.newest);
      const cue = won ? "win" : called ? "right" : wrong ? "wrong" : did?.target && "open";
      if (cue && !hurried()) sound(cue);
      if (wrong && !mine) await wait(900);
    },

    /** @param {Frame} frame */
    render({ view, choices }) {
      draw({ view, choices });
      rescueFocus(element, study && isOpen(view) && !view.study?.bank.length ? box : note);
    },
  };
}
