import { flightIcon } from "../art/flight-icon.js";
import { hasHouseRules, lastSetup, lineUp, quickStart } from "../game/games.js";
import { h } from "../ui/dom.js";
import { tn } from "../ui/i18n.js";

/** @type {(game: import("../games/index.js").Game) => import("../games/index.js").GameOffer} */
export function offer(game) {
  const setup = lastSetup(game);
  const { phases } = setup.options;
  return {
    art: h("div", { style: { height: "100%", "clip-path": "circle()" } }, flightIcon()),
    note: [phases < 10 && tn("{n} phase", "{n} phases", phases), lineUp(setup)].filter(Boolean).join(" · "),
    houseRules: hasHouseRules(setup, "phases"),
    play: () => quickStart(setup),
  };
}
