// Ways into a game that skip the set-up screen.

import { call } from "../net/api.js";
import { go } from "../ui/page.js";
import { today } from "../ui/text.js";
import { createSolo } from "../words/parts.js";

/** @import { Entry, Figures } from "./view.js" */

/**
 * Play some words once each, with no oil.
 * @param {Entry[]} entries
 */
export async function practise(entries) {
  go(`#/game/${await createSolo("peasouper", { mode: "gentle", match: entries.length, entries })}`);
}

/** @returns {Promise<Figures>} */
export async function myFigures() {
  return (await call("statistics", { today: today() })).peasouper;
}
