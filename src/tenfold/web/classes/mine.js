// The classes that the player teaches or is in, and starting another.

import { once } from "../challenges/parts.js";
import { call } from "../net/api.js";
import { button, field, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { go, page } from "../ui/page.js";
import { classNameBox, namesField, needServer } from "./parts.js";

/** @type {import("../main.js").Screen["show"]} */
export async function show(root) {
  needServer();
  const { classes } = await call("classes");
  const [name, names, visit] = [classNameBox(""), namesField(t("Pupils")), once()];
  async function make() {
    const { id } = await call("make_class", { name: name.value, names: names.box.value, once: visit });
    go(`#/class/${id}`, { replace: true });
  }
  const links = classes.map(({ id, name }) =>
    button(h("bdi", null, name), `#/class/${id}`, { kind: "large", icon: "people" }),
  );
  page(
    root,
    { title: t("Classes") },
    links.length > 0 && h("nav", { class: "stack", "aria-label": t("Your classes") }, links),
    h(
      "section",
      { class: "panel stack" },
      h("h2", null, t("A new class")),
      h(
        "p",
        null,
        t("Each pupil gets a code on a slip, which lasts all year. You can change the list at any time."),
      ),
      form([field(t("Name of the class"), name), names.element], t("Make the class"), make),
    ),
  );
}
