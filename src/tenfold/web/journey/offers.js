// The Long Cut's signboard on the home screen.

import { face } from "../art/rivals.js";
import { star } from "../art/scenery.js";
import { go } from "../ui/page.js";
import { plural } from "../ui/text.js";
import { loadJourney, playLock } from "./progress.js";

/** @import { Offer } from "../games/index.js" */

/** @returns {Offer} */
export function offer() {
  const journey = loadJourney();
  return {
    title: "The Long Cut",
    about: "A journey of forty levels to the sea, for one. The first teaches you Towpath.",
    art: star(),
    play: async () => carryOn(await journey.catch(loadJourney)),
    more: [{ label: "Map", action: "#/journey" }],
    later: journey.then(standing),
  };
}

/** A lock's card comes before its game, except for the guided hand. @param {import("./progress.js").Journey} journey */
function carryOn({ levels, next }) {
  const lock = levels.find(({ id }) => id === next);
  if (lock?.running || lock?.guide) return playLock(lock);
  go(lock ? `#/journey/${lock.id}` : "#/journey");
}

/** @param {import("./progress.js").Journey} journey @returns {Partial<Offer>} */
function standing({ levels, next, stars, most }) {
  const place = levels.findIndex(({ id }) => id === next);
  const lock = levels[place];
  const badge = stars ? plural(stars, "star") : undefined;
  if (!lock)
    return {
      badge,
      about: `You reached the sea, with ${stars < most ? `${plural(most - stars, "star")} still to win` : "every star"}.`,
    };
  const label = lock.running ? "Continue" : undefined;
  if (!place) return { label };
  return {
    badge,
    label,
    art: face(lock.host),
    about: `Lock ${place + 1} of ${levels.length}: ${lock.title}.`,
  };
}
