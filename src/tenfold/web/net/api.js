// The one door to the games: a server, or in the static site a worker that runs the same Python.

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {"human" | "local" | "easy" | "normal" | "hard"} kind
 * @property {boolean} taken
 * @property {boolean} mine
 * @property {boolean} stand_in
 *
 * @typedef {object} Step
 * @property {number} version
 * @property {number} seat
 * @property {string} move
 * @property {string[]} says
 * @property {any} view
 *
 * @typedef {object} Frame
 * @property {string} id
 * @property {"phase10" | "eureka"} game
 * @property {"lobby" | "playing" | "over"} status
 * @property {number} version
 * @property {number} seat
 * @property {any} view
 * @property {string[]} legal
 * @property {Seat[]} seats
 * @property {boolean} host
 * @property {boolean} hints
 * @property {boolean} counted
 * @property {boolean} can_undo
 * @property {boolean} can_export
 * @property {string | null} code
 * @property {string} fingerprint
 * @property {string} [seed]
 * @property {string[]} log
 * @property {Step[]} steps
 * @property {string | null} rematch
 *
 * @typedef {object} Watcher
 * @property {() => number} since The newest version that the watcher holds.
 * @property {(frame: Frame) => void} frame
 * @property {(seats: number[]) => void} connected
 * @property {(live: boolean) => void} live Whether updates are getting through.
 * @property {(refusal: import("./refusal.js").Refusal) => void} refused The game is gone, or not yours.
 *
 * @typedef {object} Transport
 * @property {(operation: string, args: Record<string, any>) => Promise<any>} call
 * @property {(id: string, watcher: Watcher, signal: AbortSignal) => void} watch
 */

/** Whether there is a server, and so other people to play with. */
export const online =
  document.querySelector('meta[name="tenfold-transport"]')?.getAttribute("content") !== "offline";

/** @type {Promise<Transport>} */
const transport = online ? import("./http.js") : import("../offline/transport.js");

/**
 * Run an operation of docs/http.md. It rejects with a `Refusal`.
 * @param {string} operation
 * @param {Record<string, any>} [args]
 */
export async function call(operation, args = {}) {
  return (await transport).call(operation, args);
}

/**
 * Follow a game until the signal aborts.
 * @param {string} id
 * @param {Watcher} watcher
 * @param {AbortSignal} signal
 */
export async function watch(id, watcher, signal) {
  (await transport).watch(id, watcher, signal);
}
