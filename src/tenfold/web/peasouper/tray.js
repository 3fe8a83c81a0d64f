// The four dice, and the letters that a Hail can call.

import { motionPace } from "../state/settings.js";
import { fill, h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { animate, shake } from "../ui/motion.js";
import { unseen } from "../ui/parts.js";
import { FACES, facePicture } from "./faces.js";

/** @import { Aimed, Face, Table, View } from "./view.js" */

loadStyles("./tray.css", import.meta.url);

const SLOTS = [0, 1, 2, 3];
/** Where the other five sides of a cube lie. */
const SIDES = ["rotateY(90deg)", "rotateY(180deg)", "rotateY(270deg)", "rotateX(90deg)", "rotateX(270deg)"];

/** @type {(face: Face, turn?: string) => HTMLElement} */
const side = (face, turn) =>
  h("span", { class: "pea-face", style: turn && { "--turn": turn } }, facePicture(face));

/**
 * A die to look at.
 * @param {Face} face
 */
export function die(face) {
  return h("span", { class: "pea-die", role: "img", "aria-label": FACES[face].name }, side(face));
}

/** @param {(slot: number, byKeyboard: boolean) => void} onDie */
export function tray(onDie) {
  const slots = SLOTS.map((place) => {
    const cube = h("span", { class: "pea-die", "aria-hidden": true });
    const label = h("span", { class: "pea-label", "aria-hidden": true });
    const meaning = unseen();
    const key = h("span", { class: "pea-key", "aria-hidden": true }, place + 1);
    const onclick = (/** @type {MouseEvent} */ event) => onDie(place, event.detail === 0);
    const props = { type: "button", class: "pea-slot", "aria-keyshortcuts": place + 1, onclick };
    return { cube, label, meaning, element: h("button", props, cube, label, key, meaning) };
  });
  const element = h(
    "div",
    { class: "pea-tray", role: "group", "aria-label": t("Dice") },
    slots.map((slot) => slot.element),
  );
  /** @type {(Face | null)[]} */
  let faces = [];
  /** Of two like dice the game uses the first. This reorders its slots, so that the one that was tapped goes. */
  let order = [...SLOTS];
  let roll = 0;

  return {
    element,

    /** @param {number} place */
    face: (place) => faces[place],

    /** @type {(place: number, slot: number) => void} The die at this place is to stand for the game's slot. */
    match(place, slot) {
      const other = order.indexOf(slot);
      [order[place], order[other]] = [slot, order[place]];
    },

    /**
     * @param {Table} table
     * @param {Aimed} [aimed]
     * @param {string} [marked] A face to point at.
     * @returns {boolean} Whether the dice were rolled.
     */
    draw(table, aimed, marked) {
      const { view } = table;
      const rolled = view.roll !== roll;
      if (rolled) order = [...SLOTS];
      const before = faces;
      faces = order.map((slot) => view.slots[slot]);
      roll = view.roll;
      element.classList.toggle("pea-mirrored", view.rtl);
      for (const [place, { cube, label, meaning, element: slot }] of slots.entries()) {
        const face = faces[place];
        const { name, brief, does } = face ? FACES[face] : { name: "\u00a0", brief: "\u00a0", does: "" };
        meaning.textContent = face ? t("{die}: {does}", { die: name, does }) : t("Used");
        cube.title = face ? meaning.textContent : "";
        slot.ariaDisabled = String(!table.find(face));
        slot.ariaPressed = face === "spot" || face === "hail" ? String(aimed?.place === place) : null;
        const pointed = faces.indexOf(/** @type {Face} */ (marked)) === place && !aimed;
        Object.assign(slot.dataset, { face: face ?? "", marked: pointed });
        if (!rolled && face === before[place]) continue;
        fill(label, h("strong", null, name), h("span", null, brief));
        cube.classList.remove("pea-tumbling");
        fill(cube, face && side(face));
        if (face && rolled) tumble(cube, face, place);
        else if (face) animate(cube, { transform: ["rotateY(90deg)", "none"] }, 450);
        else if (before[place]) spend(cube, before[place]);
      }
      return rolled;
    },

    /** @param {number} place */
    refuse: (place) => shake(slots[place].cube),
  };
}

/**
 * Roll in as a cube of all six faces, and settle on one.
 * @param {HTMLElement} cube
 * @param {Face} face
 * @param {number} place
 */
async function tumble(cube, face, place) {
  if (!motionPace()) return;
  const others = /** @type {Face[]} */ (Object.keys(FACES)).filter((each) => each !== face);
  const sides = others.map((other, count) => side(other, SIDES[count]));
  cube.append(...sides);
  cube.classList.add("pea-tumbling");
  const way = place % 2 ? 1 : -1;
  /** @type {(x: number, y: number, share: number) => string} */
  const pose = (x, y, share) =>
    `translate3d(${x}%, ${y}%, calc(var(--die) / -2)) rotateX(${share * 450}deg) rotateY(${share * way * 320}deg) rotateZ(${share * way * 70}deg)`;
  const path = [
    { transform: pose(-110, -150, 1), easing: "ease-in" },
    { transform: pose(-45, 0, 0.5), offset: 0.38, easing: "ease-out" },
    { transform: pose(-20, -34, 0.24), offset: 0.62, easing: "ease-in" },
    { transform: pose(-2, 0, 0.04), offset: 0.86, easing: "ease-out" },
    { transform: pose(0, 0, 0) },
  ];
  await animate(cube, path, 620 + 70 * place, { easing: "linear" });
  if (sides[0].isConnected) cube.classList.remove("pea-tumbling");
  for (const each of sides) each.remove();
}

/**
 * A used die is tossed up towards the sign.
 * @param {HTMLElement} cube
 * @param {Face} face
 */
async function spend(cube, face) {
  const leaving = side(face);
  cube.append(leaving);
  await animate(
    leaving,
    { translate: ["0 0", "0 -130%"], scale: [1, 0.4], rotate: ["0deg", "50deg"], opacity: [1, 0] },
    420,
  );
  leaving.remove();
}

/**
 * A button for each letter of the word's alphabet.
 * @param {View} view
 * @param {(letter: string) => void} onLetter
 */
export function letters({ alphabet, hailed, rtl }, onLetter) {
  const gone = hailed.map((letter) => letter.toLowerCase());
  const keys = alphabet?.map((letter) =>
    h(
      "button",
      { type: "button", disabled: gone.includes(letter.toLowerCase()), onclick: () => onLetter(letter) },
      letter,
    ),
  );
  return (
    keys &&
    h(
      "div",
      { class: "pea-letters", role: "group", "aria-label": t("Letters"), dir: rtl ? "rtl" : "ltr" },
      keys,
    )
  );
}
