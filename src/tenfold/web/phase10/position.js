// Ten Locks' view, in the terms that the card table draws.

import { pileNumbers, wentOut } from "../cards/words.js";
import { t, tc, tn } from "../ui/i18n.js";

/** @import { Group, Pile, Player, Position, Shared } from "../cards/types.js" */

/**
 * @typedef {{number: number, text: string, groups: Group[]}} Phase
 *
 * @typedef {object} Label
 * @property {string} text
 * @property {number | null} number
 * @property {number | null} low
 * @property {number | null} high
 * @property {string | null} color
 * @property {"even" | "odd" | null} parity
 *
 * @typedef {object} Result
 * @property {number | null} winner
 * @property {number[]} phases
 * @property {boolean[]} made
 * @property {number[][]} left What each card left in each hand cost.
 * @property {number[]} points
 * @property {number[]} scores
 * @property {number[]} count_order
 *
 * @typedef {Shared & OwnView} View
 * @typedef {object} OwnView
 * @property {string | null} discard
 * @property {number} discard_size
 * @property {number} discards_left
 * @property {{cards: string[]}[][]} piles
 * @property {Label[][]} pile_labels
 * @property {number[]} hand_sizes
 * @property {number[]} phases
 * @property {number[][]} todo
 * @property {number[]} scores
 * @property {number[]} wins
 * @property {number[]} waiting The seats that will lose a turn.
 * @property {Phase[]} layable
 * @property {Phase[]} phase_list
 * @property {{skips: string, must_discard: boolean, hands: number | null, any_order: boolean}} rules
 * @property {"phases" | "score" | "hands" | null} ending
 * @property {Result | null} result
 */

/** A hand that drags on is stopped, and the caption warns of it from this many discards before. */
const WARNING = 12;
const PARITIES = { even: tc("numbers", "even"), odd: tc("numbers", "odd") };

/** @param {number} score */
// Translators: points, shortened to fit on a boat.
const points = (score) => tn("{n} pt", "{n} pts", score);

/** @param {Result} result */
export function scores({ winner, points, made }) {
  const out = tc("emptied their hand first", "Out");
  return points.map((cost, seat) => `${seat === winner ? out : cost}${made[seat] ? " ✓" : ""}`);
}

/**
 * @param {View} view
 * @param {string[]} names
 * @param {number} [you] The seat of a player who is the only person at the table.
 * @returns {Position}
 */
export function position(view, names, you) {
  const { rules, result, phase_list } = view;
  const players = names.map((_, seat) => player(view, seat));
  const climbed = (/** @type {number} */ seat) => (rules.hands ? 0 : players[seat].mile);
  return {
    ...view,
    wharves: [view.discard ? [view.discard] : []],
    buried: Math.max(view.discard_size - 1, 0),
    orders: shownPhases(view).map(({ number, text, groups }, id) => ({
      id,
      name: t("Phase {number}", { number }),
      needs: text,
      groups,
      miles: 0,
      claimedBy: null,
    })),
    players,
    // In any order, a gate opens to whichever phase comes, so none has a cargo of its own.
    locks: rules.any_order ? phase_list.map((_, at) => ({ number: at + 1, groups: [] })) : phase_list,
    time: 0.15 + (0.55 * Math.max(...players.map(({ mile }) => mile))) / phase_list.length,
    clock: clock(view),
    result: result && handResult(result, names, you),
    ranking: [...names.keys()].sort((a, b) => climbed(b) - climbed(a) || view.scores[a] - view.scores[b]),
    why: why(view, names, you),
  };
}

/**
 * The phases that may be laid or, once one is down or the hand is over, that one.
 * @param {View} view
 */
function shownPhases({ layable, phase_list, phases, result, seat }) {
  if (layable.length && !result) return layable;
  return phase_list.filter(({ number }) => number === (result?.phases ?? phases)[seat]);
}

