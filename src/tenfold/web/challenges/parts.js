// What several screens about challenges need.

import { h, loadStyles } from "../ui/dom.js";

loadStyles("./challenges.css", import.meta.url);

/** Longer than a player's name, since it may be a pupil's in full. */
export const MAX_ENTRY_NAME = 40;

/** A list of rows whose order matters. @type {(rows: import("../ui/dom.js").Child, label?: string) => HTMLElement} */
export const rankedList = (rows, label) =>
  h("ol", { class: "bare rows chal-list", "aria-label": label }, rows);
