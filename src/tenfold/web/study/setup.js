// Choosing how to be asked one list.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, form, segmented, stepper, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { language, t } from "../ui/i18n.js";
import { deadEnd, page } from "../ui/page.js";
import { aside, buttonRow } from "../ui/parts.js";
import { languageFields } from "./languages.js";
import { progress } from "./progress.js";
import { loadDecks, startSitting } from "./start.js";
import { voiceFor, voicesReady } from "./voice.js";

/** @typedef {"word" | "clue" | "sound"} Ask */

const USUAL = { ask: /** @type {Ask} */ ("word"), words: 10, tiles: false, articles: false };
const MOST_WORDS = 100;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], query }) {
  const [{ decks }] = await Promise.all([loadDecks(), voicesReady()]);
  const [deck, ...others] = decks.filter((each) => each.id === id);
  if (!deck) return deadEnd(root, t("Nothing here"), t("There is no such list."));
  const list = deck.own ? await call("show_list", { id }) : null;
  const chosen = { ...USUAL, ...recall(`study.${id}`, {}) };
  if (query.has("backwards")) chosen.ask = "clue";
  const hasClues = list?.entries.some(({ clue }) => clue) ?? true;
  const most = Math.min(deck.size, MOST_WORDS);
  const range = { min: 1, max: most, value: Math.min(chosen.words, most) };
  const [bar, asking] = [h("div"), h("div")];
  let changed = false;

  function drawBar() {
    const shown = [deck, ...others].find(({ backwards }) => backwards === (chosen.ask === "clue"));
    fill(bar, progress(shown ?? { ...deck, seen: 0, learnt: 0, due: 0, next: null }));
  }

  function drawAsking() {
    const silent = list !== null && !voiceFor(list.language);
    if ((chosen.ask === "sound" && silent) || (chosen.ask === "clue" && !hasClues)) chosen.ask = "word";
    const usually = hasClues
      ? t("See the clue, and give the word.")
      : t("This list has no clues, so you hear each word, or look at it and then spell it.");
    /** @type {{value: Ask, label: string, note: string, disabled?: boolean}[]} */
    const ways = [
      { value: "word", label: t("The word"), note: usually },
      {
        value: "clue",
        label: t("The clue"),
        note: t("See the word, and give its clue."),
        disabled: !hasClues,
      },
      { value: "sound", label: t("Dictation"), note: t("Hear the word, and spell it."), disabled: silent },
    ];
    const choose = (/** @type {Ask} */ ask) => {
      chosen.ask = ask;
      drawBar();
    };
    const why = list?.language
      ? t("This device has no voice of its own for the list’s language, so words are not read aloud.")
      : t("Choose the list’s language to have its words read aloud.");
    fill(asking, segmented(t("Ask me for"), ways, chosen.ask, choose), silent && aside(why));
    drawBar();
  }

  async function start() {
    if (list && changed) await call("save_list", list);
    remember(`study.${id}`, chosen);
    // A list's clues are nearly always in its reader's language.
    await startSitting({ deck: id, ...chosen, clue_language: list ? language : undefined });
  }

  const fields = [
    asking,
    stepper(t("Words in a sitting"), range, (words) => Object.assign(chosen, { words })),
    toggle(
      t("Letter tiles"),
      chosen.tiles,
      (tiles) => Object.assign(chosen, { tiles }),
      t("Tap letters into place, with no typing."),
    ),
    list &&
      languageFields(list, (changes) => {
        Object.assign(list, changes);
        changed = true;
        drawAsking();
      }),
    toggle(
      t("Articles must be typed"),
      chosen.articles,
      (articles) => Object.assign(chosen, { articles }),
      t("Otherwise “perro” is right for “el perro”."),
    ),
  ];
  const share = async () => (await import("./share.js")).shareList(id);
  drawAsking();
  page(
    root,
    { title: deck.title || t("Study"), back: "#/study" },
    bar,
    form(fields, t("Start"), start),
    list &&
      buttonRow(
        button(t("Edit"), `#/lists/${id}`, { icon: "edit" }),
        button(t("Share"), share, { icon: "share" }),
      ),
  );
}
