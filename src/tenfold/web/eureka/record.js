// The best run that a solo player is chasing.

import { call } from "../net/api.js";
import { recall, remember } from "../state/storage.js";
import { today } from "../ui/text.js";

/** @import { Frame } from "../net/api.js" */
/** @import { View } from "./view.js" */
/** @typedef {{typed: number, aloud: number}} Best */

const KEPT = 20;

/**
 * The records as they stand without this run, or null if it can set none.
 * @param {Frame} frame
 * @returns {Promise<Best | null>}
 */
export async function recordsToBeat({ id, view, seats, counted }) {
  if (seats.length > 1 || view.own_list || view.daily || !counted) return null;
  // A game can do without its record.
  const statistics = await call("statistics", { today: today() }).catch(() => null);
  if (!statistics) return null;

  // The statistics count this run too. Where it may be the record, what was seen at its start holds.
  /** @type {[string, Best][]} */
  const seen = recall("eureka.records", []).filter(Array.isArray);
  const atStart = seen.find(([game]) => game === id)?.[1];
  /** @type {Best} */
  const best = statistics.eureka.best;
  if (!atStart) remember("eureka.records", [...seen.slice(1 - KEPT), [id, best]]);
  /** @param {keyof Best} way */
  const without = (way) => (best[way] > view.wins[0] ? best[way] : (atStart?.[way] ?? best[way]));
  return { typed: without("typed"), aloud: without("aloud") };
}

/**
 * How a run stands against the record for its way of guessing.
 * @param {Best | null} records
 * @param {View} view
 */
export function chase(records, view) {
  if (!records) return null;
  const aloud = view.wins_before_aloud !== null || !view.ways.includes("typed");
  const before = aloud ? records.aloud : records.typed;
  const [wins] = view.wins;
  return {
    aloud,
    before,
    best: Math.max(before, wins),
    beaten: wins > before,
    // A first word is no cause for a fanfare.
    justBeaten: before > 0 && wins === before + 1 && view.last?.result === "right",
  };
}

/** @typedef {ReturnType<typeof chase>} Chase */
