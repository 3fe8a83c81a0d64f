// What is set and due, at the top of a pupil's home screen. offers.js keeps what it shows up to date.

import { recall } from "../state/storage.js";
import { fill, h } from "../ui/dom.js";
import { isToDo, workList } from "./work.js";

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
      .filter(({ work }) => work.some(isToDo))
      .map((own) =>
        h(
          "section",
          { class: "panel", "aria-label": own.name },
          h("h2", { dir: "auto" }, own.name),
          workList(own, own.work.filter(isToDo)),
        ),
      );
    element.hidden = !panels.length;
    fill(element, panels);
  }
  addEventListener("tenfold:homework", draw, { signal });
  draw();
  return element;
}
