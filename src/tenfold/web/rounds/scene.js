// Peasouper's bank and signboard. The haze on the bank lifts as the word's fog does.

import { farBank, fogBanks } from "../peasouper/scenery.js";
import { sign } from "../peasouper/sign.js";
import { h, loadStyles } from "../ui/dom.js";

for (const name of ["words/table", "peasouper/table", "peasouper/sign"])
  loadStyles(`../${name}.css`, import.meta.url);

/** @param {AbortSignal} signal */
export function scene(signal) {
  const board = sign(() => {}, signal);
  const fog = fogBanks();
  const element = h("div", { class: "round-scene" }, farBank(false), fog, board.element);

  return {
    ...board,
    element,

    /** @param {import("./parts.js").Frame} frame */
    draw({ sign: shown, stage, word, me }) {
      const idle = stage === "over" ? 1 : 0.3;
      const lifted = shown ? shown.tiles.filter(Boolean).length / shown.tiles.length : idle;
      element.style.setProperty("--oil", String(lifted));
      fog.style.opacity = String(1 - lifted);
      element.dataset.settled = String(stage === "shown" || Boolean(me?.points));
      board.element.hidden = !shown;
      if (!shown) return;
      element.style.setProperty("--clue-length", String(shown.clue?.length ?? 0));
      const won = me?.points ? [...shown.tiles.keys()] : [];
      const last = stage === "shown" ? { seat: 0, points: 0, fogged: won } : null;
      const worth = me?.worth ?? shown.worth;
      const view = { ...shown, word, worth, last, stage: last ? "next" : "guess" };
      board.draw(/** @type {any} */ (view), { offered: [] });
    },
  };
}
