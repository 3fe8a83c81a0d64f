// What the screen is told. The keys are described in docs/eureka.md.

/**
 * @typedef {object} Opening
 * @property {number} window
 * @property {number} cost
 * @property {"sum" | "difference" | "die" | "double"} by
 * @property {boolean} bankrupts
 * @property {number | null} then
 * @property {boolean} then_bankrupts
 *
 * @typedef {object} Result
 * @property {number} word
 * @property {string} answer
 * @property {string | null} category
 * @property {number[]} opened
 * @property {number} seat
 * @property {"right" | "wrong" | "bankrupt"} result
 * @property {string | null} guess
 * @property {number} change
 * @property {number[]} spent
 * @property {number[]} banks
 *
 * @typedef {object} View
 * @property {"play" | "confirm" | "next" | "over"} stage
 * @property {number | null} to_move
 * @property {number[]} dice
 * @property {boolean[]} used
 * @property {boolean} lapsed
 * @property {number} roll
 * @property {number} turn
 * @property {(string | null)[]} windows
 * @property {number[]} opened
 * @property {Opening[]} openings
 * @property {boolean} can_pass
 * @property {number} stake
 * @property {boolean} guess_bankrupts
 * @property {("typed" | "aloud")[]} ways
 * @property {string | null} category
 * @property {string | null} answer
 * @property {number[]} banks
 * @property {number[]} wins
 * @property {number[]} winners
 * @property {number} word
 * @property {number | null} match
 * @property {boolean} own_list
 * @property {Result | null} last
 * @property {number | null} wins_before_aloud
 * @property {string | null} daily
 * @property {string | null} share
 */

/** The numbers on the windows, in the order of `view.windows`. */
export const WINDOWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/**
 * "7", "−7".
 * @param {number} amount
 */
export function figure(amount) {
  return String(amount).replace("-", "−");
}

/**
 * "+7", "−7", "0".
 * @param {number} amount
 */
export function signed(amount) {
  return amount > 0 ? `+${amount}` : figure(amount);
}

/**
 * The result of the word on the table, once it has one.
 * @param {View} view
 */
export function finished(view) {
  return view.last?.word === view.word ? view.last : null;
}
