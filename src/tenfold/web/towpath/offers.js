import { logo } from "../art/scene.js";
import { hasHouseRules, lastSetup, lineUp, quickStart } from "../game/games.js";

/** @type {(game: import("../games/index.js").Game) => import("../games/index.js").GameOffer} */
export function offer(game) {
  const setup = lastSetup(game);
  const { goal } = setup.options;
  return {
    art: logo(),
    note: [goal && `${goal} miles`, lineUp(setup)].filter(Boolean).join(" · "),
    houseRules: hasHouseRules(setup, "goal"),
    play: () => quickStart(setup),
  };
}
