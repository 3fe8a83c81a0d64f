// Loading the decks with what is due, and starting a sitting. Both go by the player's own calendar.

import { call } from "../net/api.js";
import { go } from "../ui/page.js";
import { today } from "../ui/text.js";

const calendar = () => ({ today: today(), zone: -new Date().getTimezoneOffset() });

/** @type {Promise<import("../net/types.js").StudyPage> | undefined} */
let asking;

/** Two signboards on the home screen share one answer. */
export function loadDecks() {
  asking ??= call("study", calendar()).finally(() => {
    asking = undefined;
  });
  return asking;
}

/**
 * @param {{deck?: string, ask?: "word" | "clue" | "sound", words?: number, only_due?: boolean, tiles?: boolean,
 *   articles?: boolean, clue_language?: string}} wishes With none, it is on the words that are due.
 * @param {{replace?: boolean}} [options]
 */
export async function startSitting(wishes = {}, options) {
  const { id } = await call("start_study", { ...wishes, ...calendar() });
  go(`#/game/${id}`, options);
}
