// The two dice, and the choices that they offer.

import { motionPace } from "../state/settings.js";
import { h, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { animate } from "../ui/motion.js";
import { isRisky } from "./windows.js";

/** @import { Opening, View } from "./view.js" */

/** The places of each face's pips, on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const ROLL_MS = 520;
const TUMBLE_MS = 70;

/** @param {number} value */
export function face(value) {
  const pips = PIPS[value].map((place) =>
    svg("circle", {
      cx: 27 + 23 * (place % 3),
      cy: 27 + 23 * Math.floor(place / 3),
      r: value === 1 ? 12 : 9,
    }),
  );
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, pips);
}

export function dice() {
  const pair = [0, 1].map(() => h("span", { class: "eu-die", role: "img" }));

  /**
   * @param {HTMLElement} die
   * @param {number} value
   * @param {boolean} used
   */
  function turn(die, value, used) {
    die.replaceChildren(face(value), h("span", { class: "eu-tick" }, icon("check")));
    die.dataset.used = String(used);
    die.ariaLabel = `Die showing ${value}${used ? ", used" : ""}`;
  }

  return {
    element: h("div", { class: "eu-dice" }, pair),

    /** @param {View} view */
    draw(view) {
      for (const [place, die] of pair.entries()) turn(die, view.dice[place], view.used[place]);
    },

    /** Tumble in. The faces that flash by are for show: the next `draw` has the roll. */
    async roll() {
      if (!motionPace()) return;
      const tumble = () => {
        for (const die of pair) turn(die, 1 + Math.floor(Math.random() * 6), false);
      };
      tumble();
      const timer = setInterval(tumble, TUMBLE_MS);
      const throws = pair.map((die, place) => {
        const side = place ? 1 : -1;
        const path = {
          translate: [`${side * 110}% -45%`, `${side * 45}% 8%`, `${side * 15}% -16%`, "0 0"],
          rotate: [`${side * 400}deg`, "0deg"],
          scale: [1.2, 0.95, 1.05, 1],
        };
        return animate(die, path, ROLL_MS, { easing: "ease-out" });
      });
      await Promise.all(throws);
      clearInterval(timer);
    },
  };
}

/**
 * A large button for each window that the roll can open, which also says why it can.
 * @param {View} view
 * @param {{mine: boolean, marked?: number}} state
 * @param {(window: number) => void} onOpen
 */
export function choices(view, { mine, marked }, onOpen) {
  /** @type {(name: string, text: string | number) => HTMLElement} */
  const part = (name, text) => h("span", { class: name, "aria-hidden": true }, text);
  return view.openings.map((opening) => {
    const { window, cost } = opening;
    const why = reasonFor(opening, view);
    const warning = opening.bankrupts ? ", which would bankrupt you" : "";
    return h(
      "button",
      {
        type: "button",
        class: ["eu-choice", marked === window && "eu-marked", isRisky(opening) && "eu-risky"],
        disabled: !mine,

        onclick: () => onOpen(window),
      },
      h(
        "span",
        { class: "visually-hidden" },
        `Open window ${window} for ${cost || "free"}${warning} (${why})`,
      ),
      part("eu-choice-why", why),
      part("eu-choice-window", window),
      part("eu-choice-cost", cost ? `pay ${cost}${isRisky(opening) ? "!" : ""}` : "free"),
    );
  });
}

/**
 * @param {Opening} opening
 * @param {View} view
 */
function reasonFor({ by, window, then }, view) {
  const [low, high] = view.dice.toSorted();
  const die = then === null ? "other die" : `${window}, then ${then}`;
  return { sum: `${high} + ${low}`, difference: `${high} − ${low}`, double: "double", die }[by];
}
