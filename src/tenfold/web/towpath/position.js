// Towpath's view, in the terms that the card table draws.

import { GOODS } from "../art/cards.js";
import { plural } from "../ui/text.js";

/** @import { Group, Pile, Position } from "../cards/types.js" */

/**
 * @typedef {object} Result
 * @property {number | null} out Who sounded the last call.
 * @property {(number | null)[]} delivered
 * @property {number[]} gained
 *
 * @typedef {object} Rules
 * @property {number} hands
 * @property {number} ducks
 * @property {string | null} prized
 * @property {boolean} first_claim
 * @property {boolean} wrap
 * @property {boolean} open_hands
 *
 * @typedef {{name: string, customer: string, miles: number, groups: Group[], example: string[][], claimed_by: number | null}} Order
 * @typedef {{cards: string[], text: string, low: number | null, high: number | null, number: number | null, goods: string | null}} Laid
 *
 * @typedef {object} View
 * @property {number} seat
 * @property {Position["stage"]} stage
 * @property {number | null} to_move
 * @property {number} round
 * @property {string[]} hand
 * @property {string | null} drawn
 * @property {number[]} hand_sizes
 * @property {string[][] | null} open_hands
 * @property {string[][]} covered
 * @property {number} stock_size
 * @property {Order[]} board
 * @property {(number | null)[]} delivered
 * @property {Laid[][]} piles
 * @property {number[]} miles
 * @property {number} goal
 * @property {number[]} turns
 * @property {number} dusk
 * @property {boolean} last_call
 * @property {number[]} winners
 * @property {"goal" | "hands" | null} ending
 * @property {Result | null} result
 * @property {Rules & {wharves: number}} rules
 */

const HIGHEST = 10;

/** @param {Result} result */
export function scores({ gained }) {
  return gained.map((miles) => (miles ? `+${miles}` : "–"));
}

/**
 * @param {View} view
 * @param {string[]} names
 * @returns {Position}
 */
export function position(view, names) {
  const { miles, rules, result } = view;
  return {
    seat: view.seat,
    stage: view.stage,
    toMove: view.to_move,
    round: view.round,
    hand: view.hand,
    drawn: view.drawn,
    stock: view.stock_size,
    wharves: Array.from({ length: rules.wharves }, (_, at) => view.covered[at] ?? []),
    orders: view.board.map(({ claimed_by, groups, ...order }, id) => ({
      ...order,
      id,
      groups: groups.map((group) => ({ ...group, name: `${group.kind} of ${group.size}` })),
      claimedBy: claimed_by,
    })),
    players: miles.map((mile, seat) => ({
      cards: view.hand_sizes[seat],
      open: view.open_hands?.[seat] ?? null,
      piles: view.piles[seat].map(pile),
      delivered: view.delivered[seat],
      mile,
      plates: [{ kind: "place", text: `${mile} mi`, short: String(mile) }],
      standing: plural(mile, "mile"),
      flag: "",
    })),
    goal: view.goal,
    time: Math.min(...view.turns) / view.dusk,
    clock: clock(view),
    lastCall: view.last_call && !result,
    prize: rules.prized ? { goods: rules.prized, text: `${GOODS[rules.prized].name} prized: +1 mile` } : null,
    result: result && {
      title: result.out === null ? "Dusk ends the hand" : `${names[result.out]} went out`,
      seats: scores(result).map((gain, seat) => ({
        gain,
        deed: deed(view, result, seat),
        total: plural(miles[seat], "mile"),
      })),
    },
    ranking: [...miles.keys()].sort((a, b) => miles[b] - miles[a]),
    winners: view.winners,
    why: why(view),
  };
}

/** @param {View} view */
function why({ winners, ending, goal, round }) {
  if (!ending) return "";
  const ended =
    ending === "goal"
      ? `Mile ${goal} has been reached.`
      : round > 1
        ? `All ${round} hands have been played.`
        : "The only hand has been played.";
  return `${ended} ${winners.length > 1 ? "The leading boats are level." : "The boat furthest along wins."}`;
}

/** @param {View} view */
function clock({ round, result, last_call, dusk, turns, seat }) {
  if (!round || result) return "";
  if (last_call) return "Last call!";
  const left = dusk - turns[seat];
  return left > 1 ? `${left} turns to dusk` : left ? "Last turn before dusk" : "Dusk is falling";
}

/**
 * @param {View} view
 * @param {Result} result
 * @param {number} seat
 */
function deed({ board }, { delivered, out }, seat) {
  const order = delivered[seat];
  if (order === null) return "No delivery";
  return `${out === seat ? "Out first · " : ""}${board[order].name}`;
}

/**
 * @param {Laid} laid
 * @returns {Pile}
 */
function pile({ cards, text, low, high, number, goods }) {
  return {
    cards,
    text,
    goods,
    numbers: low === null ? (number ? `${number}s` : "") : `${low}–${high}`,
    standsFor: cards.map((_, at) => (low === null ? null : ((low + at - 1) % HIGHEST) + 1)),
  };
}
