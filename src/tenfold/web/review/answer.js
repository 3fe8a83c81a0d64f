// The coach's answer, as docs/coach.md describes it, and how its figures are worded.

import { call } from "../net/api.js";

/**
 * @typedef {{luck: number, lost: number, judged: number, sound: number}} Figures
 *
 * @typedef {object} Outcome
 * @property {number} round
 * @property {number | null} winner
 * @property {{number: number, text: string}[]} phases
 * @property {boolean[]} made
 * @property {number[]} points
 *
 * @typedef {object} Choice
 * @property {number} round
 * @property {number} turn
 * @property {number} step
 * @property {number} cost
 * @property {"close" | "slip" | "mistake" | "blunder"} grade
 * @property {{move: string, text: string}} played
 * @property {{move: string, text: string}} better
 *
 * @typedef {{cards: string[], text: string, low: number | null}} Pile
 * @typedef {{hand: string[], piles: Pile[]}} Cards
 *
 * @typedef {object} Step
 * @property {(Cards | null)[]} seats
 * @property {number | null} to_move
 * @property {string | null} drawn
 * @property {string | null} discard
 * @property {number} stock_size
 * @property {number[]} waiting
 * @property {string | null} move
 * @property {string[]} says
 * @property {Choice} [choice]
 *
 * @typedef {object} Findings
 * @property {number} seat
 * @property {number | null} round
 * @property {number} finished
 * @property {string[]} names
 * @property {{headline: string, luck: string, skill: string}} summary
 * @property {(Figures & Outcome)[]} hands
 * @property {Choice[]} choices
 *
 * @typedef {{step: number, card: string | null, luck: number, lost: number}} Turn
 * @typedef {Figures & Findings} Review
 * @typedef {Review & {deal: number, turns: Turn[], steps: Step[]}} HandReview
 */

const KEPT = 30;

/** A review takes seconds, and a player goes back and forth among them. @type {Map<string, Review>} */
const kept = new Map();

/**
 * @param {import("../net/api.js").Frame} frame
 * @param {number} seat
 * @param {number} [round]
 * @returns {Promise<Review>}
 */
export async function fetchReview({ id, version }, seat, round) {
  const key = [id, version, seat, round].join();
  const review = kept.get(key) ?? (await call("review", { id, seat, round }));
  kept.set(key, review);
  for (const oldest of [...kept.keys()].slice(0, -KEPT)) kept.delete(oldest);
  return review;
}

/**
 * A number of phases, no more exact than the coach can be: "+2.4", "−0.3", "−0.04" or "0".
 * @param {number} value
 */
export function signed(value) {
  const size = Number(Math.abs(value).toFixed(Math.abs(value) < 0.1 ? 2 : 1));
  return size ? `${value > 0 ? "+" : "−"}${size}` : "0";
}

/**
 * "−0.3 phases", "+1 phase".
 * @param {number} value
 */
export function phases(value) {
  return `${signed(value)} ${signed(value).slice(1) === "1" ? "phase" : "phases"}`;
}
