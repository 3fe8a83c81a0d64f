// What the table is told. tenfold/peasouper/view.py describes the keys.

/**
 * @typedef {"bow" | "stern" | "spot" | "hail" | "sound" | "drift"} Face
 * @typedef {{text: string, category?: string | null, clue?: string | null}} Entry
 *
 * @typedef {object} Result A finished word.
 * @property {number} word
 * @property {string} answer
 * @property {string | null} category
 * @property {string | null} clue
 * @property {number | null} seat Who called it.
 * @property {"typed" | "spoken" | "passed" | "dropped" | "dark"} how
 * @property {number} points
 * @property {number | null} refill
 * @property {Face[]} dice
 * @property {number} wrong
 * @property {boolean} asked
 * @property {number[]} fogged
 * @property {Entry} [entry] In Study: as it is on the list, how it went, and whether it had been asked before.
 * @property {"known" | "helped" | "missed"} [grade]
 * @property {boolean} [again]
 *
 * @typedef {object} Sitting What Study adds.
 * @property {{ask: "word" | "clue" | "sound", test?: boolean, title?: string, list?: string}} way
 * @property {string | null} language
 * @property {string | null} clue_language
 * @property {string | null} say
 * @property {string[]} bank
 * @property {boolean} again
 * @property {boolean} returns
 * @property {"accents" | "article" | null} slip
 * @property {number} words
 * @property {number} done
 *
 * @typedef {object} OwnView
 * @property {"night" | "gentle" | "match" | "daily" | "challenge" | "study"} mode
 * @property {(string | null)[]} tiles
 * @property {(number | string)[]} layout
 * @property {boolean} rtl
 * @property {string[] | null} alphabet
 * @property {number[] | null} vowels
 * @property {string[]} adrift
 * @property {string[]} missed
 * @property {string[]} hailed
 * @property {(Face | null)[]} slots
 * @property {number[]} turned
 * @property {number | null} oil
 * @property {number | null} oil_max
 * @property {number | null} refill
 * @property {number} worth
 * @property {{seat: number, text: string}[]} wrong
 * @property {string | null} clue
 * @property {number} clue_cost
 * @property {number[]} scores
 * @property {number[]} solved
 * @property {Result | null} last
 * @property {Result[]} results
 * @property {Sitting | null} study
 *
 * @typedef {import("../words/view.js").View & OwnView} View
 * @typedef {import("../words/table.js").WordTable<View>} Table
 * @typedef {{place: number, face: Face}} Aimed A Lamp or Hail that is waiting for its tile or letter.
 * @typedef {{best?: string | null, best_face?: Face | null}} Aids
 * @typedef {import("../net/api.js").Frame<View, Aids>} Frame
 * @typedef {import("../game/session.js").Session<View, Aids>} Session
 *
 * @typedef {object} Figures Peasouper's part of the statistics.
 * @property {number} games
 * @property {number} solved
 * @property {{points: number, words: number}} best
 * @property {{points: number, words: number}[]} nights
 * @property {{games: number, wins: number, levels: Record<string, {games: number, wins: number}>}} matches
 * @property {import("../words/daily.js").Dailies<{points: number}>} daily
 * @property {Entry[]} missed
 */

export {};
