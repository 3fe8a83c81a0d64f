// What is set and due, at the top of a pupil's home screen. offers.js keeps what it shows up to date.

import { recall } from "../state/storage.js";
import { fill, h } from "../ui/dom.js";
import { isToDo, workList } from "./work.js";

/** Work that is longer overdue than this is left to the page of the class. */
const OVERDUE_MS = 14 * 24 * 3600 * 1000;

/** @param {import("../net/types.js").OwnWork} work */
const isCurrent = (work) => isToDo(work) && !(work.due && Date.parse(work.due) < Date.now() - OVERDUE_MS);

/** @param {AbortSignal} signal */
export function homework(signal) {
  const element = h("div", { class: "page stack class-home" });
  let drawn = "";
  function draw() {
    const classes = recall("homework", /** @type {import("../net/types.js").OwnClass[]} */ ([]));
    const key = JSON.stringify([classes, new Date().toDateString()]);
    if (key === drawn) return;
    drawn = key;
    const panels = classes
      .filter(({ work }) => work.some(isCurrent))
      .map((own) =>
        h(
          "section",
          { class: "panel stack", "aria-label": own.name },
          h("h2", null, h("bdi", null, own.pupil), " · ", h("bdi", null, own.name)),
          workList(own, own.work.filter(isCurrent)),
        ),
      );
    element.hidden = !panels.length;
    fill(element, panels);
  }
  addEventListener("tenfold:homework", draw, { signal });
  draw();
  return element;
}
