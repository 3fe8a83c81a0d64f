// The page's entry. Modules put their labels into words as they load, so the language comes first.

import { loadLanguage } from "./ui/i18n.js";

/**
 * @typedef {object} Route
 * @property {string[]} params The parts of the address that its pattern captured.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the player leaves the screen.
 * @property {import("./games/index.js").Games} games
 * @property {import("./games/index.js").Place[]} places
 *
 * @typedef {{show: (root: HTMLElement, route: Route) => void | Promise<void>}} Screen
 */

loadLanguage().then(() => import("./router.js"));
