import { logo } from "../art/scene.js";
import { hasHouseRules, lastSetup, lineUp, quickStart } from "../game/games.js";
import { tn } from "../ui/i18n.js";

/** @type {(game: import("../games/index.js").Game) => import("../games/index.js").GameOffer} */
export function offer(game) {
  const setup = lastSetup(game);
  const { goal } = setup.options;
  return {
    art: logo(),
    note: [goal && tn("{n} mile", "{n} miles", goal), lineUp(setup)].filter(Boolean).join(" · "),
    houseRules: hasHouseRules(setup, "goal"),
    play: () => quickStart(setup),
  };
}
