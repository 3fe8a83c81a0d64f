// The challenges that this device has made.

import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn, withNodes } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { ago } from "../ui/text.js";
import { needServer } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { games }) {
  needServer();
  const { challenges } = await call("challenges");
  const items = challenges.map(({ id, title, game, about, players, closed, created }) =>
    h(
      "li",
      null,
      h(
        "a",
        { href: `#/c/${id}` },
        h("strong", null, h("bdi", null, title)),
        h("span", { class: "field-note" }, [games[game].title, about, ago(created)].join(" · ")),
      ),
      h("span", null, tn("{n} player", "{n} players", players)),
      closed && h("span", { class: "badge" }, t("Closed")),
    ),
  );
  const none = t(
    "You have made none yet. Make one from a word list, or from the end of a game that you played alone.",
  );
  page(
    root,
    { title: t("Your challenges") },
    h("div", { class: "panel" }, items.length ? h("ul", { class: "chal-list" }, items) : h("p", null, none)),
    h(
      "p",
      { class: "small muted" },
      withNodes(t("To see them on another device too, add it to {profile}."), {
        profile: h("a", { href: "#/profile" }, t("your profile")),
      }),
    ),
    h(
      "div",
      { class: "page-action" },
      button(t("Make a challenge"), "#/challenges/new", { kind: "primary large" }),
    ),
  );
}
