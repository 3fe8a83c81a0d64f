// The classes that the player teaches or is in, and starting another.

import { call } from "../net/api.js";
import { button, field, form, formId } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { bdi, panel, para } from "../ui/parts.js";
import { classNameBox, namesField } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root) {
  const { classes } = await call("classes");
  const [name, names, once] = [classNameBox(""), namesField(t("Pupils")), formId()];
  async function make() {
    const { id } = await call("make_class", { name: name.value, names: names.box.value, once });
    go(`#/class/${id}`, { replace: true });
  }
  const links = classes.map(({ id, name }) =>
    button(bdi(name), `#/class/${id}`, { kind: "large", icon: "people" }),
  );
  page(
    root,
    { title: t("Classes") },
    links.length > 0 && h("nav", { class: "stack", "aria-label": t("Your classes") }, links),
    panel(
      t("A new class"),
      para(t("Each pupil gets a code on a slip, which lasts all year. You can change the list at any time.")),
      form([field(t("Name of the class"), name), names.element], t("Make the class"), make),
    ),
  );
}
