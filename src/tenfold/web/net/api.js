// The one door to the games: a server, or in the static site a worker that runs the same Python.

/** @import * as Server from "./types.js" */

/**
 * @typedef {Server.Sitter} Seat
 * @typedef {Server.Choice} Choice
 * @typedef {Server.Advice} Hint
 * @typedef {Server.ListedGame} Listing
 * @typedef {NonNullable<Server.Frame["pace"]>} Pace
 * @typedef {{to_move: number | null}} AnyView All that the shell knows of a game's view.
 * @typedef {keyof Server.Operations} Operation
 */

/**
 * @template {AnyView} [View=AnyView]
 * @typedef {Omit<Server.Step, "view"> & {view: View}} Step
 */

/**
 * @template {AnyView} [View=AnyView]
 * @template [Aids=unknown]
 * @typedef {Omit<Server.Frame, "view" | "aids" | "steps"> & {view: View, aids: Aids, steps: Step<View>[]}} Frame
 */

/**
 * `call`, for one game or crew whose id is filled in.
 * @typedef {<Name extends Operation>(
 *   operation: Name,
 *   args?: Omit<Server.Operations[Name]["args"], "id">,
 * ) => Promise<Server.Operations[Name]["answer"]>} CallWithId
 */

/**
 * @typedef {object} Watcher
 * @property {() => number} since The newest version that the watcher holds.
 * @property {() => boolean} looking Whether the player counts as being at the table.
 * @property {(frame: Frame) => void} frame
 * @property {(seats: number[]) => void} connected
 * @property {(live: boolean) => void} live Whether updates are getting through.
 * @property {(refusal: import("./refusal.js").Refusal) => void} refused The game is gone, or not yours.
 *
 * @typedef {object} Transport
 * @property {(operation: Operation, args: Record<string, any>) => Promise<any>} call
 * @property {(id: string, watcher: Watcher, signal: AbortSignal) => void} watch
 */

/** Whether there is a server, and so other people to play with. */
export const online =
  document.querySelector('meta[name="tenfold-transport"]')?.getAttribute("content") !== "offline";

/** @type {Promise<Transport>} */
const transport = online ? import("./http.js") : import("../offline/transport.js");

/**
 * Run an operation of docs/http.md. It rejects with a `Refusal`.
 * @template {Operation} Name
 * @param {Name} operation
 * @param {Server.Operations[Name]["args"]} [args]
 * @returns {Promise<Server.Operations[Name]["answer"]>}
 */
export async function call(operation, args) {
  return (await transport).call(operation, args ?? {});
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
