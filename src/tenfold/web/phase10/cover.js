// Between turns on a shared device. The next hand is not on the page at all until its owner asks for it.

import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { card } from "./card.js";

const LINES_TOLD = 4;

/**
 * @param {HTMLElement} panel
 * @param {string} name
 * @param {string[]} log
 * @param {() => void} uncover
 */
export function showCover(panel, name, log, uncover) {
  fill(
    panel,
    h(
      "header",
      { class: "p10-finale" },
      h("span", { class: "p10-spread" }, card(null), card(null), card(null)),
      h("h2", null, "Pass to ", h("bdi", null, name)),
    ),
    h(
      "ol",
      { class: "p10-log p10-recap" },
      log.slice(-LINES_TOLD).map((line) => h("li", null, line)),
    ),
    button(`I’m ${name}: show my cards`, uncover, { kind: "primary large", autofocus: true }),
  );
}
