// What Study adds to Peasouper's table: the voice, the words on the water, and the end of a sitting.

import { lockGates } from "../art/scenery.js";
import { challengeResult } from "../challenges/result.js";
import { openWords } from "../peasouper/words.js";
import { recall, remember } from "../state/storage.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { language as reading, t, tn, withNodes } from "../ui/i18n.js";
import { OBVIOUS } from "../words/parts.js";
import { letterBank } from "./bank.js";
import { standing, startSitting } from "./start.js";
import { hush, speak, voiceFor, voicesReady } from "./voice.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Session, Sitting, View } from "../peasouper/view.js" */

loadStyles("./study.css", import.meta.url);

export { voicesReady };

/** A list with no clues is a spelling list, and so in its reader's language unless it names one. @param {View} view */
const languageOf = ({ study, clue }) => study?.language ?? (clue ? null : reading);

/**
 * @param {Session} session
 * @param {HTMLInputElement} box
 * @param {() => void} redraw
 */
export function sitting(session, box, redraw) {
  const bank = letterBank(box);
  let view = session.frame.view;
  let said = "";
  /** The word that has been looked at and covered again, on a device that can't say it. */
  let covered = 0;

  const canHear = () => Boolean(view.study?.say && voiceFor(languageOf(view)));
  const sayIt = () => view.study?.say && speak(view.study.say, languageOf(view));
  /** With neither a clue nor a voice, the word itself is the prompt, until its spelling begins. */
  const isLook = () => !view.last && !view.clue && !canHear() && !view.study?.way.test;

  const hear = button(t("Hear it"), sayIt, { kind: "quiet", icon: "speech", "aria-keyshortcuts": "=" });
  box.addEventListener("input", () => {
    if (covered === view.word) return;
    covered = view.word;
    redraw();
  });
  session.signal.addEventListener("abort", hush);

  return {
    bank: bank.element,
    hear,
    sayIt,

    /** A guess without its article, where the tiles are one word. @param {string} text */
    onTiles: (text) => (view.layout.length === view.tiles.length ? text.replace(/^\S{1,4}[ '’]/, "") : text),

    /** @type {(latest: View, hailing: boolean) => void} */
    draw(latest, hailing) {
      view = latest;
      bank.draw(view, hailing);
      hear.hidden = !canHear();
      const moment = String([view.word, Boolean(view.last)]);
      if (moment !== said && (!view.last || (said && recall("study.aloud", true)))) sayIt();
      said = moment;
    },

    /** What is written on the water. @param {string} recap @returns {Child} */
    prompt(recap) {
      const { say, slip, again, way } = /** @type {Sitting} */ (view.study);
      if (view.last) return verdict(view);
      const word = h("strong", { class: "study-look", dir: "auto" }, say);
      if (isLook() && covered !== view.word)
        return h("p", null, withNodes(t("Look, then spell it: {word}"), { word }));
      if (slip && !box.value)
        return h(
          "p",
          null,
          slip === "accents" ? t("Nearly! Check the accents.") : t("Nearly! Check the article."),
        );
      if (recap) return h("p", null, recap);
      if (again) return h("p", null, t("Here is this one again."));
      if (canHear()) return h("p", null, t("Listen, and spell the word."));
      if (!view.clue && way.test)
        return h("p", null, t("This device has no voice to read the word. Ask to have it read to you."));
      return h("p", null, way.test ? t("You have one try.") : t("Know it? Call it. Stuck? Use a die."));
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

/** @param {View} view */
function verdict({ last, study }) {
  if (!last) return null;
  const word = h("strong", null, h("bdi", null, last.answer));
  const words =
    last.seat === null
      ? t("It was {word}.")
      : last.grade === "known"
        ? t("Yes: {word}.")
        : t("With some help: {word}.");
  return [
    last.points > 0 && h("strong", { class: "pea-points" }, `+${last.points}`),
    h("p", null, withNodes(words, { word }), study?.returns && [" ", t("It will come back.")]),
  ];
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
  const onwards = h("div", { class: "pea-row" }, set?.toReversed() ?? home);
  // The way home can do without the rest.
  if (!set) standing().then(offerMore, () => {});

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

  const heading = h("h2", null, t("You knew {known} of {words}", { known, words }));
  return [
    h(
      "div",
      { class: "pea-ending" },
      h("div", { class: "pea-summary" }, lockGates(true), h("div", null, heading, h("p", null, about))),
    ),
    h(
      "div",
      { class: "pea-onwards" },
      h(
        "div",
        { class: "pea-row" },
        button(t("Words"), () => openWords(session), { kind: "small" }),
      ),
      onwards,
    ),
  ];
}
