// Making a challenge: from a word list here, or from a card game at its end.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { button, field, form, segmented, stepper, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { listChooser, MAX_NAME_LENGTH, needServer, once } from "./parts.js";

/** @typedef {{id: string, name: string, size: number}} Kept */

const WORD_GAMES = ["eureka", "peasouper"];
const WORDS = { usual: 30, most: 100 };
const MAX_TITLE_LENGTH = 60;
const ADD_A_LIST = "#/lists/new?from=challenge";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query, games }) {
  needServer();
  /** @type {{lists: Kept[]}} */
  const { lists } = await call("lists");
  const chosen = lists.find(({ id }) => id === query.get("list")) ?? lists[0];
  const about = t(
    "Everybody gets the same words, once, in their own time. They need only a link and a name.",
  );
  const wordGames = WORD_GAMES.map((value) => ({ value, label: games[value].title }));
  const content = chosen
    ? details(lists, chosen, wordGames, query.get("game"))
    : [
        h("p", null, t("First you need the words. Paste them, or choose a file.")),
        button(t("Add a list"), ADD_A_LIST, { kind: "primary large" }),
      ];
  const how = t(
    "Play a game against computers to its end, and choose “Challenge a friend”. They get the same deals and rivals, and your score to beat.",
  );
  const others = Object.entries(games).flatMap(([name, { title }]) =>
    WORD_GAMES.includes(name) ? [] : button(title, `#/new/${name}`, { icon: "cards" }),
  );
  page(
    root,
    { title: t("Make a challenge") },
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("With words")),
      h("p", null, about),
      content,
      button(t("Teaching a class all year?"), "#/classes", { kind: "quiet", icon: "people" }),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("With cards")),
      h("p", null, how),
      h("div", { class: "row fill" }, others),
    ),
  );
}

/**
 * @param {Kept[]} lists
 * @param {Kept} list
 * @param {{value: string, label: string}[]} wordGames
 * @param {string | null} asked The game that the address names.
 */
function details(lists, list, wordGames, asked) {
  // A class is the same from week to week, so these are kept as they are typed.
  const kept = {
    maker: recall("name", ""),
    names: "",
    board: false,
    kind: "peasouper",
    ...recall("challenge", {}),
  };
  if (asked && WORD_GAMES.includes(asked)) kept.kind = asked;
  const keep = (/** @type {Partial<typeof kept>} */ changes) =>
    remember("challenge", Object.assign(kept, changes));
  const title = h("input", { class: "input", maxlength: MAX_TITLE_LENGTH, dir: "auto", autocomplete: "off" });
  const maker = h("input", { class: "input", maxlength: MAX_NAME_LENGTH, value: kept.maker, dir: "auto" });
  const names = h("textarea", { class: "input", rows: 5, dir: "auto", spellcheck: "false" }, kept.names);
  const summary = h("summary");
  const count = h("div");
  const visit = once();
  let words = 0;

  const pupils = () =>
    names.value
      .split("\n")
      .map((name) => name.trim())
      .filter(Boolean);
  const countPupils = () =>
    fill(
      summary,
      pupils().length
        ? tn("Class list: {n} name", "Class list: {n} names", pupils().length)
        : t("Class list (optional)"),
    );

  /** @param {Kept} picked */
  function choose(picked) {
    list = picked;
    title.placeholder = list.name;
    words = Math.min(list.size, WORDS.usual);
    const range = { min: 1, max: Math.min(list.size, WORDS.most), value: words };
    fill(
      count,
      stepper(t("Words to play"), range, (value) => {
        words = value;
      }),
    );
  }

  async function make() {
    const { id } = await call("make_challenge", {
      kind: kept.kind,
      list: list.id,
      words,
      title: title.value.trim() || undefined,
      name: maker.value.trim() || undefined,
      names: pupils().length ? pupils() : undefined,
      board: kept.board,
      once: visit,
    });
    go(`#/c/${id}`, { replace: true });
  }

  maker.addEventListener("input", () => keep({ maker: maker.value }));
  names.addEventListener("input", () => {
    keep({ names: names.value });
    countPupils();
  });
  choose(list);
  countPupils();
  const guard = t(
    "With one, only its names can play, so nobody can look at the words first under a made-up name.",
  );
  const fields = [
    segmented(t("Game"), wordGames, kept.kind, (kind) => keep({ kind })),
    listChooser(lists, list, ADD_A_LIST, choose),
    count,
    field(t("Title"), title),
    field(t("Your name"), maker, t("The players see who it is from.")),
    h(
      "div",
      null,
      h("details", { class: "chal-class" }, summary, field(t("Names, one to a line"), names)),
      h("p", { class: "field-note" }, guard),
    ),
    toggle(
      t("Show the standings"),
      kept.board,
      (board) => keep({ board }),
      t("Players who have finished see each other’s scores."),
    ),
  ];
  return form(fields, t("Make the challenge"), make);
}
