// Every list that the player can study, with what is due first.

import { button } from "../ui/controls.js";
import { t, tc } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { buttonRow, para, region } from "../ui/parts.js";
import { progress } from "./progress.js";
import { loadDecks, startSitting } from "./start.js";

/** @import { DeckCard } from "../net/types.js" */

/** @type {import("../main.js").Screen["show"]} */
export async function show(root) {
  const { decks } = await loadDecks();
  const about = t(
    "Paste any list of words, with their meanings if you like. Tenfold asks you a few at a time, and brings each back just before you would forget it.",
  );
  page(
    root,
    { title: t("Study") },
    decks.length ? decks.map(card) : para(about),
    button(t("Add a list"), "#/lists/new?from=study", {
      icon: "plus",
      kind: decks.length ? "" : "primary large",
    }),
  );
}

/** @type {(deck: DeckCard, place: number, decks: DeckCard[]) => HTMLElement} */
function card(deck, _, decks) {
  const { id, backwards, due } = deck;
  const name = deck.title || t("Words from a friend");
  const title = backwards ? t("{list}, backwards", { list: name }) : name;
  const bothWays = decks.some((other) => other.id === id && other.backwards);
  const ask = backwards ? "clue" : bothWays ? "word" : undefined;
  const review = () => startSitting({ deck: id, only_due: true, ask });
  return region(
    title,
    progress(deck),
    buttonRow(
      due > 0 && button(tc("go over words again", "Review"), review, { kind: "primary", icon: "play" }),
      button(t("Study"), `#/study/${id}${backwards ? "?backwards" : ""}`, { kind: due ? "" : "primary" }),
    ),
  );
}
