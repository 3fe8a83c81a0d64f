// The Long Cut's signboard on the home screen.

import { face } from "../art/rivals.js";
import { star } from "../art/scenery.js";
import { call } from "../net/api.js";
import { t, tn } from "../ui/i18n.js";
import { go } from "../ui/page.js";
import { playLock } from "./progress.js";

/** @import { Offer } from "../games/index.js" */

/** Of the locks, it has only the next one. */
const loadStanding = () => call("journey", { brief: true });

/** @returns {Offer} */
export function offer() {
  const journey = loadStanding();
  return {
    // Translators: the title of a journey of levels (locks) along a canal. A cut is a canal.
    title: t("The Long Cut"),
    about: t("A journey of forty levels to the sea, for one. The first teaches you Towpath."),
    art: star(),
    play: async () => carryOn(await journey.catch(loadStanding)),
    more: [{ label: t("Map"), action: "#/journey" }],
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
  const badge = stars ? tn("{n} star", "{n} stars", stars) : undefined;
  if (!lock)
    return {
      badge,
      about:
        stars < most
          ? tn(
              "You reached the sea, with {n} star still to win.",
              "You reached the sea, with {n} stars still to win.",
              most - stars,
            )
          : t("You reached the sea, with every star."),
    };
  const label = lock.running ? t("Continue") : undefined;
  if (!place) return { label };
  return {
    badge,
    label,
    art: face(lock.host),
    about: t("Lock {number} of {count}: {title}.", { number: place + 1, count, title: lock.title }),
  };
}
