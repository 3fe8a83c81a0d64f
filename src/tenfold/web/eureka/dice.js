// The two dice on the roof.

import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { animate } from "../ui/motion.js";
import { dieFaces } from "./art.js";

loadStyles("./roof.css", import.meta.url);

const TUMBLE_MS = 620;

/** Where the strip of faces lies when it shows this one. @param {number} face */
const showing = (face) => `${(-100 / 6) * (face - 1)}% 0`;

/** @param {number} [face] */
export function die(face = 1) {
  const faces = dieFaces();
  faces.style.translate = showing(face);
  const tick = h("span", { class: "eu-tick" }, icon("check"));
  const element = h("span", { class: "eu-die" }, h("span", { class: "eu-face" }, faces), tick);
  return { element, faces };
}

export function dice() {
  const pair = [die(), die()];
  let roll = 0;
  return {
    element: h(
      "div",
      { class: "eu-dice" },
      pair.map(({ element }) => element),
    ),

    /**
     * @param {import("./view.js").View} view
     * @returns {boolean} Whether they were rolled.
     */
    draw(view) {
      const rolled = view.roll !== roll && view.stage === "play";
      roll = view.roll;
      for (const [place, { element, faces }] of pair.entries()) {
        const [face, used] = [view.dice[place], view.used[place]];
        element.setAttribute("role", "img");
        element.ariaLabel = used ? t("Die: {face}, used", { face }) : t("Die: {face}", { face });
        element.dataset.used = String(used);
        faces.style.translate = showing(face);
        if (rolled) tumble(element, faces, face, place);
      }
      return rolled;
    },
  };
}

/** @type {(element: Element, faces: Element, face: number, place: number) => void} */
function tumble(element, faces, face, place) {
  const side = place ? 1 : -1;
  const ms = TUMBLE_MS + 90 * place;
  const bounces = {
    translate: [`${70 * side}% -130%`, `${35 * side}% 0`, `${15 * side}% -40%`, "0 0", "0 -8%", "0 0"],
    rotate: [450, 250, 110, 0, -8, 0].map((degrees) => `${degrees * side}deg`),
  };
  animate(element, bounces, ms, { easing: "ease-out" });
  const passing = [3, 1, 4, 2, 0, 0].map((ahead) => showing(((face + ahead - 1) % 6) + 1));
  animate(faces, { translate: passing, easing: "step-end" }, ms * 0.7, { easing: "linear" });
}
