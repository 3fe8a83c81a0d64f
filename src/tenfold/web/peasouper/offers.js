// Peasouper's signboards on the home screen.

import { picture } from "../art/paper.js";
import { sunOrMoon } from "../art/scenery.js";
import { dailyOffer } from "../game/daily.js";
import { company, lastSetup, quickStart } from "../game/games.js";
import { call } from "../net/api.js";
import { recall } from "../state/storage.js";
import { go } from "../ui/page.js";
import { plural } from "../ui/text.js";
import { hurricaneLamp } from "./lamp.js";
import { myDailies, playDaily } from "./start.js";

/** @import { Setup } from "../game/games.js" */
/** @import { Offer } from "../games/index.js" */

/** @returns {Offer[]} */
export function offers(game) {
  const setup = lastSetup({ ...game, firstSetup: { ...game.firstSetup, game: "peasouper" } });
  const later = setup.list ? withList(setup) : undefined;
  const newcomer = !recall("peasouper.guided", false) && !recall("setup.peasouper", null);
  return [
    {
      title: "Peasouper",
      note: describe(setup),
      art: hurricaneLamp(),
      play: newcomer
        ? () => go("#/learn/peasouper")
        : () => Promise.allSettled([later]).then(() => quickStart(setup)),
      more: [
        { label: "Set up", action: "#/new/peasouper" },
        { label: "Learn", action: "#/learn/peasouper" },
      ],
      later,
    },
    {
      title: "Daily words",
      note: "Five words in the fog, the same for everybody.",
      art: picture("daily", "-23 -23 46 46", sunOrMoon()),
      play: playDaily,
      later: myDailies().then((daily) =>
        dailyOffer(daily, "#/daily", `Done, with ${plural(daily.recent.at(-1)?.points ?? 0, "point")}`),
      ),
    },
  ];
}

/**
 * @param {Setup} setup
 * @param {string} [list] Its name.
 */
function describe(setup, list) {
  const rivals = company(setup);
  const alone = setup.options.mode === "gentle" ? "A gentle game" : "A night in the fog";
  return `Dice and words. ${rivals ? `A match with ${rivals}` : alone}${list ? `, on “${list}”` : ""}.`;
}

/**
 * The list may have been renamed or deleted since it was last played.
 * @param {Setup} setup
 * @returns {Promise<Partial<Offer>>}
 */
async function withList(setup) {
  /** @type {{lists: {id: string, name: string}[]}} */
  const { lists } = await call("lists");
  const list = lists.find(({ id }) => id === setup.list);
  if (!list) delete setup.list;
  return { note: describe(setup, list?.name) };
}
