// Ten Locks' scoreboard: a flight of locks up a hillside. Each boat waits below the gate of its phase.

import { boatColour } from "../art/boats.js";
import { gateCargo, hillside, sight, summitFlag, tug } from "../art/locks.js";
import { boatOptions } from "../cards/canal.js";
import { portrait, redraw, scenery } from "../cards/parts.js";
import { h, loadStyles } from "../ui/dom.js";
import { animate } from "../ui/motion.js";

loadStyles("./flight.css", import.meta.url);

/** What stands on the hill, and where: hundredths of the width and of the height. */
const BEHIND = /** @type {const} */ ([
  ["poplar", 5, 27],
  ["tree", 17, 36],
  ["blossom", 31, 39],
  ["cottage", 46, 44],
  ["poplar", 52, 48],
  ["tree", 66, 58],
]);
const IN_FRONT = /** @type {const} */ ([
  ["sheep", 72, 3],
  ["sheep", 80, 7],
  ["blossom", 89, 2],
  ["tree", 96, 4],
]);

/** @param {typeof BEHIND | typeof IN_FRONT} sights */
const stand = (sights) =>
  sights.map(([name, x, y]) =>
    h("span", { class: "tl-sight", style: { "--x": `${x}%`, "--y": `${y}%` } }, sight(name)),
  );

/** @type {(element: HTMLElement, counts: Record<string, number>) => void} */
function setCounts(element, counts) {
  for (const [name, count] of Object.entries(counts)) element.style.setProperty(`--${name}`, String(count));
}

/**
 * @param {number} count How many boats there are.
 * @returns {import("../cards/types.js").Course}
 */
export function flight(count) {
  const stairs = h("span", { class: "tl-stairs" });
  const meadow = h("span", { class: "tl-meadow" }, stand(IN_FRONT));
  const boats = Array.from({ length: count }, (_, seat) =>
    h("span", { class: "tl-boat", "data-seat": seat }),
  );
  const element = scenery(
    "tl-flight",
    h("span", { class: "tl-hill" }, hillside(), stand(BEHIND)),
    h("span", { class: "tl-works" }, stairs, boats),
    meadow,
  );
  /** @type {number[]} */
  let before = [];
  return {
    element,
    draw(state) {
      const { locks = [], players } = state.position;
      const levels = players.map(({ mile }) => mile);
      setCounts(element, { locks: locks.length, boats: count });
      // A flight of one or two locks is too low to leave room for the meadow under it.
      meadow.hidden = locks.length < 3;
      redraw(stairs, locks, () => [...locks, null].map(lock));
      for (const [level, step] of /** @type {HTMLElement[]} */ ([...stairs.children]).entries()) {
        const moored = levels.filter((each) => each === level).length;
        setCounts(step, { level, moored, full: Number(moored > 0) });
        step.toggleAttribute("data-mine", levels[state.seat] === level);
        const passed = before.some((was, seat) => was === level && levels[seat] > level);
        const gate = step.querySelector(".tl-gate");
        if (passed && gate)
          animate(gate, { scale: ["1 1", "0.2 1", "0.2 1", "1 1"] }, 1500, { easing: "ease" });
      }
      // Boats in one lock lie in line, so that none hides another.
      const line = [...levels.keys()].sort((a, b) => levels[a] - levels[b] || b - a);
      for (const [seat, boat] of boats.entries()) {
        setCounts(boat, { level: levels[seat], behind: line.indexOf(seat) });
        boat.style.setProperty("--paint", boatColour(boatOptions(state, seat)));
        redraw(boat, state.frame.seats[seat].name, () => [portrait(state, seat), tug()]);
      }
      before = levels;
    },
  };
}

/**
 * A chamber and its top gate. Above the last gate is the summit.
 * @param {{number: number, groups: import("../cards/types.js").Group[]} | null} gate
 */
function lock(gate) {
  return h(
    "span",
    { class: "tl-lock" },
    h("span", { class: "tl-water" }),
    gate
      ? h("span", { class: "tl-gate" }, h("b", null, gate.number), h("span", null, gateCargo(gate.groups)))
      : h("span", { class: "tl-summit" }, summitFlag()),
  );
}
