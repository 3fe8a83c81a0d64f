// Short names for what the crews' screens pass around.

/**
 * @typedef {import("../net/types.js").CrewPage} Crew
 * @typedef {import("../net/types.js").CrewCard} Card
 * @typedef {import("../net/types.js").CrewGame} CrewGame
 * @typedef {import("../net/types.js").CrewDaily} Daily
 * @typedef {import("../net/types.js").Season} Season
 * @typedef {Card["flag"]} Flag
 * @typedef {{id: string, name: string, keeper?: boolean}} Member
 * @typedef {import("../net/api.js").CallWithId} Act Runs an operation on the crew, and brings its page up to date.
 * @typedef {(crew: Crew, act: Act, games: import("../games/index.js").Games) => import("../ui/dom.js").Child} Part
 *   Draws one part of the page.
 */

export {};
