// The teacher's page: what is set, and who knows what.

import { follow } from "../challenges/follow.js";
import { call } from "../net/api.js";
import { button, field, form, iconButton, select } from "../ui/controls.js";
import { confirm, sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { download } from "../ui/share.js";
import { grid, legend } from "./grid.js";
import { deadline, kindOf } from "./parts.js";

/** @import { MarkedWork, Term } from "../net/types.js" */

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 4;

/** @type {(root: HTMLElement, id: string, signal: AbortSignal) => Promise<void>} */
export async function showTerm(root, id, signal) {
  const ask = () => call("term", { id });
  const first = await ask();
  const [advice, rows, chooser] = [h("p"), h("div", { class: "stack" }), h("div")];
  const table = h("div", {
    class: "class-grid",
    tabindex: 0,
    role: "region",
    "aria-label": t("Pupils and words"),
  });
  const marks = h("section", { class: "panel stack" });
  let [chosen, showsAll] = ["", false];

  /** @param {Term} term */
  function draw(term) {
    const { pupils, work } = term;
    const joined = pupils.filter((pupil) => pupil.joined).length;
    advice.textContent = !pupils.length
      ? t("Add your pupils to the class list, and then print their slips.")
      : joined
        ? tn("{joined} of {n} pupil has joined.", "{joined} of {n} pupils have joined.", pupils.length, {
            joined,
          })
        : t("Print the slips and hand them out. Each has the code with which one pupil joins.");
    const showAll = () => {
      showsAll = true;
      draw(term);
    };
    const shown = showsAll ? work : work.slice(0, SHOWN_AT_FIRST);
    fill(
      rows,
      work.length
        ? h(
            "ul",
            { class: "class-rows" },
            shown.map((each) => row(each, pupils.length)),
          )
        : h("p", { class: "muted" }, t("Nothing is set yet.")),
      shown.length < work.length && button(t("Show more"), showAll, { kind: "quiet small", icon: "down" }),
    );
    if (!work.some((each) => each.id === chosen)) chosen = "";
    const drawGrid = () =>
      fill(
        table,
        grid(
          pupils,
          work.filter((each) => !chosen || each.id === chosen),
        ),
      );
    const choices = work.map((each) => ({ value: each.id, label: `${each.title} · ${kindOf(each)}` }));
    const choose = (/** @type {string} */ value) => {
      chosen = value;
      drawGrid();
    };
    if (!chooser.contains(document.activeElement))
      fill(
        chooser,
        select([{ value: "", label: t("The whole term") }, ...choices], chosen, choose, {
          "aria-label": t("Show"),
        }),
      );
    marks.hidden = !(work.length && pupils.length);
    drawGrid();
  }

  /** @type {(work: MarkedWork, pupils: number) => HTMLElement} */
  function row(work, pupils) {
    const begun = t("{begun} of {pupils} have started", { begun: Object.keys(work.efforts).length, pupils });
    const notes = [kindOf(work), tn("{n} word", "{n} words", work.size), deadline(work), begun];
    return h(
      "li",
      null,
      h(
        "div",
        null,
        h("strong", { dir: "auto" }, work.title),
        h("span", { class: "field-note" }, notes.filter(Boolean).join(" · ")),
      ),
      work.test && button(t("Results"), `#/c/${work.id}`, { kind: "small" }),
      iconButton("edit", t("Change {title}", { title: work.title }), () => edit(work)),
    );
  }

  /** @param {MarkedWork} work */
  function edit(work) {
    const title = h("input", {
      class: "input",
      required: true,
      maxlength: 60,
      dir: "auto",
      value: work.title,
    });
    const due = h("input", { class: "input", type: "date", required: work.due !== null, value: work.due });
    /** @param {Promise<unknown>} change */
    async function apply(change) {
      await change;
      close();
      live.take(await ask());
    }
    const save = () =>
      apply(call("edit_work", { id, work: work.id, title: title.value, due: due.value || undefined }));
    async function shut() {
      const detail = t(
        "Nobody else can start, and the results stay as they are now. It can’t be opened again.",
      );
      if (
        await confirm(t("Close {title}?", { title: work.title }), {
          detail,
          yes: t("Close it"),
          no: t("Not yet"),
        })
      )
        await apply(call("close_challenge", { id: work.id }));
    }
    async function erase() {
      const detail = t("Its results are gone for good. Your word list stays.");
      if (
        await confirm(t("Delete {title}?", { title: work.title }), {
          detail,
          yes: t("Delete"),
          no: t("Keep"),
        })
      )
        await apply(call("remove_challenge", { id: work.id }));
    }
    const { close } = sheet(work.title, [
      form([field(t("Title"), title), field(t("Due date"), due)], t("Save"), save),
      h(
        "div",
        { class: "row class-manage" },
        !work.closed && button(t("Try it yourself"), `#/c/${work.id}?play`),
        button(t("Live round"), `#/rounds/new?list=${work.list}`),
        !work.closed && button(t("Close it"), shut),
        button(t("Delete"), erase, { kind: "danger", icon: "trash" }),
      ),
    ]);
  }

  async function save() {
    const { filename, text } = await call("class_csv", { id });
    download(filename, text, "text/csv");
  }

  const live = follow(first, ask, draw, { ms: REFRESH_MS, signal });
  fill(
    marks,
    h("h2", null, t("Who knows what")),
    h("div", { class: "class-tools" }, chooser, button(t("Download CSV"), save, { icon: "download" })),
    table,
    legend(),
  );
  page(
    root,
    { title: first.name, back: "#/classes", wide: true },
    live.trouble,
    h(
      "div",
      { class: "class-top" },
      h(
        "section",
        { class: "panel stack" },
        h("h2", null, t("Set to the class")),
        rows,
        h(
          "div",
          { class: "row fill" },
          button(t("Set a list"), `#/classes/set?class=${id}`, { kind: "primary", icon: "plus" }),
          button(t("Live round"), "#/rounds/new", { icon: "play" }),
        ),
      ),
      h(
        "section",
        { class: "panel stack" },
        h("h2", null, t("Pupils")),
        advice,
        h(
          "div",
          { class: "row fill" },
          button(t("Class list"), `#/class/${id}/list`, { icon: "people" }),
          first.pupils.length > 0 && button(t("Print slips"), `#/class/${id}/slips`, { icon: "cards" }),
        ),
      ),
    ),
    marks,
  );
}
