// The ten portholes, which are the controls.

import { fill, h, loadStyles } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";
import { unseen } from "../ui/parts.js";
import { graphemes } from "../ui/text.js";
import { WINDOWS } from "./view.js";

/** @import { Opening, View } from "./view.js" */

loadStyles("./portholes.css", import.meta.url);

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * A brass ring, with a shutter over its glass.
 * @param {number} number
 * @param {string | null} [pane] What it shows. Null leaves it closed.
 */
export function porthole(number, pane = null) {
  const letters = h("span", { class: "eu-letters" });
  const glass = h("span", { class: "eu-glass" }, letters, h("span", { class: "eu-shutter" }, number));
  const element = h("span", { class: "eu-ring", "aria-hidden": true }, glass);
  /** @param {string | null} pane */
  function show(pane) {
    element.dataset.shows = pane === null ? "shutter" : pane ? "letters" : "blank";
    const parts = graphemes(pane ?? "");
    letters.dataset.count = String(parts.length);
    fill(
      letters,
      parts.map((part) => (part === " " ? h("span", { class: "eu-space" }) : part)),
    );
  }
  show(pane);
  return { element, show };
}

/** @param {(number: number) => void} onTap */
export function portholes(onTap) {
  const all = WINDOWS.map((number) => {
    const ring = porthole(number);
    const price = h("span", { class: "eu-price", "aria-hidden": true });
    const props = { type: "button", class: "eu-window", "data-window": number, onclick: () => onTap(number) };
    const name = unseen();
    return { ring, price, name, button: h("button", props, ring.element, price, name) };
  });
  const buttons = all.map(({ button }) => button);
  const element = h("div", { class: "eu-windows", role: "group", "aria-label": t("Windows") }, buttons);

  return {
    element,

    /** @param {number} number */
    ring: (number) => all[WINDOWS.indexOf(number)].ring.element,

    /**
     * @param {View} view
     * @param {boolean} mine Whether this device may open them.
     * @param {number} [marked] The place of one to point at.
     */
    draw(view, mine, marked) {
      element.dir = RIGHT_TO_LEFT.test(view.windows.join("")) ? "rtl" : "ltr";
      element.dataset.result = (view.to_move === null && view.last?.result) || "";
      for (const [place, { ring, price, name, button }] of all.entries()) {
        const [number, pane] = [WINDOWS[place], view.windows[place]];
        const opening = view.openings.find(({ window }) => window === number);
        const usable = mine && Boolean(opening);
        ring.show(pane);
        price.textContent = opening ? tag(opening) : "";
        name.textContent = label(number, pane, opening);
        button.ariaDisabled = String(!usable);
        button.tabIndex = usable ? 0 : -1;
        Object.assign(button.dataset, {
          offer: opening ? (opening.bankrupts ? "ruin" : "open") : "",
          bought: view.opened.includes(number),
          marked: place === marked,
        });
      }
    },
  };
}

/** @param {Opening} opening */
function tag({ cost, bankrupts }) {
  if (!cost) return tc("a price tag", "free");
  return bankrupts ? `−${cost}!` : `−${cost}`;
}

/** @type {(number: number, pane: string | null, opening?: Opening) => string} */
function label(number, pane, opening) {
  if (pane !== null) return t("Window {number}: {letters}", { number, letters: spelt(pane) });
  if (!opening) return t("Window {number}: closed", { number });
  const { cost, bankrupts } = opening;
  if (bankrupts) return t("Open window {number} for {cost}, and go bankrupt", { number, cost });
  return cost
    ? t("Open window {number} for {cost}", { number, cost })
    : t("Open window {number} for free", { number });
}

/** @param {string} pane */
function spelt(pane) {
  const parts = graphemes(pane).map((part) => (part === " " ? tc("a window", "space") : part.toUpperCase()));
  return parts.join(" ") || tc("a window", "blank");
}

/**
 * The word so far, for a screen reader.
 * @param {View} view
 */
export function reading({ windows }) {
  const panes = windows.map((pane) => (pane === null ? tc("a window", "closed") : spelt(pane)));
  return t("The windows: {panes}.", { panes: panes.join(", ") });
}
