// What the table draws, and what a card game gives it. The table knows no game's own view.

/**
 * @typedef {{kind: string, size: number, text: string, name?: string, short?: string}} Group Its caption is its
 *   `name`, or where that has no room its `short` one.
 *
 * @typedef {object} Order
 * @property {number} id Its place on the board.
 * @property {string} name
 * @property {string} [customer]
 * @property {number} miles 0 if it is not paid in miles.
 * @property {Group[]} groups
 * @property {string} needs Its groups in words, such as "2 sets of 3".
 * @property {string[][]} [example] Cards that would fill each group. With none, a group is drawn in symbols.
 * @property {number | null} claimedBy The seat that has closed it to the others.
 *
 * @typedef {object} Pile
 * @property {string[]} cards
 * @property {string} text
 * @property {string | null} goods The letter that its cards share.
 * @property {string} numbers Such as "7s" or "3–6". Empty if any number fits.
 * @property {boolean} [counted] Whether its label tells how many cards it has.
 * @property {(number | null)[]} standsFor The number of each place, for a wild card to show.
 *
 * @typedef {object} Plate A figure that is painted on a hull.
 * @property {"place" | "wins" | "points"} kind
 * @property {string} text
 * @property {string} [short] For a small boat.
 *
 * @typedef {object} Player
 * @property {number} cards How many they hold.
 * @property {string[] | null} open The cards themselves, where hands are open.
 * @property {Pile[]} piles
 * @property {number | null} delivered An order's id.
 * @property {number} mile Where their boat is: the miles or the locks behind it.
 * @property {Plate[]} plates
 * @property {string} standing The score in words.
 * @property {string[]} [totals] The same in lines, where it has several parts.
 * @property {string} [record] More about them, in words.
 * @property {string} flag A word for something unusual, or nothing.
 *
 * @typedef {object} Result How a hand ended.
 * @property {string} title
 * @property {{deed: string, gain: string, total: string}[]} seats
 * @property {{seat: number, steps: [gain: string, total: string][]}[]} [count] How to count the scores up.
 *
 * @typedef {object} Shared What every card game's view has, which the table reads as it is.
 * @property {number} seat Whose hand it shows.
 * @property {"deal" | "draw" | "play" | "over"} stage
 * @property {number | null} to_move
 * @property {number} round 0 before the first deal.
 * @property {string[]} hand
 * @property {string | null} drawn
 * @property {number} stock_size
 * @property {number[]} winners
 *
 * @typedef {Shared & Translated} Position
 * @typedef {object} Translated What a game works out for the table.
 * @property {string[][]} wharves The cards of each that are known, top last.
 * @property {number} [buried] How many more lie under those, unknown.
 * @property {Order[]} orders
 * @property {Player[]} players
 * @property {number} [goal] The last milepost.
 * @property {{number: number, groups: Group[]}[]} [locks] What is painted on each gate.
 * @property {number} time From 0 in the morning to 1 at dusk.
 * @property {string} clock How much of the hand is left, in words.
 * @property {boolean} [lastCall]
 * @property {{goods: string, text: string} | null} [prize]
 * @property {Result | null} result
 * @property {number[]} ranking Seats, best first.
 * @property {string} why Why the game ended, once it has.
 *
 * @typedef {import("../net/types.js").Progress & {lacks: number}} Nearness How near a hand is to one order.
 * @typedef {{orders: Nearness[], add_all: string[], takes_to_add: string[], last_turn?: boolean}} Aids
 * @typedef {import("../net/api.js").Frame<import("../net/api.js").AnyView, Aids>} Frame
 * @typedef {import("../net/api.js").Choice} Choice
 *
 * @typedef {object} Advice Words, and the move that they are about.
 * @property {string} text
 * @property {Choice} [choice]
 * @property {string[]} [places] More to point at.
 */

/** @import { State } from "./state.js" */

/**
 * All that the table says in a game's own terms. In the table's code, a phase is an order, laying it is
 * delivering, a hit is an add, and the discard pile is a wharf.
 * @typedef {object} Words
 * @property {Record<"pickUp" | "mayDeliver" | "confirm" | "add" | "discardIt" | "discard", (state: State) => string>} prompts
 * @property {Record<"load" | "deliver" | "addAll" | "nextHand", string>} buttons
 * @property {Record<"chooseFirst" | "deliverFirst" | "cannotDeliver" | "nothingFits", string>} refusals
 * @property {(card: string, pile: string) => string} misfit
 * @property {(state: State, order: Order) => string} describe An order, and how near the hand is.
 * @property {Record<"orders" | "tray", string>} labels
 * @property {(at: number, top: string | null) => string} wharf
 * @property {string} [onlyWharf] Its caption, in a game that has one and shows no card under its top.
 * @property {Record<"number" | "goods", (cards: string) => string>} sorted
 * @property {string} [scoresKey] What the marks on the score sheet mean.
 * @property {(rival: string) => string} [style] How a rival plays, where they differ.
 *
 * @typedef {{element: Element, draw(state: State): void}} Course The scoreboard, under the sky.
 *
 * @typedef {object} GameTable What a game's table does in its own way.
 * @property {Words} words
 * @property {(players: number) => Course} course
 * @property {[rise: number, set: number]} sunPath In hundredths of the width.
 * @property {import("./hand.js").SortSetting} sorting
 * @property {boolean} dealsAtOnce Whether someone who plays alone is dealt the first hand unasked.
 * @property {"rematch" | "newGame"} highlight The main way on from the end of a game.
 */

/**
 * @template View, Row
 * @typedef {GameTable & {
 *   position: (view: View, names: string[], you?: number) => Position,
 *   scores: (row: Row) => string[],
 * }} CardGame `scores` gives a line of the score sheet, one cell a seat.
 */

export {};
