// The class list, which the teacher can change at any time.

import { call } from "../net/api.js";
import { button, field, form, iconButton, textBox } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { go, page } from "../ui/page.js";
import { bdi, buttonRow, centredRow, listRow, panel, rowList } from "../ui/parts.js";
import { classNameBox, namesField, spaced } from "./parts.js";

/** @import { Pupil } from "../net/types.js" */

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { params: [id] }) {
  let term = await call("term", { id });
  const rows = rowList([], { "aria-label": t("Pupils"), tabindex: -1 });
  const [name, names] = [classNameBox(term.name), namesField(t("New names"))];

  /** @param {Promise<unknown>} change */
  async function apply(change) {
    await change;
    term = await call("term", { id });
    fill(rows, term.pupils.map(row));
  }

  /** @param {Pupil} pupil */
  function row(pupil) {
    const change = iconButton("edit", t("Change {name}", { name: pupil.name }), () => edit(pupil));
    return listRow(null, bdi(pupil.name), !pupil.joined && t("Not joined"), change);
  }

  /** @param {Pupil} pupil */
  function edit({ id: pupil, name, code }) {
    const box = textBox({ required: true, maxlength: 40, value: name });
    const shown = h("strong", { class: "class-code", dir: "ltr" }, spaced(code));
    const finish = () => {
      close();
      rows.focus({ preventScroll: true });
    };
    const rename = () => apply(call("edit_pupil", { id, pupil, name: box.value })).then(finish);
    async function replace() {
      const detail = t(
        "The old code stops working, and everyone who used it is signed out. The results stay.",
      );
      if (!(await confirmed(t("A new code for {name}?", { name }), detail, t("Replace it"), t("Keep"))))
        return;
      await apply(call("edit_pupil", { id, pupil, new_code: true }));
      shown.textContent = spaced(term.pupils.find((each) => each.id === pupil)?.code ?? "");
    }
    async function remove() {
      const detail = t("Their code stops working, and their results are gone for good.");
      if (await confirmed(t("Remove {name}?", { name }), detail, t("Remove"), t("Keep")))
        await apply(call("remove_pupil", { id, pupil })).then(finish);
    }
    const { close } = sheet(name, [
      h("p", { class: "sign poster", role: "status" }, t("Code"), shown),
      buttonRow(
        button(t("Print this slip"), `#/class/${id}/slips?pupil=${pupil}`),
        button(t("New code"), replace),
      ),
      form(field(t("Name"), box), t("Rename"), rename),
      button(t("Remove from the class"), remove, { kind: "danger", icon: "trash" }),
    ]);
  }

  async function add() {
    const before = term.pupils.length;
    await apply(call("edit_class", { id, names: names.box.value }));
    const added = term.pupils.length - before;
    if (added < 1)
      throw new Error(t("Nobody new was added. To tell two pupils of one name apart, add an initial."));
    names.box.value = "";
    toast(tn("{n} pupil was added.", "{n} pupils were added.", added));
  }

  async function rename() {
    await call("edit_class", { id, name: name.value });
    go(`#/class/${id}`);
  }

  async function erase() {
    const detail = t(
      "Every code stops working, and the term’s results are gone for good. Download the CSV first.",
    );
    if (!(await confirmed(t("Delete {title}?", { title: term.name }), detail, t("Delete"), t("Keep"))))
      return;
    await call("remove_class", { id });
    go("#/classes", { replace: true });
  }

  fill(rows, term.pupils.map(row));
  page(
    root,
    { title: t("Class list"), back: `#/class/${id}` },
    panel(term.name, rows, form(names.element, t("Add to the class"), add)),
    panel(null, form(field(t("Name of the class"), name), t("Rename the class"), rename)),
    centredRow(button(t("Delete the class"), erase, { kind: "danger", icon: "trash" })),
  );
}
