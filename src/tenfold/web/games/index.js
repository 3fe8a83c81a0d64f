// Every game that the client knows. Only the router imports this list, and it hands it to each screen.

import { challenges } from "../challenges/descriptor.js";
import { classes } from "../classes/descriptor.js";
import { crews } from "../crews/descriptor.js";
import { eureka } from "../eureka/descriptor.js";
import { journey } from "../journey/descriptor.js";
import { peasouper } from "../peasouper/descriptor.js";
import { phase10 } from "../phase10/descriptor.js";
import { rounds } from "../rounds/descriptor.js";
import { study } from "../study/descriptor.js";
import { towpath } from "../towpath/descriptor.js";

/** @import { Setup } from "../game/games.js" */
/** @import { Session, Table } from "../game/session.js" */
/** @import { Screen } from "../main.js" */
/** @import { Action } from "../ui/controls.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * A signboard on the home screen. It is made again whenever the screen may be out of date.
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} about What it is, for a newcomer.
 * @property {string} [note] A few words on what one tap will start.
 * @property {boolean} [houseRules] Whether one tap will start a game with some.
 * @property {Element} art A picture that fills a square.
 * @property {Action} play
 * @property {string} [label] In place of "Play".
 * @property {string} [badge] Such as a count of stars.
 * @property {{label: string, action: Action}[]} [more] Up to two lesser ways in, of a word or two each.
 * @property {Promise<Partial<Offer>>} [later] Changes that need an answer first. A rejection changes nothing.
 *
 * @typedef {Omit<Offer, "title" | "about" | "more">} GameOffer The home screen adds the rest.
 * @typedef {[RegExp, () => Promise<Screen>][]} Routes Matched against the address after "#/".
 *
 * @typedef {object} Place Something with screens of its own that is not a game. Modules load on first use.
 * @property {Routes} routes
 * @property {(code: string) => Promise<string> | null} [findCode] Where a code from the join box leads, if it is
 *   of this place's kind. It rejects if there is no such code.
 * @property {() => Promise<{offer(): Offer}>} [offers]
 * @property {string} [needsServer] Why the offline app has neither its screens nor its signboard.
 *
 * @typedef {object} Game Its routes include `#/new/GAME` and `#/learn/GAME`. Modules load on first use.
 * @property {string} title
 * @property {string} about What it is, in one short line.
 * @property {Routes} [routes]
 * @property {() => Promise<{offer(game: Game): GameOffer, playDaily?(): Promise<void>}>} [offers] With
 *   `playDaily`, an unfinished daily starts without its page.
 * @property {boolean} [hasWords] Whether it takes the words' `language` as an option.
 * @property {object} [crewOptions] The options of a crew's game.
 * @property {number} [mostSeats]
 * @property {boolean} [floatingBar] The table fills the screen, and the bar's buttons float over its top corners.
 * @property {string} [daily] The address of its daily, if it has one.
 * @property {Setup} firstSetup What a newcomer's one tap starts.
 * @property {() => Promise<{mount(root: HTMLElement, session: Session): Table | Promise<Table>}>} table
 * @property {() => Promise<{help(session: Session): Child | Promise<Child>}>} help
 * @property {() => Promise<{position(view: any, names: string[]): import("../cards/types.js").Position}>} [position]
 *   A card game has one, and so a review at `#/review/ID`.
 * @property {() => Promise<{statistics(figures: object): Child}>} [statistics] Given its part of the answer.
 *
 * @typedef {Record<string, Game>} Games By the name that frames give.
 */

/** In the order that screens show them. @type {Games} */
export const GAMES = { phase10, eureka, towpath, peasouper };

/** In the order of their offers. @type {Place[]} */
export const PLACES = [study, journey, crews, classes, challenges, rounds];
