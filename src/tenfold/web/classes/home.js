// What is set and due, at the top of a pupil's home screen. offers.js keeps what it shows up to date.

import { recall } from "../state/storage.js";
import { changeDetector, fill, h } from "../ui/dom.js";
import { bdi } from "../ui/parts.js";
import { today } from "../ui/text.js";
import { isToDo, workList } from "./work.js";

/** Work that is longer overdue than this is left to the page of the class. */
const OVERDUE_MS = 14 * 24 * 3600 * 1000;

/** @param {import("../net/types.js").OwnWork} work */
const isCurrent = (work) => isToDo(work) && !(work.due && Date.parse(work.due) < Date.now() - OVERDUE_MS);

/** @param {AbortSignal} signal */
export function homework(signal) {
  const element = h("div", { class: "page stack class-home" });
  const changed = changeDetector();
  function draw() {
    const classes = recall("homework", /** @type {import("../net/types.js").OwnClass[]} */ ([]));
    if (!changed(classes, today())) return;
    const panels = classes
      .filter(({ work }) => work.some(isCurrent))
      .map((own) =>
        h(
          "section",
          { class: "panel stack", "aria-label": own.name },
          h("h2", null, bdi(own.pupil), " · ", bdi(own.name)),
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
