// The shelf of a player's own word lists.

import { crate } from "../art/scenery.js";
import { call, online } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { findDraft } from "./drafts.js";
import { editor } from "./editor.js";
import { playList, WORD_GAMES } from "./play.js";

/** @import { Kept } from "./drafts.js" */

loadStyles("./lists.css", import.meta.url);

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id], query, signal }) {
  const { lists } = await call("lists");
  if (id || !lists.length) {
    const saved = id && id !== "new" ? await call("show_list", { id }) : undefined;
    return editor(root, { lists, saved, from: query.get("from") ?? "", signal });
  }
  const label = findDraft("new") ? t("Finish your new list") : t("New list");
  page(
    root,
    { title: t("Your word lists") },
    h("ul", { class: "list-shelf stack" }, lists.map(shelved)),
    h("div", { class: "page-action" }, button(label, "#/lists/new", { kind: "primary large", icon: "plus" })),
  );
}

/** @param {Kept} list */
function shelved(list) {
  const { id, name, size } = list;
  return h(
    "li",
    { class: "sign" },
    h("span", { class: "list-crate" }, crate()),
    h(
      "div",
      null,
      h("h2", null, h("bdi", null, name)),
      h(
        "p",
        null,
        tn("{n} word", "{n} words", size),
        " ",
        findDraft(id) && h("span", { class: "badge" }, t("Unsaved edits")),
      ),
    ),
    h(
      "div",
      { class: "row" },
      button(t("Study"), `#/study/${id}`, { kind: "primary", "aria-label": t("Study {name}", { name }) }),
      button(t("Share"), async () => (await import("../study/share.js")).shareList(id), {
        "aria-label": t("Share {name}", { name }),
      }),
      button(t("Edit"), `#/lists/${id}`, { "aria-label": t("Edit {name}", { name }) }),
      online &&
        button(t("Challenge"), `#/challenges/new?list=${id}`, {
          "aria-label": t("Challenge others to {name}", { name }),
        }),
      online &&
        button(t("Live round"), `#/rounds/new?list=${id}`, {
          "aria-label": t("Live round on {name}", { name }),
        }),
    ),
    h(
      "div",
      { class: "row fill" },
      WORD_GAMES.map((game) =>
        button(game.title, () => playList(game, list), {
          icon: "play",
          class: "list-play",
          "aria-label": t("Play {game} on {name}", { game: game.title, name }),
        }),
      ),
    ),
  );
}
