import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { field, form, nameBox } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { panel, para } from "../ui/parts.js";
import { anyFlag, flagPainter } from "./flag.js";
import { crewNameBox } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export function show(root) {
  const [name, member, flag] = [crewNameBox(), nameBox(), anyFlag()];
  async function make() {
    const { id } = await call("make_crew", { name: name.value, member: member.value, flag });
    if (!recall("name", "")) remember("name", member.value.trim());
    go(`#/crew/${id}`, { replace: true });
  }
  const fields = [field(t("The crew’s name"), name), field(t("Your name"), member), flagPainter(flag)];
  page(
    root,
    { title: t("Form a crew") },
    para(
      t("Share one link, once. After that a game is one tap, and every result counts towards the season."),
    ),
    panel(null, form(fields, t("Raise the flag"), make)),
  );
}
