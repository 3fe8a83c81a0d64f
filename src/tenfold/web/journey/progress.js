// What the service says of the Long Cut, and how a lock is started.

import { call } from "../net/api.js";
import { go } from "../ui/page.js";
import { tuneFor } from "../ui/sound.js";

/**
 * @typedef {import("../net/types.js").LockOnTheMap} Lock
 * @typedef {Lock | import("../net/types.js").LockInPlay} Level
 * @typedef {import("../net/types.js").Map} Journey
 */

export function loadJourney() {
  return call("journey");
}

/**
 * Go to a lock's game: the one that is running, or with `again` a new deal.
 * @param {Level} level
 * @param {{again?: boolean, replace?: boolean}} [options]
 */
export async function playLock(level, { again = false, replace = false } = {}) {
  const { id } = await call("start_level", { level: level.id, ...(again && { again }) });
  tuneFor(level.reach);
  go(`#/game/${id}`, { replace });
}