/**
 * @param {View} view
 * @param {number} seat
 * @returns {Player}
 */
function player(view, seat) {
  const { phase_list, rules } = view;
  const [phase, left, score] = [view.phases[seat], view.todo[seat].length, view.scores[seat]];
  const done = phase_list.length - left;
  const [text, short] = !left
    ? [tc("a player, with every phase", "Finished"), "✓"]
    : rules.any_order
      ? [t("{done} of {count}", { done, count: phase_list.length }), `${done}/${phase_list.length}`]
      : [t("Phase {number}", { number: phase }), String(phase)];
  return {
    cards: view.hand_sizes[seat],
    open: null,
    piles: view.piles[seat].map(({ cards }, at) => pile(cards, view.pile_labels[seat][at])),
    delivered: view.piles[seat].length ? 0 : null,
    mile: done,
    plates: [
      { kind: "points", text: points(score) },
      { kind: "place", text, short },
      { kind: "wins", text: String(view.wins[seat]) },
    ],
    standing: `${text}, ${points(score)}`,
    totals: [points(score), text],
    record: tn("{n} hand won", "{n} hands won", view.wins[seat]),
    flag: view.waiting.includes(seat) ? tc("a player who loses a turn", "Skipped") : "",
  };
}

/** @param {View} view */
function clock({ to_move, discards_left, rules }) {
  if (to_move !== null && discards_left <= WARNING)
    return tn("Ends at the next discard", "Ends in {n} discards", discards_left);
  // Translators: the lowest score after this many hands wins the game.
  return rules.hands ? tn("Lowest after {n} hand wins", "Lowest after {n} hands wins", rules.hands) : "";
}

/**
 * @param {Result} result
 * @param {string[]} names
 * @param {number | undefined} you
 * @returns {Position["result"]}
 */
function handResult({ winner, phases, made, left, points: costs, scores, count_order }, names, you) {
  /** @type {(seat: number, cost: number) => [string, string]} */
  const figures = (seat, cost) => [`+${cost}`, points(scores[seat] - costs[seat] + cost)];
  return {
    title: winner === null ? t("Out of turns") : wentOut(winner, names, you),
    seats: phases.map((phase, seat) => {
      const [gain, total] = figures(seat, costs[seat]);
      return {
        gain,
        total,
        deed: made[seat]
          ? t("Made phase {number}", { number: phase })
          : t("Missed phase {number}", { number: phase }),
      };
    }),
    count: count_order.map((seat) => {
      const sums = [0];
      for (const cost of left[seat]) sums.push(sums[sums.length - 1] + cost);
      return { seat, steps: sums.map((sum) => figures(seat, sum)) };
    }),
  };
}

/**
 * @param {View} view
 * @param {string[]} names
 * @param {number} [you]
 */
function why({ ending, winners, round, todo }, names, you) {
  if (!ending) return "";
  if (ending === "phases" && winners[0] === you) return t("You finished the last phase first.");
  if (ending === "phases") return t("{name} finished the last phase first.", { name: names[winners[0]] });
  const finishers = names.filter((_, seat) => !todo[seat].length && seat !== you);
  const together =
    you !== undefined && !todo[you].length
      ? t("You finished the last phase together with {names}.", { names: finishers })
      : t("{names} finished the last phase together.", { names: finishers });
  const ended =
    ending === "score"
      ? together
      : tn("The only hand has been played.", "All {n} hands have been played.", round);
  return `${ended} ${winners.length > 1 ? t("The lowest scores are equal.") : t("The lowest score wins.")}`;
}

/**
 * @param {string[]} cards
 * @param {Label} label
 * @returns {Pile}
 */
function pile(cards, { text, number, low, high, color, parity }) {
  return {
    cards,
    text,
    goods: color,
    numbers: parity ? PARITIES[parity] : pileNumbers({ low, high, number }),
    counted: true,
    standsFor: cards.map((_, at) => (low === null ? null : low + at)),
  };
}
