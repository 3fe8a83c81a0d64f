// Every game that the client knows. Only the router imports this list, and it hands it to each screen.

import { challenges } from "../challenges/descriptor.js";
import { crews } from "../crews/descriptor.js";
import { eureka } from "../eureka/descriptor.js";
import { journey } from "../journey/descriptor.js";
import { peasouper } from "../peasouper/descriptor.js";
import { phase10 } from "../phase10/descriptor.js";
import { towpath } from "../towpath/descriptor.js";

/** @import { Setup } from "../game/games.js" */
/** @import { Session, Table } from "../game/session.js" */
/** @import { Screen } from "../main.js" */
/** @import { Action } from "../ui/controls.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * A signboard on the home screen.
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} note A line on what one tap will start.
 * @property {Element} art A picture that fills a square.
 * @property {Action} play
 * @property {string} [label] In place of "Play".
 * @property {string} [badge] Such as a streak.
 * @property {{label: string, action: Action}[]} [more] Up to three lesser ways in, of a word or two each.
 * @property {Promise<Partial<Offer>>} [later] Changes that need an answer first. A rejection changes nothing.
 *
 * @typedef {object} Place Something with screens of its own. Each module is loaded on first use.
 * @property {[RegExp, () => Promise<Screen>][]} [routes] Matched against the address after "#/".
 * @property {(code: string) => Promise<string> | null} [findCode] Where a code from the join box leads, if it is
 *   of this place's kind. It rejects if there is no such code.
 * @property {() => Promise<{offers: () => Offer[]}>} [offers]
 *
 * @typedef {object} Rules
 * @property {string} title
 * @property {object} [crewOptions] The options of a crew's game.
 * @property {number} [mostSeats]
 * @property {boolean} [reviewed] A finished game has a review, at `#/review/ID`.
 * @property {boolean} [floatingBar] The table fills the screen, and the bar's buttons float over its top corners.
 * @property {string} [daily] The address of its daily, if it has one.
 * @property {Setup} firstSetup What a newcomer's one tap starts. Its screen is `#/new/GAME`.
 * @property {() => Promise<{mount(root: HTMLElement, session: Session): Table | Promise<Table>}>} table
 * @property {() => Promise<{help(session: Session): Child | Promise<Child>}>} help
 * @property {() => Promise<{statistics(figures: object): Child}>} [statistics] Given its part of the answer.
 *
 * @typedef {Place & Rules} Game
 * @typedef {Record<string, Game>} Games By the name that frames give.
 */

/** In the order that screens show them. @type {Games} */
export const GAMES = { phase10, eureka, towpath, peasouper };

/** In the order of their offers. @type {Place[]} */
export const PLACES = [journey, ...Object.values(GAMES), crews, challenges];
