// What the table is told. tenfold/eureka/view.py describes the keys.

/**
 * @typedef {object} Opening A window that this roll can open.
 * @property {number} window
 * @property {number} cost
 * @property {"sum" | "difference" | "die" | "double"} by
 * @property {boolean} bankrupts
 * @property {number | null} then The other die's window, which must follow.
 * @property {boolean} then_bankrupts
 *
 * @typedef {object} Result A finished word.
 * @property {number} word
 * @property {string} answer
 * @property {string | null} category
 * @property {number} seat
 * @property {"right" | "wrong" | "bankrupt"} result
 * @property {"typed" | "aloud" | null} way
 * @property {string | null} guess
 * @property {number} change
 * @property {number[]} opened
 * @property {number[]} spent
 * @property {number[]} banks
 *
 * @typedef {object} OwnView
 * @property {number[]} dice
 * @property {boolean[]} used
 * @property {(string | null)[]} windows Null if closed, and empty for a blank.
 * @property {number[]} banks
 * @property {number[]} wins
 * @property {Opening[]} openings
 * @property {number[]} opened
 * @property {boolean} lapsed
 * @property {boolean} can_pass
 * @property {number} stake
 * @property {boolean} guess_bankrupts
 * @property {("typed" | "aloud")[]} ways
 * @property {number} turn
 * @property {Result | null} last
 * @property {number | null} wins_before_aloud
 *
 * @typedef {import("../words/view.js").View & OwnView} View
 * @typedef {import("../words/table.js").WordTable<View>} Table
 * @typedef {import("../net/api.js").Frame<View>} Frame
 * @typedef {import("../game/session.js").Session<View>} Session
 *
 * @typedef {object} Figures Portholes' part of the statistics.
 * @property {number} games
 * @property {number} solved
 * @property {{typed: number, aloud: number}} best
 * @property {number[]} runs The words won in each recent game alone.
 * @property {Record<string, {games: number, wins: number}>} levels
 * @property {import("../words/daily.js").Dailies<{solved: number, words: number, bank: number}>} daily
 */

/** The numbers on the windows, from first to last. */
export const WINDOWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
