// A pupil's device: the sign, and a box to call the word in. The box stays between words, and so the keyboard.

import { call } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import { button, iconButton } from "../ui/controls.js";
import { changeDetector, fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { reason } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { guessForm } from "../words/guess.js";
import { leaders, played, progress, teamName } from "./parts.js";
import { scene } from "./scene.js";

/** @import { Frame, Side } from "./parts.js" */
/** @import { OwnPlay } from "../net/types.js" */

/**
 * @param {Frame} frame
 * @param {(frame: Frame) => void} take
 * @param {AbortSignal} signal
 * @returns {Side}
 */
export function pupil(frame, take, signal) {
  const { id } = frame;
  const view = scene(signal);
  const name = h("h1", { tabindex: -1, dir: "auto" });
  const score = h("p", { class: "round-score" });
  const where = h("p", { class: "round-progress" });
  const note = h("p", { class: "round-note", role: "status" });
  const { element: entry, box, send } = guessForm(callWord);
  send.textContent = t("Call");
  const back = button(t("Go on under a plain name"), async () => take(await call("join_round", { id })), {
    kind: "primary",
  });
  const boards = h("div", { class: "round-boards" });
  const element = h(
    "div",
    { class: "round round-pupil" },
    h("header", { class: "cabin" }, iconButton("back", t("Home"), "#/"), name, score),
    h("main", null, view.element, h("div", { class: "round-desk" }, entry, note, back, where, boards)),
  );
  const newsChanged = changeDetector();
  let sending = false;
  box.addEventListener("input", () => view.pencil(box.value));

  const mayCall = ({ stage, me } = frame) => stage === "fog" && me?.points === null && me.tries > 0;

  /** @param {string} guess */
  async function callWord(guess) {
    box.focus();
    if (sending || !mayCall()) return;
    sending = true;
    try {
      take(await call("call_word", { id, word: frame.word, guess }));
    } catch (error) {
      // If the word has been shown meanwhile, the note says so already.
      if (!mayCall()) return;
      view.refuse();
      const free = refusedWith(error, 422) && h("small", null, t("That cost you nothing."));
      fill(note, reason(error), free);
      note.dataset.tone = "wrong";
    } finally {
      sending = false;
    }
  }

  return {
    element,

    draw(next, before) {
      frame = next;
      const { stage, me } = frame;
      if (!me) return;
      const newWord = frame.word !== before?.word;
      const right = !newWord && me.points !== null && before?.me?.points === null;
      const wrong = !newWord && me.wrong.length > (before?.me?.wrong.length ?? 0);
      element.dataset.stage = stage;
      name.textContent = me.name ?? frame.title;
      score.textContent = tn("{n} point", "{n} points", me.score);
      where.textContent = progress(frame);
      entry.hidden = !frame.sign || me.removed;
      back.hidden = !me.removed || stage === "over";
      send.classList.toggle("primary", mayCall());
      box.placeholder = mayCall() ? t("Type the word") : t("Wait a moment…");
      view.draw(frame);
      if (newWord || right || wrong || stage !== before?.stage) box.value = "";
      view.pencil(box.value);
      boards.hidden = stage === "lobby" || stage === "fog";
      if (!boards.hidden) fill(boards, leaders(frame), played(frame));
      // A refusal stays until there is something new to say.
      const [tone, headline, detail] = news(frame, me);
      if (newsChanged(frame.word, headline, detail)) {
        fill(note, headline, detail && h("small", null, detail));
        note.dataset.tone = tone;
      }
      if (newWord && mayCall()) box.focus({ preventScroll: true });
      if (right) view.cheer();
      if (wrong) view.refuse();
      if (right || wrong) sound(right ? "right" : "wrong");
    },
  };
}

/**
 * @param {Frame} frame
 * @param {OwnPlay} me
 * @returns {[tone: string, headline: string, detail?: string]}
 */
function news({ stage, sign, paused }, { removed, team, points, score, rank, wrong, tries }) {
  if (stage === "over") {
    const total = tn("You scored {n} point.", "You scored {n} points.", score);
    const won = team === null ? t("You came first!") : t("Your team came first!");
    return rank === 1 ? ["right", won, total] : ["", t("That was the last word."), total];
  }
  if (removed) return ["wrong", t("Your teacher has removed your name.")];
  if (!sign) {
    const named = team !== null && teamName(team);
    const aboard = named ? t("You’re in, with the {team}!", { team: named }) : t("You’re in!");
    return ["right", aboard, t("Call each word as early as you can. A wrong call halves what it is worth.")];
  }
  if (points !== null) {
    const wait = stage === "fog" ? t("Keep it to yourself until the fog lifts.") : "";
    return ["right", tn("Right! {n} point.", "Right! {n} points.", points), wait];
  }
  if (sign.answer) return ["", t("The word was {word}.", { word: sign.answer })];
  if (sign.tiles.every(Boolean) && tries) return ["", t("The fog has gone. Type the word for a point.")];
  const guess = wrong.at(-1);
  if (!guess) return ["", paused ? t("The fog is paused. You can still call.") : t("What is the word?")];
  const left = tn("You have {n} try left.", "You have {n} tries left.", tries);
  return ["wrong", t("It isn’t “{guess}”.", { guess }), tries ? left : t("Wait for the fog to go.")];
}
