// Peasouper's table: takes taps on the dice and tiles, and shows each move.

import { confirmed } from "../ui/dialogs.js";
import { changeDetector, fill, h, loadStyles, styled } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { hurried, wait } from "../ui/motion.js";
import { sound } from "../ui/sound.js";
import { WordTable } from "../words/table.js";
import { isOpen } from "../words/view.js";
import { cabin } from "./cabin.js";
import { lamp } from "./lamp.js";
import { flotsam, prompt, reading } from "./notes.js";
import { ending, wentWell } from "./results.js";
import { bow, canal, farBank, fogBanks, stern, wash } from "./scenery.js";
import { scoreboard } from "./scores.js";
import { sign } from "./sign.js";
import { tray } from "./tray.js";

/** @import { Aids, Aimed, Session, View } from "./view.js" */

for (const name of ["table", "sign", "canal", "cabin", "scores"])
  loadStyles(`./${name}.css`, import.meta.url);

/** How long a computer seems to think: over its die, and over the word. */
const THINKING_MS = { die: 900, word: 1500 };
/** What a die that needs a tile or a letter asks for. @type {Record<string, string>} */
const ASKING = { spot: t("Choose a tile to light."), hail: t("Which letter will you hail?") };

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {import("../words/learn.js").Guide<View>} [guide]
 * @returns {Promise<import("../game/session.js").Table<View, Aids>>}
 */
