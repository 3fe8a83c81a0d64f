// The Long Cut's signboard on the home screen.

import { face } from "../art/rivals.js";
import { star } from "../art/scenery.js";
import { call } from "../net/api.js";
import { go } from "../ui/page.js";
import { plural } from "../ui/text.js";
import { playLock } from "./progress.js";

/** @import { Offer } from "../games/index.js" */

/** Of the locks, it has only the next one. */
const loadStanding = () => call("journey", { brief: true });

/** @returns {Offer} */
export function offer() {
  const journey = loadStanding();
  return {
    title: "The Long Cut",
    about: "A journey of forty levels to the sea, for one. The first teaches you Towpath.",
    art: star(),
    play: async () => carryOn(await journey.catch(loadStanding)),
    more: [{ label: "Map", action: "#/journey" }],
    later: journey.then(standing),
  };
}

/** A lock's card comes before its game, except for the guided hand. @param {import("./progress.js").Journey} journey */
function carryOn({ levels: [lock] }) {
  if (lock?.running || lock?.guide) return playLock(lock);
  go(lock ? `#/journey/${lock.id}` : "#/journey");
}

/** @param {import("./progress.js").Journey} journey @returns {Partial<Offer>} */
function standing({ levels: [lock], place, count, stars, most }) {
  const badge = stars ? plural(stars, "star") : undefined;
  if (!lock)
    return {
      badge,
      about:
        stars < most
          ? `You reached the sea, with ${plural(most - stars, "star")} still to win.`
          : "You reached the sea, with every star.",
    };
  const label = lock.running ? "Continue" : undefined;
  if (!place) return { label };
  return {
    badge,
    label,
    art: face(lock.host),
    about: `Lock ${place + 1} of ${count}: ${lock.title}.`,
  };
}
