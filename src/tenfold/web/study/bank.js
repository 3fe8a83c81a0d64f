// Letter tiles: tap them to spell the word, in place of typing it.

import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/** @import { View } from "../peasouper/view.js" */

/** @param {HTMLInputElement} box It holds the spelling, so that a real keyboard works too. */
export function letterBank(box) {
  const element = h("div", { class: "study-bank", role: "group", "aria-label": t("Letter tiles") });
  /** @type {string[]} */
  let letters = [];
  /** @type {HTMLButtonElement[]} */
  let keys = [];
  let word = 0;

  /** The places of the tiles that spell what is in the box. A tile may be several characters. */
  function used() {
    /** @type {number[]} */
    const places = [];
    for (let rest = box.value.toLowerCase(); rest; ) {
      const fitting = [...letters.keys()].filter(
        (at) => !places.includes(at) && rest.startsWith(letters[at]),
      );
      const tapped = order.find((at) => fitting.includes(at));
      const place = tapped ?? fitting.sort((one, other) => letters[other].length - letters[one].length)[0];
      if (place !== undefined) places.push(place);
      rest = rest.slice(letters[place]?.length ?? 1);
    }
    return places;
  }

  /** The tiles as they were tapped, so that of two like ones the right one is spent. @type {number[]} */
  let order = [];

  /** @param {number[]} places */
  function spell(places) {
    order = places;
    box.value = places.map((at) => letters[at]).join("");
    box.dispatchEvent(new Event("input"));
  }

  function mark() {
    const spent = used();
    for (const [place, key] of keys.entries()) key.ariaPressed = String(spent.includes(place));
  }

  /** A tile that is in the word already comes back out. @param {number} place */
  function tap(place) {
    const spent = used();
    spell(spent.includes(place) ? spent.filter((at) => at !== place) : [...spent, place]);
  }

  const back = iconButton("undo", t("Take back a letter"), () => spell(used().slice(0, -1)), { kind: "" });
  box.addEventListener("input", mark);

  return {
    element,

    /** @type {(view: View, hailing: boolean) => void} */
    draw({ study, rtl, word: number }, hailing) {
      letters = study?.bank ?? [];
      element.hidden = hailing || !letters.length;
      // A phone's keyboard would cover the tiles.
      box.inputMode = element.hidden ? "text" : "none";
      if (number !== word) {
        [word, order, element.dir] = [number, [], rtl ? "rtl" : "ltr"];
        keys = letters.map((letter, place) =>
          h("button", { type: "button", onclick: () => tap(place) }, letter),
        );
        fill(element, keys, back);
      }
      mark();
    },
  };
}
