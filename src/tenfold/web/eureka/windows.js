// The house: its sign with the category, and the ten windows.

import { fill, h } from "../ui/dom.js";
import { animate, shake } from "../ui/motion.js";
import { finished, signed, WINDOWS } from "./view.js";

/** @import { Opening, View } from "./view.js" */

/** How many letters the sign holds at full size, on a phone in the widest font. */
const SIGN_LETTERS = 24;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** How much of a window's width its letters may take. */
const ROOM = 0.8;

/** @param {(window: number) => void} onOpen */
export function house(onOpen) {
  const sign = h("p", { class: "eu-sign", dir: "auto" });
  const windows = WINDOWS.map((number, place) => oneWindow(number, place, () => onOpen(number)));
  const row = h(
    "div",
    { class: "eu-windows", role: "group", "aria-label": "Windows" },
    windows.map(({ element }) => element),
  );
  /** @param {number} number */
  const at = (number) => windows[WINDOWS.indexOf(number)].element;

  return {
    element: h("section", { class: "eu-house", "aria-label": "The word" }, sign, row),

    /**
     * @param {View} view
     * @param {{mine: boolean, marked?: number}} state `marked` is a window to point at.
     */
    draw(view, { mine, marked }) {
      fill(
        sign,
        view.category && h("span", { class: "visually-hidden" }, "Category: "),
        view.category ?? "Eureka",
      );
      sign.classList.toggle("eu-unsigned", !view.category);
      sign.classList.toggle("eu-wordy", (view.category?.length ?? 0) > SIGN_LETTERS);
      // Only letters in sight can tell which way the word reads. Until there is one, the last word's way holds.
      const letter = /\p{L}/u.exec(view.windows.join(""))?.[0];
      if (letter) row.dir = RIGHT_TO_LEFT.test(letter) ? "rtl" : "ltr";
      row.dataset.stage = view.stage;
      row.dataset.result = finished(view)?.result ?? "";
      for (const each of windows) each.draw(view, mine, marked);
    },

    /** @param {number} number */
    refuse: (number) => shake(at(number)),

    /** Each window hops in turn. */
    cheer() {
      for (const [place, { element }] of windows.entries()) {
        animate(element, { translate: ["0 0", "0 -22%", "0 0"] }, 520, { delay: 380 + 45 * place });
      }
    },
  };
}

/**
 * @param {number} number
 * @param {number} place
 * @param {() => void} onclick
 */
function oneWindow(number, place, onclick) {
  const letters = h("span", { class: "eu-letters", dir: "auto", translate: "no" });
  const pane = h("span", { class: "eu-pane" }, letters);
  const tag = h("span", { class: "eu-tag", "aria-hidden": true });
  const name = h("span", { class: "visually-hidden" });
  const element = h(
    "button",
    {
      type: "button",
      class: "eu-window",
      "data-window": number,
      // The choices under the dice are the stops for Tab, and the digits are the short cuts.
      tabindex: -1,
      style: { "--place": String(place) },
      onclick,
    },
    name,
    h("span", { class: "eu-frame", "aria-hidden": true }, pane, h("span", { class: "eu-shutter" }, number)),
    tag,
  );
  /** @type {string | null | undefined} */
  let shown;

  /** @param {string | null} text */
  function glaze(text) {
    shown = text;
    fill(letters, (text ?? "").split(/( )/).map(lettering));
    pane.classList.toggle("eu-blank", text === "");
    // The letters are sized from the window, so the ratio holds when the screen turns.
    const fit = (ROOM * pane.offsetWidth) / letters.offsetWidth;
    letters.style.scale = fit < 1 ? `${fit} ${Math.min(1, fit * 1.45)}` : "";
  }

  /**
   * @param {View} view
   * @param {boolean} mine
   * @param {number} [marked]
   */
  function draw(view, mine, marked) {
    const text = view.windows[place];
    const opening = view.openings.find((each) => each.window === number);
    if (text !== shown) glaze(text);
    const open = view.opened.includes(number) ? "open" : "revealed";
    element.dataset.state = text === null ? (opening ? "offered" : "closed") : open;
    element.classList.toggle("eu-marked", marked === number);
    element.classList.toggle("eu-risky", isRisky(opening));
    name.textContent = `Window ${number}, ${describe(text, opening)}`;
    element.ariaDisabled = String(!(mine && opening));

    tag.textContent = opening ? price(opening) : text === null ? "" : String(number);
  }
  return { element, draw };
}

/**
 * Capitals, except where they would change the spelling, as for ß. A space gets a mark.
 * @param {string} part
 */
function lettering(part) {
  if (part === " ") return h("span", { class: "eu-space" });
  const upper = part.toUpperCase();
  return upper.length === part.length ? upper : part;
}

/** @param {Opening} [opening] */
export function isRisky(opening) {
  return Boolean(opening?.bankrupts || opening?.then_bankrupts);
}

/** @param {Opening} opening */
function price(opening) {
  return opening.cost ? `${signed(-opening.cost)}${isRisky(opening) ? "!" : ""}` : "free";
}

/**
 * @param {string | null} text
 * @param {Opening} [opening]
 */
function describe(text, opening) {
  if (opening) return opening.cost ? `closed, opens for ${opening.cost}` : "closed, opens free";
  if (text === null) return "closed";
  return text.replaceAll(" ", " space ").trim() || "blank";
}
