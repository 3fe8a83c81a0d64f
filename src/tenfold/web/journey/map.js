// The painted map: five reaches one below the other, a button on each lock, and the player's boat.

import { boat } from "../art/boats.js";
import { myPaint } from "../art/paints.js";
import { picture } from "../art/paper.js";
import { CLOUD } from "../art/props.js";
import { face } from "../art/rivals.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { animate } from "../ui/motion.js";
import { course, LOCKS, lockSpot, mooring, passage } from "./course.js";
import { land, SEA } from "./land.js";
import { starRow, tally } from "./parts.js";

/** @import { Journey, Lock } from "./progress.js" */
/** @import { Spot } from "./course.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, PageDown: LOCKS, PageUp: -LOCKS };

/**
 * @param {Journey} journey
 * @param {{wide: boolean, here: number, onPick: (lock: Lock) => void}} options `here` is where the boat lies.
 */
export function drawMap(journey, { wide, here, onPick }) {
  const plan = course(wide);
  const buttons = journey.levels.map((lock, place) => {
    const { x, y } = lockSpot(plan, place % LOCKS);
    const props = {
      style: { "--x": x, "--y": y },
      tabindex: place === Math.min(here, journey.levels.length - 1) ? 0 : -1,
      onclick: () => onPick(lock),
    };
    return marker(lock, place, lock.id === journey.next, props);
  });
  const reaches = journey.reaches.map(({ name, about }, reach) => {
    const [from, to] = [reach * LOCKS, (reach + 1) * LOCKS];
    const earned = journey.levels.slice(from, to).reduce((sum, lock) => sum + lock.stars, 0);
    return h(
      "section",
      { class: "map-reach", style: { "--height": plan.height + (to === buttons.length ? SEA : 0) } },
      land(plan, reach),
      h(
        "header",
        { class: "sign map-reach-sign" },
        h("h2", null, name),
        wide && h("p", null, about),
        tally(earned, LOCKS * 3),
      ),
      buttons.slice(from, to),
    );
  });
  const mine = h("div", { class: "map-boat" }, boat({ paint: myPaint() }));
  const element = h("div", { class: ["map", wide && "wide"], onkeydown: step }, reaches, mine);

  /** The locks are one stop for Tab, and the arrow keys go along the canal. @param {KeyboardEvent} event */
  function step(event) {
    const from = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const by = { ...STEPS, Home: -Infinity, End: Infinity }[event.key];
    if (from < 0 || !by || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = buttons[Math.min(Math.max(from + by, 0), buttons.length - 1)];
    for (const button of buttons) button.tabIndex = button === to ? 0 : -1;
    to.focus();
  }

  /** @param {Spot} spot */
  const pose = ({ x, y, heading }) => ({
    translate: `calc(${x} * var(--unit)) calc(${y} * var(--unit))`,
    scale: `${heading} 1`,
  });
  Object.assign(mine.style, pose(mooring(plan, here)));

  /** Bring the boat up from an earlier lock. @param {number} from */
  function sail(from) {
    const way = Array.from({ length: here - from }, (_, leg) => passage(plan, from + leg)).flat();
    let run = 0;
    const runs = way.map(({ x, y }, place) => {
      const before = way[Math.max(place - 1, 0)];
      run += Math.hypot(x - before.x, y - before.y);
      return run;
    });
    const keyframes = way.map((spot, place) => ({ ...pose(spot), offset: runs[place] / run }));
    return animate(mine, keyframes, Math.min(900 + run * 3, 3500), { delay: 300, easing: "ease-in-out" });
  }

  return { element, buttons, sail, repaint: () => mine.replaceChildren(boat({ paint: myPaint() })) };
}

/** @type {(lock: Lock, place: number, next: boolean, props: object) => HTMLButtonElement} */
function marker(lock, place, next, props) {
  const state = lock.earned[0] ? "won" : lock.open ? "open" : "shut";
  const standing = lock.open
    ? tn("{stars} of {n} star", "{stars} of {n} stars", 3, { stars: lock.stars })
    : t("not reached yet");
  const foggy = lock.game === "peasouper";
  return h(
    "button",
    {
      type: "button",
      class: ["map-lock", state, lock.puzzle && "puzzle"],
      "aria-label": `${place + 1} ${lock.title}, ${standing}`,
      "aria-current": next ? "step" : null,
      ...props,
    },
    foggy && h("span", { class: "lock-fog" }, picture("fog", "-44 -22 88 32", CLOUD.replace("cloud", "fog"))),
    h("span", { class: "lock-number" }, place + 1),
    " ",
    h("span", { class: "lock-name" }, lock.title),
    next ? h("span", { class: "lock-rival" }, face(lock.host)) : lock.passed && starRow(lock.stars),
  );
}
