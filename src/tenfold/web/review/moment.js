// One turn, drawn as the player saw it, with what they did and what was better.

import { cardName } from "../art/cards.js";
import { jetty } from "../art/scenery.js";
import { groupsPicture } from "../cards/groups.js";
import { COMPARE } from "../cards/hand.js";
import { orderHeading, orderStatus } from "../cards/orders.js";
import { card, scenery } from "../cards/parts.js";
import { h, loadStyles } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { itemList, unseen } from "../ui/parts.js";

/** @import { Position } from "../cards/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Moment, Way } from "../net/types.js" */
/** @typedef {(points: (way: Way) => boolean) => Child} Marks */

for (const name of ["table", "orders", "wharves"]) loadStyles(`../cards/${name}.css`, import.meta.url);

/** Where phases go in any order, only the nearest have room. */
const MOST_ORDERS = 3;
const WAYS = /** @type {const} */ (["played", "better"]);

/** @param {"played" | "better" | "lucky"} way */
function sign(way) {
  const mark = way === "lucky" ? "★" : icon(way === "better" ? "check" : "close");
  return h("span", { class: "rv-sign", "data-way": way, "aria-hidden": true }, mark);
}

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
    { class: "panel stack rv-moment", "aria-label": title },
    h("h2", null, h("span", { class: "rv-buoy", "data-lucky": !lesson, "aria-hidden": true }, label), title),
    scene(moment, table, names),
    h(
      "div",
      { class: "stack" },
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
      { class: "ct-jetty", "data-wharf": at, "data-card": top },
      unseen(
        several
          ? t("Wharf {number}: {card}", { number: at + 1, card: named })
          : t("Discard pile: {card}", { card: named }),
      ),
      scenery("ct-planks", jetty()),
      scenery("ct-stack", top && card(top)),
      several && scenery("ct-number", at + 1),
      marks((way) => way.wharf === at),
    );
  });
  const stock = [unseen(t("The stock")), scenery("ct-stack", card(null)), marks((way) => way.stock)];
  const stacks = [h("li", { class: "ct-jetty ct-stock" }, stock), wharves];
  const style = { "--stacks": wharves.length + 1 };
  return h(
    "div",
    { class: "rv-scene" },
    board(moment, table, marks),
    h(
      "div",
      { class: "rv-basin" },
      boats(table, names),
      h("ul", { class: "bare ct-wharves", style }, stacks),
    ),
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
  const items = shown.map((order) => {
    const { id, name, miles, needs } = order;
    const { open, slots } = moment.orders[id];
    const lacks = open ? (moment.orders[id].lacks ?? 0) : undefined;
    const done = players[seat].delivered === id;
    const title = miles ? tn("{n} mile", "{n} miles", miles) : name;
    return h(
      "li",
      { class: "ct-order", "data-closed": !open && !done, "data-ready": lacks === 0 },
      unseen([title, orderStatus(order, done, lacks), needs].filter(Boolean).join(", ")),
      orderHeading(order, done, lacks),
      groupsPicture(order, slots),
      marked(id),
    );
  });
  const props = { class: "bare ct-orders rv-board", "aria-label": t("What you could lay") };
  return items.length > 0 && h("ul", props, items);
}

/** @type {(table: Position, names: string[]) => HTMLElement} */
function boats({ players, clock }, names) {
  /** @type {(codes: string[], text: string, standsFor?: (number | null)[]) => HTMLElement} */
  const row = (codes, text, standsFor) => {
    const cards = codes.map((code, at) => card(code, { standsFor: standsFor?.[at] }));
    return h("span", { class: "rv-pile", role: "img", "aria-label": text }, cards);
  };
  const items = players.map(({ piles, open, cards, standing }, seat) => [
    h(
      "span",
      null,
      h("bdi", { class: "clipped" }, names[seat]),
      ` ${standing}, ${tn("{n} card", "{n} cards", cards)}`,
    ),
    piles.map((pile) => row(pile.cards, pile.text, pile.standsFor)),
    open && row(open, open.map(cardName).join(", ")),
  ]);
  return itemList("ul", { class: "bare row rv-boats" }, [...items, clock]);
}

/** @type {(table: Position, lucky: string | null, marks: Marks) => HTMLElement} */
function handOf({ hand, wharves }, lucky, marks) {
  // Towpath's goods matter as much as its numbers. In Ten Locks, with its one discard pile, numbers come first.
  const sorted = hand.toSorted(wharves.length > 1 ? COMPARE.goods : COMPARE.number);
  const items = sorted.map((code, at) => {
    const first = sorted.indexOf(code) === at;
    return h(
      "li",
      { "data-card": code },
      unseen(cardName(code)),
      card(code),
      first && marks((way) => way.cards.includes(code)),
      first && code === lucky && sign("lucky"),
    );
  });
  return h("ul", { class: "bare rv-hand", "aria-label": t("Your hand") }, items);
}
