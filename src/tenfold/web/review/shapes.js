// What `review` answers. tenfold/rummy/review/shapes.py says what each key means.

/**
 * @typedef {{luck: number, rivals: number, choices: number}} Parts
 * @typedef {{start: number, end: number, parts: Parts, turns: number, good: number}} Totals
 * @typedef {Totals & {number: number, miles: number[], curve: {cause: string, chance: number}[]}} Hand
 * @typedef {{text: string, moves: string[], cards: string[], wharf: number | null, stock: boolean, order: number | null}} Way
 *
 * @typedef {object} Moment
 * @property {number} hand
 * @property {number} turn
 * @property {number} point
 * @property {number} before
 * @property {number} after
 * @property {object} view
 * @property {{open: boolean, lacks: number | null, slots: {card: string, held: boolean}[][]}[]} orders
 * @property {number | null} at
 * @property {{played: Way, better: Way, why: string}} [lesson]
 * @property {string} [text]
 *
 * @typedef {object} Findings
 * @property {number} seat
 * @property {number | null} round
 * @property {number} finished
 * @property {string[]} names
 * @property {string} verdict
 * @property {Hand[]} hands
 * @property {Moment[]} lessons
 * @property {Moment | null} lucky
 *
 * @typedef {Totals & Findings} Review
 */

export {};
