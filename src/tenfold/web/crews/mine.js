import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { poster } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root) {
  const { crews } = await call("crews");
  if (!crews.length) return go("#/crews/new", { replace: true });
  const boards = crews.map((card) => h("a", { class: "crew-door", href: `#/crew/${card.id}` }, poster(card)));
  page(root, { title: t("Your crews") }, boards, button(t("Form a crew"), "#/crews/new", { icon: "plus" }));
}
