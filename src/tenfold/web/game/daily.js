// What every game's daily has in common.

/**
 * @typedef {object} Streaks
 * @property {number} played
 * @property {number} streak
 * @property {number} best_streak
 * @property {"new" | "started" | "done"} today
 */

export {};
