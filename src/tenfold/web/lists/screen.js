// The shelf of a player's own word lists.

import { crate } from "../art/scenery.js";
import { call, online } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { page } from "../ui/page.js";
import { plural } from "../ui/text.js";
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
  const label = findDraft("new") ? "Finish your new list" : "New list";
  page(
    root,
    { title: "Your word lists" },
    h("ul", { class: "list-shelf stack" }, lists.map(shelved)),
    h("div", { class: "page-action" }, button(label, "#/lists/new", { kind: "primary large", icon: "plus" })),
  );
}

/** @param {Kept} list */
function shelved(list) {
  const { id, name, size } = list;
  /** @param {string} action */
  const about = (action) => ({ "aria-label": `${action} ${name}` });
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
        plural(size, "word"),
        " ",
        findDraft(id) && h("span", { class: "badge" }, "Unsaved edits"),
      ),
    ),
    h(
      "div",
      { class: "row" },
      button("Edit", `#/lists/${id}`, about("Edit")),
      online && button("Challenge", `#/challenges/new?list=${id}`, about("Challenge others to")),
    ),
    h(
      "div",
      { class: "row fill" },
      WORD_GAMES.map((game) =>
        button(game.title, () => playList(game, list), {
          icon: "play",
          class: "list-play",
          "aria-label": `Play ${game.title} on ${name}`,
        }),
      ),
    ),
  );
}
