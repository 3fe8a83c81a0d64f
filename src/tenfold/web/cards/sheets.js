// What opens over the table: the score sheet, the log, what the wharves cover, and a look at one boat.

import { RIVALS } from "../art/rivals.js";
import { standInNote } from "../game/pace.js";
import { sheet } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { complain } from "../ui/notices.js";
import { aside, itemList, para } from "../ui/parts.js";
import { dotted } from "../ui/text.js";
import { cardRow, dataTable, nameTag, portrait, tableRow } from "./parts.js";

/** @import { Session } from "../game/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { State } from "./state.js" */

/** @type {Record<string, string>} */
const COMPUTERS = { easy: t("Easy computer"), normal: t("Normal computer"), hard: t("Hard computer") };

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const part = (title, ...content) =>
  h("section", { class: "stack ct-part" }, h("h3", { class: "ct-capital" }, title), content);

/**
 * Everyone's place in the race, and a lock's aims.
 * @param {State} state
 */
export function standings(state) {
  const { ranking, players } = state.position;
  const lock = state.frame.level;
  const lines = ranking.map((seat) => [
    portrait(state, seat),
    nameTag(state, seat),
    h("b", null, players[seat].standing),
  ]);
  const aims = lock && part(lock.title, itemList("ul", null, [lock.goal, ...lock.aims]));
  return [aims, itemList("ol", { class: "bare ct-lines" }, lines)];
}

/**
 * The score sheet and the log of this hand.
 * @template Row
 * @param {Session} session
 * @param {State} state
 * @param {(row: Row) => string[]} cellsOf
 * @param {"log" | "scores"} first
 */
export async function openLog(session, state, cellsOf, first) {
  const { position, log, names } = state;
  const props = { class: "bare ct-log", reversed: true, tabindex: 0, "aria-label": t("Moves") };
  const list = log.length ? itemList("ol", props, log.toReversed()) : para(t("No moves yet."));
  const table = h("div", { class: "ct-scores" }, standings(state));
  const parts = [part(t("Score sheet"), table), part(t("This hand, latest first"), list)];
  session.pauseUntil(sheet(t("Log book"), first === "log" ? parts.reverse() : parts, { wide: true }).closed);

  // The game may be further on than the steps that have been shown.
  const finished = position.round - (position.result ? 0 : 1);
  const answer = finished > 0 ? await session.call("sheet").catch(complain) : undefined;
  if (!answer) return;
  const heads = [tc("a round of cards", "Hand"), ...names.map((_, seat) => nameTag(state, seat))];
  const totals = position.players.map(({ standing, totals = [standing] }) =>
    totals.map((line) => h("div", null, line)),
  );
  const rows = answer.rows.slice(0, finished).map((each, at) => {
    const covered = answer.stand_ins?.[at];
    return [at + 1, ...cellsOf(each).map((cell, seat) => (covered?.includes(seat) ? `${cell}*` : cell))];
  });
  const scores = dataTable(heads, rows);
  scores.createTFoot().append(tableRow([tc("the total of every hand", "All"), ...totals]));
  Object.assign(table, { tabIndex: 0, role: "group", ariaLabel: t("Score sheet") });
  const { scoresKey } = state.words;
  fill(table, scores, scoresKey && aside(scoresKey), standInNote(state.frame.seats, "* "));
}

/**
 * @param {Session} session
 * @param {State} state
 */
export function openWharves(session, { position }) {
  const stacks = position.wharves.map((cards, at) =>
    part(t("Wharf {number}", { number: at + 1 }), cardRow(cards.toReversed())),
  );
  const stock = tn(
    "Top cards first. The stock has {n} card.",
    "Top cards first. The stock has {n} cards.",
    position.stock_size,
  );
  session.pauseUntil(sheet(t("On the wharves"), [h("p", { class: "muted" }, stock), stacks]).closed);
}

/**
 * @param {Session} session
 * @param {State} state
 * @param {number} seat
 */
export function openBoat(session, state, seat) {
  const { name, rival, kind } = state.frame.seats[seat];
  const { cards, open, piles, standing, record } = state.position.players[seat];
  const taken = state.taken.get(seat);
  // A plain computer borrows a face, but not that rival's way of playing.
  const plays = rival && name.startsWith(RIVALS[rival].name) && state.words.style?.(rival);
  const facts = [
    rival && COMPUTERS[kind],
    standing,
    record,
    tn("{n} card in hand", "{n} cards in hand", cards),
  ];
  const about = h("div", null, plays && para(plays), h("p", { class: "muted" }, dotted(...facts)));
  const content = [
    h("div", { class: "ct-about" }, portrait(state, seat), about),
    open && part(tc("the cards that someone holds", "Hand"), cardRow(open)),
    !open && taken && part(t("Took last turn"), cardRow([taken])),
    piles.map((pile) => part(pile.text, cardRow(pile.cards, pile.standsFor))),
  ];
  session.pauseUntil(sheet(name, content).closed);
}