export async function mount(root, session, guide) {
  const journey = session.frame.level ? await styled(import("../journey/result.js")) : undefined;
  const studying = session.frame.view.study && (await styled(import("../study/sitting.js")));
  await studying?.voicesReady();
  /** @type {WordTable<View>} */
  const table = new WordTable(root, session, { draw, send, keyAction, cancel: () => aim() });
  const { box } = table.form;
  const board = sign((tile) => table.move(table.find("spot", tile)), session.signal);
  const dice = tray(useDie);
  const study = studying?.sitting(table);
  const ends = guide?.ending ?? study?.ending ?? (() => ending(session, journey));
  const boat = cabin(table, dice.element, { send, giveUp, ending: ends, skip: guide?.skip, study });
  const top = scoreboard(table);
  const light = lamp();
  const floating = h("ul", { class: "bare pea-flotsam", "aria-label": t("Known about the word") });
  const stage = h(
    "div",
    { class: "pea-stage", "data-mode": table.view.mode },
    farBank(table.view.mode === "night"),
    canal(),
    fogBanks(),
    top.element,
    board.element,
    h("div", { class: "pea-canal" }, light.element, floating, table.note),
    h("div", { class: "pea-boat" }, bow(), boat.elements, stern(), wash()),
  );
  /** @type {Aimed | undefined} */
  let aimed;
  /** The guess that was being typed when a Hail borrowed the box. */
  let draft = "";
  /** The seat whose guess the last move was, if it was wrong. @type {number | undefined} */
  let missed;
  const cluesChanged = changeDetector();

  const hailing = () => aimed?.face === "hail";

  function pencil() {
    const text = hailing() ? draft : box.value;
    board.pencil(study?.onTiles(text) ?? text);
  }

  function draw() {
    const { view, choices, recap, note } = table;
    const open = isOpen(view);
    const notice = table.notice ?? (open ? guide?.advise(view, aimed?.face) : undefined);
    const asking = aimed && ASKING[aimed.face];
    stage.style.setProperty("--oil", String(view.oil === null ? 1 : view.oil / (view.oil_max ?? 1)));
    top.draw(missed);
    light.draw(view);
    study?.draw(hailing());
    boat.draw(hailing());
    if (open && dice.draw(table, aimed, notice?.choice?.kind) && !hurried()) sound("roll");
    if (cluesChanged(open, view.adrift, view.missed, view.wrong, view.vowels?.length))
      fill(floating, open && flotsam(view));
    table.write(asking ?? study?.prompt() ?? prompt(view, session.frame.seats, recap), notice);
    if (view.last?.points) note.prepend(h("strong", { class: "pea-points" }, `+${view.last.points}`));
    // The sign comes last, since it takes whatever room the rest leave.
    const lamps = aimed?.face === "spot" ? choices.filter(({ kind }) => kind === "spot") : [];
    const marked = notice?.choice?.kind === "spot" ? notice.choice.target?.tile : undefined;
    board.draw(view, { offered: lamps.map(({ target }) => target?.tile), marked });
    pencil();
    floating.tabIndex = floating.scrollHeight > floating.clientHeight + 4 ? 0 : -1;
    const news = choices.length && open ? reading(view) : study ? note.textContent : session.frame.aids.best;
    table.announce(notice?.text ?? asking ?? news);
  }

  /** Pick up a Lamp or a Hail, or with no die put it back. @param {Aimed} [die] */
  function aim(die) {
    if (hailing()) box.value = draft;
    aimed = die;
    if (hailing()) [draft, box.value] = [box.value, ""];
  }

  /** @type {(place: number, byKeyboard: boolean) => unknown} */
  function useDie(place, byKeyboard) {
    const face = dice.face(place);
    if (!face) return;
    const choice = table.find(face);
    if (session.busy) {
      const die = () => [table.view.roll, dice.face(place)];
      return table.defer(() => useDie(place, byKeyboard), die);
    }
    if (aimed?.place === place) return table.dismiss();
    if (!choice) return dice.refuse(place);
    dice.match(place, choice.target?.die ?? place);
    if (!ASKING[face]) return table.move(choice);
    aim({ place, face });
    table.update({ notice: table.notice?.choice?.kind === face ? table.notice : undefined });
    if (face === "spot" && byKeyboard) board.focus();
    if (face === "hail" && (byKeyboard || !table.view.alphabet)) box.focus();
  }

  /** @param {string} text A guess, or the letter for a Hail. */
  async function send(text) {
    const early = table.choices.length
      ? t("Use a die first, then call the word.")
      : t("Wait for your turn to call it.");
    await (hailing() ? table.move(table.find("hail"), text) : table.guess(text, early));
    if (table.notice?.tone === "refusal") board.refuse();
  }

  /** @param {string} key */
  function keyAction(key) {
    if (/^[1-4]$/.test(key)) return () => useDie(Number(key) - 1, true);
    return {
      0: session.frame.seats.length === 1 ? giveUp : () => table.play("pass"),
      "=": study?.sayIt ?? (() => table.play("clue")),
      Enter: () => box.focus(),
      Escape: aimed && (() => table.dismiss()),
    }[key];
  }

  async function giveUp() {
    const { oil, study } = table.view;
    // Not knowing is a part of studying, and the word comes back.
    if ((study && !study.way.test) || (await reallyGiveUp(oil))) table.play("pass");
  }

  fill(table.element, stage);
  box.addEventListener("input", pencil);
  session.addEventListener("change", () => top.draw(missed));

  return {
    lead: (step) =>
      table.lead(step, step.did?.target?.die === undefined ? THINKING_MS.word : THINKING_MS.die),

    async step(step) {
      const { view, did, seat, says } = step;
      const called = typeof view.last?.seat === "number";
      const wrong = did?.kind === "guess" && !called;
      const mine = session.frame.seats[seat]?.mine;
      const typed = document.activeElement === box;
      missed = wrong ? seat : undefined;
      aim();
      // What a die found matters more than the pass that followed it.
      table.step(step, did?.kind === "next" ? "" : (did?.kind === "pass" && table.recap) || (says[0] ?? ""));
      // With a real keyboard, the digits go back to using dice.
      if (mine && typed && !study && !box.value && !table.element.hasAttribute("data-keyboard"))
        table.note.focus();
      if (wrong) board.refuse();
      if (called) board.cheer();
      const won = view.stage === "over" && called && wentWell(session.newest);
      const cue = won ? "win" : called ? "right" : wrong ? "wrong" : did?.target && "open";
      if (cue && !hurried()) sound(cue);
      if (wrong && !mine) await wait(900);
    },

    render: (frame) =>
      table.render(frame, isOpen(frame.view) && frame.view.study?.bank.length === 0 ? box : table.note),
  };
}

/** @param {number | null} oil */
function reallyGiveUp(oil) {
  const answers = /** @type {const} */ ([t("Give up"), t("Keep trying")]);
  if (oil === null)
    return confirmed(t("Give this word up?"), t("You see the word, and score nothing for it."), ...answers);
  const detail = oil
    ? tn(
        "You still have {n} oil for dice and guesses. Giving up ends the whole night. You keep your points.",
        "You still have {n} oil for dice and guesses. Giving up ends the whole night. You keep your points.",
        oil,
      )
    : t("Giving up ends the whole night. You keep your points.");
  return confirmed(t("End the night?"), detail, ...answers);
}
