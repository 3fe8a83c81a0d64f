// The shelf of a player's own word lists.

import { crate } from "../art/scenery.js";
import { call, online } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { bdi, buttonRow, para } from "../ui/parts.js";
import { findDraft } from "./drafts.js";
import { editor } from "./editor.js";
import { playList, WORD_GAMES } from "./play.js";

/** @import { SavedList } from "../net/types.js" */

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
    h("ul", { class: "bare list-shelf stack" }, lists.map(shelved)),
    h("div", { class: "page-action" }, button(label, "#/lists/new", { kind: "primary large", icon: "plus" })),
  );
}

/** @param {SavedList} list */
function shelved(list) {
  const { id, name, size } = list;
  const share = async () => (await import("../study/share.js")).shareList(id);
  /** @type {(label: string, action: import("../ui/controls.js").Action, spoken: string, options?: object) => HTMLElement} */
  const tool = (label, action, spoken, options) =>
    button(label, action, { "aria-label": spoken, ...options });
  const unsaved = findDraft(id) && h("span", { class: "badge" }, t("Unsaved edits"));
  const games = WORD_GAMES.map((game) =>
    tool(game.title, () => playList(game, list), t("Play {game} on {name}", { game: game.title, name }), {
      icon: "play",
      class: "list-play",
    }),
  );
  return h(
    "li",
    { class: "sign" },
    h("span", { class: "list-crate" }, crate()),
    h("div", null, h("h2", null, bdi(name)), para(tn("{n} word", "{n} words", size), " ", unsaved)),
    buttonRow(
      tool(t("Study"), `#/study/${id}`, t("Study {name}", { name }), { kind: "primary" }),
      tool(t("Share"), share, t("Share {name}", { name })),
      tool(t("Edit"), `#/lists/${id}`, t("Edit {name}", { name })),
      online &&
        tool(t("Challenge"), `#/challenges/new?list=${id}`, t("Challenge others to {name}", { name })),
      online && tool(t("Live round"), `#/rounds/new?list=${id}`, t("Live round on {name}", { name })),
    ),
    buttonRow(games),
  );
}
