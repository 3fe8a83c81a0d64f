// What Study adds to Peasouper's table: the voice, its own prompts, and the end of a sitting.

import { challengeResult } from "../challenges/result.js";
import { describe } from "../peasouper/sheet.js";
import { recall, remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { language as reading, t, tn, withNodes } from "../ui/i18n.js";
import { bold, OBVIOUS, row } from "../words/parts.js";
import { summary } from "../words/results.js";
import { wordsButton } from "../words/sheet.js";
import { letterBank } from "./bank.js";
import { loadDecks, startSitting } from "./start.js";
import { speak, stopSpeaking, voiceFor, voicesReady } from "./voice.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Result, Session, Sitting, Table, View } from "../peasouper/view.js" */

loadStyles("./study.css", import.meta.url);

export { voicesReady };

/** A list with no clues is a spelling list, and so in its reader's language unless it names one. @param {View} view */
const languageOf = ({ study, clue }) => study?.language ?? (clue ? null : reading);

/** @param {Table} table */
export function sitting(table) {
  const { session } = table;
  const { box } = table.form;
  const bank = letterBank(box);
  let view = session.frame.view;
  let said = "";
  /** The word that has been looked at and covered again, on a device that can't say it. */
  let covered = 0;

  const canHear = () => Boolean(view.study?.say && voiceFor(languageOf(view)));
  const sayIt = () => view.study?.say && speak(view.study.say, languageOf(view));
  /** With neither a clue nor a voice, the word itself is the prompt, until its spelling begins. */
  const isLook = () => !view.last && !view.clue && !canHear() && !view.study?.way.test;

  const hear = button(t("Hear it"), sayIt, { icon: "speech", "aria-keyshortcuts": "=" });
  box.addEventListener("input", () => {
    if (covered === view.word) return;
    covered = view.word;
    table.update();
  });
  session.signal.addEventListener("abort", stopSpeaking);

  return {
    bank: bank.element,
    hear,
    sayIt,

    /** A guess without its article, where the tiles are one word. @param {string} text */
    onTiles: (text) => (view.layout.length === view.tiles.length ? text.replace(/^\S{1,4}[ '’]/, "") : text),

    /** @param {boolean} hailing */
    draw(hailing) {
      view = table.view;
      bank.draw(view, hailing);
      hear.hidden = !canHear();
      const moment = String([view.word, Boolean(view.last)]);
      if (moment !== said && (!view.last || (said && recall("study.aloud", true)))) sayIt();
      said = moment;
    },

    /** The text of the table's note. @returns {Child} */
    prompt() {
      const { say, slip, again, way, returns } = /** @type {Sitting} */ (view.study);
      if (view.last) return [verdict(view.last), returns && [" ", t("It will come back.")]];
      const word = h("strong", { class: "study-look", dir: "auto" }, say);
      if (isLook() && covered !== view.word) return withNodes(t("Look, then spell it: {word}"), { word });
      if (slip && !box.value)
        return slip === "accents" ? t("Nearly! Check the accents.") : t("Nearly! Check the article.");
      if (table.recap) return table.recap;
      if (again) return t("Here is this one again.");
      if (canHear()) return t("Listen, and spell the word.");
      if (!view.clue && way.test)
        return t("This device has no voice to read the word. Ask to have it read to you.");
      return way.test ? t("You have one try.") : t("Know it? Call it. Stuck? Use a die.");
    },

    /** Between words: the pair to remember. */
    panel() {
      const { entry } = view.last ?? {};
      const aloud = h("input", { type: "checkbox", checked: recall("study.aloud", true) });
      aloud.addEventListener("change", () => remember("study.aloud", aloud.checked));
      return [
        h("p", { class: "pea-best pea-answer", dir: "auto" }, entry?.text),
        h("p", { class: "pea-best study-meaning", dir: "auto" }, entry?.clue),
        canHear() &&
          h(
            "div",
            { class: "study-voice" },
            button(t("Hear it"), sayIt, { kind: "small", icon: "speech" }),
            h("label", null, aloud, t("Read each word aloud")),
          ),
      ];
    },

    ending: () => ending(session),
  };
}

/** @param {Result} last */
function verdict({ seat, grade, answer }) {
  const got = grade === "known" ? t("Yes: {word}.") : t("With some help: {word}.");
  return withNodes(seat === null ? t("It was {word}.") : got, { word: bold(answer) });
}

/** @param {Session} session */
function ending(session) {
  const { view } = session.frame;
  const { way, words } = /** @type {Sitting} */ (view.study);
  const known = view.results.filter(({ grade, again }) => grade === "known" && !again).length;
  const about =
    known === words
      ? t("You knew every word at once.")
      : tn(
          "The other word comes back on another day.",
          "The other {n} words come back on another day.",
          words - known,
        );
  const set = challengeResult(session.frame).actions;
  const home = button(t("Home"), "#/", set ? {} : OBVIOUS);
  const onwards = row(set?.toReversed() ?? home);
  // If the decks can't be loaded, Home is the only button.
  if (!set) loadDecks().then(offerMore, () => {});

  /** @param {import("../net/types.js").StudyPage} page */
  function offerMore({ due, decks }) {
    const deck = decks.find(({ id, backwards }) => id === way.list && backwards === (way.ask === "clue"));
    const fresh = deck && deck.seen < deck.size;
    const wishes = due ? {} : { deck: deck?.id, ask: way.ask, words };
    const label = due
      ? tn("Review {n} more", "Review {n} more", due)
      : fresh
        ? t("Next words")
        : t("Go again");
    if (due || deck) onwards.prepend(button(label, () => startSitting(wishes, { replace: true })));
  }

  const title = t("You knew {known} of {words}", { known, words });
  return [
    h("div", { class: "pea-ending" }, summary(session.frame, [title, about], false)),
    h("div", { class: "pea-onwards" }, row(wordsButton(session, describe, { kind: "small" })), onwards),
  ];
}
