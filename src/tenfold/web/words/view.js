/**
 * @typedef {object} View The keys that both word games' views have.
 * @property {"play" | "guess" | "confirm" | "next" | "over"} stage
 * @property {number | null} to_move
 * @property {number} word
 * @property {number | null} match
 * @property {number} roll
 * @property {string | null} category
 * @property {string | null} answer
 * @property {number[]} winners
 * @property {boolean} own_list
 * @property {string | null} daily
 * @property {string | null} share
 */

/** @template {View} [V=View] @typedef {import("../game/session.js").Session<V, any>} Session */

/** Whether the word is still to be guessed. @param {View} view */
export const isOpen = ({ stage }) => stage === "play" || stage === "guess";
