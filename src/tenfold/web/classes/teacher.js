// The teacher's page: what is set, and who knows what.

import { call } from "../net/api.js";
import { button, field, form, iconButton, select, textBox } from "../ui/controls.js";
import { confirmed, sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { follow } from "../ui/follow.js";
import { t, tn } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { bdi, buttonRow, centredRow, listRow, panel, rowList, stack } from "../ui/parts.js";
import { csvButton } from "../ui/share.js";
import { dotted } from "../ui/text.js";
import { grid, legend } from "./grid.js";
import { deadline, kindOf } from "./parts.js";

/** @import { MarkedWork, Term } from "../net/types.js" */

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 4;

/** @type {(root: HTMLElement, id: string, signal: AbortSignal) => Promise<void>} */
export async function showTerm(root, id, signal) {
  const ask = () => call("term", { id });
  const first = await ask();
  const [advice, rows, chooser] = [h("p"), stack(), h("div")];
  const named = { role: "region", "aria-label": t("Pupils and words") };
  const table = h("div", { class: "class-grid", tabindex: 0, ...named });
  const csv = csvButton(() => call("class_csv", { id }));
  const marks = panel(
    t("Who knows what"),
    h("div", { class: "row class-tools" }, chooser, csv),
    table,
    legend(),
  );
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
        ? rowList(shown.map((each) => row(each, pupils.length)))
        : h("p", { class: "muted" }, t("Nothing is set yet.")),
      shown.length < work.length && button(t("Show more"), showAll, { kind: "quiet small", icon: "down" }),
    );
    if (!work.some((each) => each.id === chosen)) chosen = "";
    const chosenWork = () => work.filter((each) => !chosen || each.id === chosen);
    const drawGrid = () => fill(table, grid(pupils, chosenWork()));
    const choices = work.map((each) => ({ value: each.id, label: `${each.title} · ${kindOf(each)}` }));
    const choose = (/** @type {string} */ value) => {
      chosen = value;
      drawGrid();
    };
    const all = { value: "", label: t("The whole term") };
    if (!chooser.contains(document.activeElement))
      fill(chooser, select([all, ...choices], chosen, choose, { "aria-label": t("Show") }));
    marks.hidden = !(work.length && pupils.length);
    drawGrid();
  }

  /** @type {(work: MarkedWork, pupils: number) => HTMLElement} */
  function row(work, pupils) {
    const begun = t("{begun} of {pupils} have started", { begun: Object.keys(work.efforts).length, pupils });
    return listRow(
      null,
      bdi(work.title),
      dotted(kindOf(work), tn("{n} word", "{n} words", work.size), deadline(work), begun),
      work.test && button(t("Results"), `#/c/${work.id}`, { kind: "small" }),
      iconButton("edit", t("Change {title}", { title: work.title }), () => edit(work)),
    );
  }

  /** @param {MarkedWork} work */
  function edit(work) {
    const title = textBox({ required: true, maxlength: 60, value: work.title });
    const due = textBox({ type: "date", required: work.due !== null, value: work.due });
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
      if (await confirmed(t("Close {title}?", { title: work.title }), detail, t("Close it"), t("Not yet")))
        await apply(call("close_challenge", { id: work.id }));
    }
    async function erase() {
      const detail = t("Its results are gone for good. Your word list stays.");
      if (await confirmed(t("Delete {title}?", { title: work.title }), detail, t("Delete"), t("Keep")))
        await apply(call("remove_challenge", { id: work.id }));
    }
    const { close } = sheet(work.title, [
      form([field(t("Title"), title), field(t("Due date"), due)], t("Save"), save),
      centredRow(
        !work.closed && button(t("Try it yourself"), `#/c/${work.id}?play`),
        button(t("Live round"), `#/rounds/new?list=${work.list}`),
        !work.closed && button(t("Close it"), shut),
        button(t("Delete"), erase, { kind: "danger", icon: "trash" }),
      ),
    ]);
  }

  const live = follow(first, ask, draw, { ms: REFRESH_MS, signal });
  page(
    root,
    { title: first.name, back: "#/classes", wide: true },
    live.trouble,
    h(
      "div",
      { class: "class-top" },
      panel(
        t("Set to the class"),
        rows,
        buttonRow(
          button(t("Set a list"), `#/classes/set?class=${id}`, { kind: "primary", icon: "plus" }),
          button(t("Live round"), "#/rounds/new", { icon: "play" }),
        ),
      ),
      panel(
        t("Pupils"),
        advice,
        buttonRow(
          button(t("Class list"), `#/class/${id}/list`, { icon: "people" }),
          first.pupils.length > 0 && button(t("Print slips"), `#/class/${id}/slips`, { icon: "cards" }),
        ),
      ),
    ),
    marks,
  );
}
