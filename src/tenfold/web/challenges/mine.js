// The challenges that this device has made.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { aside, bdi, caption, itemList, panel, para } from "../ui/parts.js";
import { ago, dotted } from "../ui/text.js";

loadStyles("./challenges.css", import.meta.url);

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { games }) {
  const { challenges } = await call("challenges");
  const items = challenges.map(({ id, title, game, about, players, closed, created }) => [
    h("a", { href: `#/c/${id}` }, caption(bdi(title), dotted(games[game].title, about, ago(created)))),
    h("span", null, tn("{n} player", "{n} players", players)),
    closed && h("span", { class: "badge" }, t("Closed")),
  ]);
  const profile = h("a", { href: "#/profile" }, t("your profile"));
  const none = t(
    "You have made none yet. Make one from a word list, or from the end of a game that you played alone.",
  );
  page(
    root,
    { title: t("Your challenges") },
    panel(null, items.length ? itemList("ul", { class: "bare rows chal-list" }, items) : para(none)),
    aside(withNodes(t("To see them on another device too, add it to {profile}."), { profile })),
    h(
      "div",
      { class: "page-action" },
      button(t("Make a challenge"), "#/challenges/new", { kind: "primary large" }),
    ),
  );
}
