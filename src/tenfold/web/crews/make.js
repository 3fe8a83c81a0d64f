import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { anyFlag, flagPainter } from "./flag.js";
import { crewNameBox, needServer, ownNameBox } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export function show(root) {
  needServer();
  const [name, member, flag] = [crewNameBox(), ownNameBox(), anyFlag()];
  async function make() {
    const { id } = await call("make_crew", { name: name.value, member: member.value, flag });
    if (!recall("name", "")) remember("name", member.value.trim());
    go(`#/crew/${id}`, { replace: true });
  }
  const fields = [field(t("The crew’s name"), name), field(t("Your name"), member), flagPainter(flag)];
  page(
    root,
    { title: t("Form a crew") },
    h(
      "p",
      null,
      t("Share one link, once. After that a game is one tap, and every result counts towards the season."),
    ),
    h("div", { class: "panel" }, form(fields, t("Raise the flag"), make)),
  );
}
