// Towpath's view, in the terms that the card table draws.

import { GOODS } from "../art/cards.js";
import { pileNumbers, wentOut } from "../cards/words.js";
import { t, tc, tn } from "../ui/i18n.js";

/** @import { Group, Pile, Position, Shared } from "../cards/types.js" */
/** @import { PileData, ResultData as Result, Views } from "../net/types.js" */
/** @typedef {Views["towpath"] & Shared} View */

const HIGHEST = 10;
/** @type {Record<string, string>} */
const KINDS = {
  // Translators: this and the next three stand under a small picture of cards. Six letters fit.
  set: tc("a kind of group", "set"),
  load: tc("a kind of group", "load"),
  run: tc("a kind of group", "run"),
  chain: tc("a kind of group", "chain"),
};

/** @param {Result} result */
export function scores({ gained }) {
  return gained.map((miles) => (miles ? `+${miles}` : "–"));
}

/**
 * @param {View} view
 * @param {string[]} names
 * @param {number} [you] The seat of a player who is the only person at the table.
 * @returns {Position}
 */
export function position(view, names, you) {
  const { miles, rules, result } = view;
  return {
    ...view,
    wharves: Array.from({ length: rules.wharves }, (_, at) => view.covered[at] ?? []),
    orders: view.board.map(({ claimed_by, groups, ...order }, id) => ({
      ...order,
      id,
      groups: groups.map((group) => ({ ...group, name: groupName(group), short: KINDS[group.kind] })),
      needs: needs(groups),
      claimedBy: claimed_by,
    })),
    players: miles.map((mile, seat) => ({
      cards: view.hand_sizes[seat],
      open: view.open_hands?.[seat] ?? null,
      piles: view.piles[seat].map(pile),
      delivered: view.delivered[seat],
      mile,
      // Translators: miles, shortened to fit on a boat.
      plates: [{ kind: "place", text: t("{miles} mi", { miles: mile }), short: String(mile) }],
      standing: tn("{n} mile", "{n} miles", mile),
      flag: "",
    })),
    time: Math.min(...view.turns) / view.dusk,
    clock: clock(view),
    lastCall: view.last_call && !result,
    prize: rules.prized
      ? { goods: rules.prized, text: t("{goods} prized: +1 mile", { goods: GOODS[rules.prized].name }) }
      : null,
    result: result && {
      title: result.out === null ? t("Dusk ends the hand") : wentOut(result.out, names, you),
      seats: scores(result).map((gain, seat) => ({
        gain,
        deed: deed(view, result, seat),
        total: tn("{n} mile", "{n} miles", miles[seat]),
      })),
    },
    ranking: [...miles.keys()].sort((a, b) => miles[b] - miles[a]),
    why: why(view),
  };
}

/** @param {Group} group */
function groupName({ kind, size }) {
  if (kind === "set") return t("set of {size}", { size });
  if (kind === "load") return t("load of {size}", { size });
  return kind === "run" ? t("run of {size}", { size }) : t("chain of {size}", { size });
}

/** "2 sets of 3", or "set of 4 + run of 3". @param {Group[]} groups */
function needs(groups) {
  const names = groups.map(groupName);
  const counted = groups.flatMap(({ kind, size }, at) => {
    if (names.indexOf(names[at]) < at) return [];
    const count = names.filter((name) => name === names[at]).length;
    if (count === 1) return names[at];
    if (kind === "set") return tn("{n} set of {size}", "{n} sets of {size}", count, { size });
    if (kind === "load") return tn("{n} load of {size}", "{n} loads of {size}", count, { size });
    if (kind === "run") return tn("{n} run of {size}", "{n} runs of {size}", count, { size });
    return tn("{n} chain of {size}", "{n} chains of {size}", count, { size });
  });
  return counted.join(" + ");
}

/** @param {View} view */
function why({ winners, ending, goal, round }) {
  if (!ending) return "";
  const ended =
    ending === "goal"
      ? t("Mile {goal} has been reached.", { goal })
      : tn("The only hand has been played.", "All {n} hands have been played.", round);
  return `${ended} ${winners.length > 1 ? t("The leading boats are level.") : t("The boat furthest along wins.")}`;
}

/** @param {View} view */
function clock({ round, result, last_call, dusk, turns, seat }) {
  if (!round || result) return "";
  if (last_call) return t("Last call!");
  const left = dusk - turns[seat];
  return left ? tn("Last turn before dusk", "{n} turns to dusk", left) : t("Dusk is falling");
}

/**
 * @param {View} view
 * @param {Result} result
 * @param {number} seat
 */
function deed({ board }, { delivered, out }, seat) {
  const order = delivered[seat];
  if (order === null) return t("No delivery");
  const { name } = board[order];
  // Translators: they emptied their hand first, and delivered this order.
  return out === seat ? t("Out first · {order}", { order: name }) : name;
}

/**
 * @param {PileData} laid
 * @returns {Pile}
 */
function pile(laid) {
  const { cards, low } = laid;
  const standsFor = cards.map((_, at) => (low === null ? null : ((low + at - 1) % HIGHEST) + 1));
  return { ...laid, numbers: pileNumbers(laid), standsFor };
}
