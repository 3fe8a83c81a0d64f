// A crew's lasting link, or a keeper's link that lets one member back in.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { field, form, nameBox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { aside, panel, para } from "../ui/parts.js";
import { isolated } from "../ui/text.js";
import { poster } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id, token] }) {
  const { aboard, member, returning, ...card } = await call("crew_invitation", { id, token });
  const enter = () => go(`#/crew/${id}`, { replace: true });
  if (aboard && !returning) return enter();
  const box = nameBox();
  async function join() {
    const name = returning ?? box.value.trim();
    await call("join_crew", { id, token, name });
    if (!recall("name", "")) remember("name", name);
    enter();
  }
  const recover = h("a", { href: "#/profile/open" }, t("Use your recovery phrase"));
  const names = { name: isolated(returning ?? ""), member: isolated(member ?? "") };
  const welcome = member
    ? t(
        "This link is for {name}, and you are in the crew as {member}. Go on only if both are you: the two become one member.",
        names,
      )
    : t("Welcome back, {name}. Your standings and your seats are as you left them.", names);
  // Translators: {link} reads "Use your recovery phrase".
  const elsewhere = t("In this crew already, on another device? {link}, or ask a keeper to let you back in.");
  const way = returning
    ? form(para(welcome), member ? t("Both are me") : t("Come back aboard"), join)
    : [
        form(field(t("Your name"), box), t("Come aboard"), join),
        aside(withNodes(elsewhere, { link: recover })),
      ];
  page(root, { title: t("Join a crew") }, poster(card), panel(null, way));
  box.focus();
}
