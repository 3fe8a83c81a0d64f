// A word game's new-game screen. Every edit is kept, so a visit to the word lists loses nothing.

import { draftSetup, keepDraft, startGame } from "../game/games.js";
import { call } from "../net/api.js";
import { attempt, button, errorLine, field, select, stepper } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { buttonRow, columns, panel } from "../ui/parts.js";
import { seatPicker } from "../ui/seats.js";
import { withLanguage, wordsLanguage } from "./language.js";
import { languageField } from "./parts.js";

/** @import { Setup } from "../game/games.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { SavedList } from "../net/types.js" */

/**
 * A game's own part of the screen.
 * @callback Rules
 * @param {Setup} setup
 * @param {(options: object) => void} change
 * @param {Child} source The choice of list.
 * @returns {{content: Child, draw: () => void}} `draw` runs whenever the players change.
 */

export const USUAL_MATCH = 5;
const LONGEST_MATCH = 100;

/** @type {(value: number, onChange: (words: number) => void) => HTMLElement} */
export const matchLength = (value, onChange) =>
  stepper(t("Words to play"), { min: 1, max: LONGEST_MATCH, value }, onChange);

/** Whether everyone can hear a spoken guess. @param {Setup} setup */
export const inOneRoom = ({ seats }) => seats.slice(1).every((kind) => kind === "local");

/**
 * @param {HTMLElement} root
 * @param {import("../games/index.js").Game} game
 * @param {URLSearchParams} query
 * @param {Rules} rules
 */
export async function showSetup(root, game, query, rules) {
  const setup = draftSetup(game, query);
  const { lists } = await call("lists");
  setup.list = lists.find(({ id }) => id === (query.get("list") ?? setup.list))?.id;
  // The address has been acted on. A reload must not undo later edits.
  history.replaceState(null, "", `#/new/${setup.game}`);
  const problem = errorLine();

  /** @param {object} changes */
  function change(changes) {
    Object.assign(setup.options, changes);
    keepDraft(setup);
  }

  const start = () => attempt(problem, () => startGame(withLanguage(setup)));
  const { content, draw } = rules(setup, change, source(setup, lists));
  const seats = seatPicker(setup, { min: 1, max: game.mostSeats ?? 6, onChange: draw });
  draw();
  const panels = [panel(t("Who is playing"), seats), panel(t("The words"), content)];
  page(
    root,
    { title: game.title, wide: true },
    // On a phone, somebody alone should not have to scroll past the rivals to choose a game.
    columns("22rem", setup.seats.length === 1 ? panels.toReversed() : panels),
    h("div", { class: "page-action" }, problem, button(t("Start"), start, { kind: "primary large" })),
  );
}

/**
 * @param {Setup} setup
 * @param {SavedList[]} lists
 */
function source(setup, lists) {
  const choices = [
    { value: /** @type {string | undefined} */ (undefined), label: t("Built-in words") },
    ...lists.map(({ id, name, size }) => ({ value: id, label: t("{list} ({size})", { list: name, size }) })),
  ];
  const language = h("div", { hidden: Boolean(setup.list) }, languageField(wordsLanguage()));
  const picker = select(choices, setup.list, (list) => {
    keepDraft(Object.assign(setup, { list }));
    language.hidden = Boolean(list);
  });
  return [
    field(t("List"), picker),
    language,
    buttonRow(
      button(t("Add a list"), `#/lists/new?from=${setup.game}`, { icon: "plus" }),
      lists.length > 0 && button(t("Your lists"), "#/lists"),
    ),
  ];
}
