// One turn, drawn as the player saw it, with what they did and what was better.

import { cardFace, cardName } from "../art/cards.js";
import { jetty } from "../art/scenery.js";
import { picture } from "../cards/orders.js";
import { card, scenery, unseen } from "../cards/parts.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tc, tn, worded } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";

/** @import { Position } from "../cards/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Moment, Way } from "../net/types.js" */
/** @typedef {(points: (way: Way) => boolean) => Child} Marks */

loadStyles("../cards/orders.css", import.meta.url);

/** Where phases go in any order, only the nearest have room. */
const MOST_ORDERS = 3;
const WAYS = /** @type {const} */ (["played", "better"]);
const SIGNS = /** @type {const} */ ({ played: "close", better: "check" });

/** @param {"played" | "better"} way */
const sign = (way) => h("span", { class: "rv-sign", "data-way": way, "aria-hidden": true }, icon(SIGNS[way]));

/**
 * @param {Moment} moment
 * @param {string | number} label As on the chart.
 * @param {Position} table
 * @param {string[]} names
 * @param {Child} [action]
 */
export function momentPanel(moment, label, table, names, action) {
  const { hand, turn, before, after, lesson, text } = moment;
  const title = t("Hand {hand}, turn {turn}", { hand, turn });
  /** @type {(way: "played" | "better", ...words: Child[]) => HTMLElement} */
  const told = (way, ...words) => h("p", { class: "rv-told" }, sign(way), h("span", null, words));
  return h(
    "section",
    { class: "panel rv-moment", "aria-label": title },
    h("h2", null, h("span", { class: "rv-buoy", "data-lucky": !lesson, "aria-hidden": true }, label), title),
    scene(moment, table, names),
    h(
      "div",
      { class: "rv-words" },
      lesson
        ? [
            told("played", lesson.played.text),
            told("better", unseen(t("Better:")), " ", h("b", null, lesson.better.text), " ", lesson.why),
          ]
        : h("p", null, h("b", null, t("Your best bit of luck.")), " ", text),
      h("p", { class: "small muted" }, change(before, after)),
      action,
    ),
  );
}

/** @type {(before: number, after: number) => string} */
function change(before, after) {
  if (after === before)
    return t("Your chance of winning stayed near {after}%, but such turns add up.", { after });
  return after < before
    ? t("Your chance of winning fell from {before}% to {after}%.", { before, after })
    : t("Your chance of winning rose from {before}% to {after}%.", { before, after });
}

/** @type {(moment: Moment, table: Position, names: string[]) => HTMLElement} */
function scene(moment, table, names) {
  const { lesson } = moment;
  const several = table.wharves.length > 1;
  /** What both ways did is no part of the lesson. @type {Marks} */
  const marks = (points) => {
    const ways = lesson ? WAYS.filter((way) => points(lesson[way])) : [];
    return ways.length === 1 && sign(ways[0]);
  };
  const wharves = table.wharves.map((cards, at) => {
    const top = cards.at(-1);
    const named = top ? cardName(top) : tc("a wharf or the discard pile", "empty");
    return h(
      "li",
      { "data-wharf": at, "data-card": top },
      unseen(
        several
          ? t("Wharf {number}: {card}", { number: at + 1, card: named })
          : t("Discard pile: {card}", { card: named }),
      ),
      several && scenery("rv-planks", jetty()),
      top && scenery("rv-card", cardFace(top)),
      several && scenery("rv-number", at + 1),
      marks((way) => way.wharf === at),
    );
  });
  const stock = h(
    "li",
    null,
    unseen(t("The stock")),
    scenery("rv-card", card(null)),
    marks((way) => way.stock),
  );
  return h(
    "div",
    { class: "rv-scene" },
    board(moment, table, marks),
    h("div", { class: "rv-basin" }, boats(table, names), h("ul", { class: "rv-wharves" }, stock, wharves)),
    handOf(table, lesson ? null : table.drawn, marks),
  );
}

/** @type {(moment: Moment, table: Position, marks: Marks) => Child} */
function board(moment, { orders, players, seat }, marks) {
  const marked = (/** @type {number} */ id) => marks((way) => way.order === id);
  const distance = (/** @type {number} */ id) => (marked(id) ? -1 : (moment.orders[id]?.lacks ?? 0));
  const shown = orders
    .filter(({ id }) => moment.orders[id])
    .sort((one, other) => distance(one.id) - distance(other.id))
    .slice(0, MOST_ORDERS)
    .sort((one, other) => one.id - other.id);
  const items = shown.map(({ id, name, miles, groups }) => {
    const { open, lacks, slots } = moment.orders[id];
    const status = open
      ? lacks
        ? tn("{n} to go", "{n} to go", lacks)
        : tc("an order or phase", "Ready")
      : players[seat].delivered === id && tc("an order or phase", "Done");
    return h(
      "li",
      { "data-closed": !open },
      h(
        "span",
        { class: "rv-pay" },
        h("b", null, miles ? `+${miles}` : name),
        unseen(miles ? ` ${tn("mile", "miles", miles)}, ` : ", "),
        status,
      ),
      unseen(worded(groups.map((group) => group.name ?? group.text))),
      scenery(
        "rv-groups",
        groups.map((group, at) => picture(group, slots[at])),
      ),
      marked(id),
    );
  });
  return items.length > 0 && h("ul", { class: "rv-board", "aria-label": t("What you could lay") }, items);
}

/** @type {(table: Position, names: string[]) => HTMLElement} */
function boats({ players, clock }, names) {
  /** @type {(cards: string[], text: string, standsFor?: (number | null)[]) => HTMLElement} */
  const row = (cards, text, standsFor) =>
    h(
      "span",
      { class: "rv-pile", role: "img", "aria-label": text },
      cards.map((code, at) => scenery("rv-card", cardFace(code, { standsFor: standsFor?.[at] }))),
    );
  const items = players.map(({ piles, open, cards, standing }, seat) =>
    h(
      "li",
      null,
      h(
        "span",
        null,
        h("bdi", { class: "clipped" }, names[seat]),
        ` ${standing}, ${tn("{n} card", "{n} cards", cards)}`,
      ),
      piles.map((pile) => row(pile.cards, pile.text, pile.standsFor)),
      open && row(open, open.map(cardName).join(", ")),
    ),
  );
  return h("ul", { class: "rv-boats" }, items, clock && h("li", null, clock));
}

/** @type {(table: Position, lucky: string | null, marks: Marks) => HTMLElement} */
function handOf({ hand, wharves }, lucky, marks) {
  // Towpath's goods matter as much as its numbers. In Ten Locks, with its one discard pile, numbers come first.
  const rank = (/** @type {string} */ code) =>
    code.length === 1 ? `Z${code}` : wharves.length > 1 ? code : `${code.slice(1)}${code[0]}`;
  const sorted = [...hand].sort((one, other) =>
    rank(one).localeCompare(rank(other), "en", { numeric: true }),
  );
  const items = sorted.map((code, at) => {
    const first = sorted.indexOf(code) === at;
    return h(
      "li",
      { "data-card": code },
      unseen(cardName(code)),
      scenery("rv-card", cardFace(code)),
      first && marks((way) => way.cards.includes(code)),
      first &&
        code === lucky &&
        h("span", { class: "rv-sign", "data-way": "lucky", "aria-hidden": true }, "★"),
    );
  });
  return h("ul", { class: "rv-hand", "aria-label": t("Your hand") }, items);
}
