// What is set to a pupil, with a button for each piece.

import { call } from "../net/api.js";
import { button, field, form, textBox } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { go } from "../ui/page.js";
import { bdi, listRow, meter, para, rowList } from "../ui/parts.js";
import { dotted, today } from "../ui/text.js";
import { deadline, kindOf } from "./parts.js";

/** @import { OwnClass, OwnWork } from "../net/types.js" */

/** @param {OwnWork} work */
export const isToDo = ({ closed, status }) => !closed && status !== "done";

/** What is to do comes first, the soonest due at the top. @type {(own: OwnClass, work: OwnWork[]) => HTMLElement} */
export function workList(own, work) {
  const toDo = work.filter(isToDo).sort((one, other) => (one.due ?? "9").localeCompare(other.due ?? "9"));
  const rows = [...toDo, ...work.filter((each) => !isToDo(each))].map((each) => row(own, each));
  return rowList(rows, { class: "class-work" });
}

/** @type {(own: OwnClass, work: OwnWork) => HTMLElement} */
function row(own, work) {
  const { title, test, known, size, status, closed, due } = work;
  const isSat = test && status === "done";
  const standing = isSat
    ? t("You got {known} of {size}", { known, size })
    : status === "new" || test
      ? tn("{n} word", "{n} words", size)
      : t("You know {known} of {size}", { known, size });
  const when = status !== "done" && deadline(work);
  const isUrgent = isToDo(work) && due !== null && due <= today();
  /** @param {string} [code] */
  const start = async (code) =>
    go(`#/game/${(await call("sit_down", { id: own.id, work: work.id, code })).id}`);
  const label = status === "playing" ? t("Carry on") : test ? t("Start") : t("Practise");
  const action = () => (test && status === "new" ? askCode(work, start) : start());
  const notes = [
    dotted(kindOf(work), standing),
    when && [h("br"), h("span", { class: isUrgent && "badge" }, when)],
    status !== "new" && meter(known / size),
  ];
  return listRow(
    null,
    bdi(title),
    notes,
    !(closed || isSat) &&
      button(label, action, { kind: isToDo(work) ? "primary" : "", "aria-label": `${label}: ${title}` }),
  );
}

/** @type {(work: OwnWork, start: (code: string) => Promise<void>) => void} */
function askCode({ title }, start) {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false", dir: "ltr" };
  const box = textBox({ class: "class-code", required: true, ...typing });
  sheet(title, [
    para(t("This is a test. You have one try at each word, and no dice. There is no clock.")),
    form(
      field(t("Your code"), box, t("It is on your slip, so only you can start your test.")),
      t("Start the test"),
      () => start(box.value),
    ),
  ]);
  box.focus();
}
