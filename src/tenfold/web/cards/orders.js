// The lock-keeper's board. A delivery is put together on it too, and a question is asked there.

import { cardName, goodsIcon } from "../art/cards.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { unseen } from "../ui/parts.js";
import { groupsPicture } from "./groups.js";
import { card, nameTag, placeButton, portrait, redraw, scenery } from "./parts.js";
import { verge } from "./pictures.js";
import { question } from "./prompt.js";

/** @import { Cargo } from "./cargo.js" */
/** @import { Held } from "./hand.js" */
/** @import { State } from "./state.js" */
/** @import { Choice, Order } from "./types.js" */

export class OrderBoard {
  #prize = h("p", { class: "ct-prize" });
  #orders = h("div", {
    class: "ct-orders",
    role: "group",
    "data-empty": t("The orders go up with the deal."),
  });
  #tray = h("div", { class: "ct-tray", role: "group" });
  element = h(
    "div",
    { class: "ct-bank" },
    scenery("ct-verge", verge()),
    h("div", { class: "ct-sign" }, this.#orders, this.#tray, this.#prize),
  );

  /**
   * @param {State} state
   * @param {(held: Held) => HTMLElement} cardButton
   */
  draw(state, cardButton) {
    const { cargo, options } = state;
    const { orders, prize } = state.position;
    this.#tray.hidden = !cargo && !options.length;
    this.#orders.hidden = !this.#tray.hidden;
    this.#tray.ariaLabel = cargo ? state.words.labels.tray : t("Choose one");
    this.#orders.ariaLabel = state.words.labels.orders;
    redraw(this.#prize, prize, () => prize && [scenery("ct-goods", goodsIcon(prize.goods)), prize.text]);
    redraw(this.#orders, orders.length, () => orders.map(({ id }) => placeButton(`order ${id}`, "ct-order")));
    for (const order of orders)
      drawOrder(/** @type {HTMLElement} */ (this.#orders.children[order.id]), state, order);
    redraw(this.#tray, [cargo?.order.id, cargo?.boxes, options], () =>
      cargo ? delivery(cargo, cardButton) : options.length > 0 && asking(state),
    );
  }

  /**
   * Scroll a long board along to an order.
   * @param {Element} order
   */
  reveal(order) {
    this.#orders.scrollLeft += order.getBoundingClientRect().x - this.#orders.getBoundingClientRect().x;
  }
}

/**
 * @param {HTMLElement} element
 * @param {State} state
 * @param {Order} order
 */
function drawOrder(element, state, order) {
  const claimed = order.claimedBy !== null;
  const near = claimed ? undefined : state.nearness(order.id);
  const lacks = state.delivery(order) ? 0 : near?.lacks;
  const done = state.position.players[state.seat].delivered === order.id;
  element.ariaPressed = String(state.studied === order.id);
  element.toggleAttribute("data-ready", lacks === 0);
  element.toggleAttribute("data-closed", !done && (state.delivered || claimed));
  const outfit = state.hand.cards
    .map((held) => state.duckOutfits.of(held))
    .find((each) => each !== undefined);
  element.style.setProperty("--lacks", String(near?.lacks ?? 0));
  const [words, miles] = [state.words.describe(state, order), state.pay(order)];
  redraw(element, [order, done, lacks, near?.slots, words, miles, outfit], () => [
    unseen(words),
    orderHeading({ ...order, miles }, done, lacks),
    groupsPicture(order, near?.slots, outfit),
  ]);
}

/**
 * What stands above an order's picture.
 * @param {Order} order
 * @param {boolean} done
 * @param {number} [lacks] For an order that is still open to the player.
 */
export function orderHeading(order, done, lacks) {
  const { name, miles, needs } = order;
  // Translators: the unit, after a figure such as "+3".
  const title = miles ? [`+${miles}`, h("span", null, " ", tn("mile", "miles", miles))] : name;
  return [
    scenery(
      "ct-order-head",
      h("b", { class: "ct-title" }, title),
      h("span", { class: "ct-near" }, done && icon("check"), orderStatus(order, done, lacks)),
    ),
    miles ? scenery("ct-order-name", name) : scenery("ct-needs ct-capital", needs),
  ];
}

/** @type {(order: Order, done: boolean, lacks?: number) => string | undefined} */
export function orderStatus({ claimedBy }, done, lacks) {
  if (done) return tc("an order or phase", "Done");
  if (claimedBy !== null) return tc("an order", "Claimed");
  if (lacks === 0) return tc("an order or phase", "Ready");
  // Translators: how many more cards an order or phase needs. Keep it very short.
  if (lacks) return tn("{n} to go", "{n} to go", lacks);
}

/** @type {(command: "close" | "clear", label: string) => HTMLElement} */
function trayButton(command, label) {
  const props = { class: `ct-${command}`, type: "button", "data-command": command, "aria-label": label };
  return h(
    "button",
    { ...props, title: label },
    command === "close" ? icon("close") : tc("choose the cards yourself", "By hand"),
  );
}

/**
 * @param {Cargo} cargo
 * @param {(held: Held) => HTMLElement} cardButton
 */
function delivery({ order, boxes }, cardButton) {
  const { customer } = order;
  const crates = boxes.map(({ slots, good, fault }, at) => {
    const { text, name = text } = order.groups[at];
    // Translators: an empty place for a card, in a group such as "set of 3".
    const gapName = t("Gap: {group}", { group: text });
    const gap = () => h("button", { class: "ct-gap", type: "button", "aria-label": gapName });
    const props = { class: "ct-box", role: "group", "aria-label": text, "data-place": `box ${at}` };
    const cards = slots.map((held) => (held ? cardButton(held) : gap()));
    const verdict = (good || fault) && icon(good ? "check" : "close");
    return h(
      "div",
      { ...props, "data-wrong": Boolean(fault), style: { "--size": String(slots.length) } },
      h("div", null, cards),
      scenery("ct-box-name", verdict, h("span", { class: "ct-capital" }, name)),
    );
  });
  return [
    h(
      "p",
      { class: "ct-tray-name" },
      customer ? t("{order} for {customer}", { order: order.name, customer }) : order.name,
    ),
    trayButton("clear", t("By hand: empty the groups")),
    trayButton("close", t("Put the cards back")),
    h("div", { class: "ct-boxes" }, crates),
  ];
}

/** @param {State} state */
function asking(state) {
  const outfit = state.selected ? state.duckOutfits.of(state.selected) : undefined;
  /** @param {Choice} choice */
  const label = ({ kind, cards = [], target: { seat = 0, pile = 0, end } = {} }) => {
    if (kind === "skip") return [portrait(state, seat), nameTag(state, seat)];
    const there = state.position.players[seat].piles[pile].cards.at(end === "low" ? 0 : -1) ?? "";
    const pair = end === "low" ? [cards[0], there] : [there, cards[0]];
    const beside = t("next to {card}", { card: cardName(there) });
    const named = { role: "img", "aria-label": `, ${beside}` };
    return [
      end === "low" ? t("Low end") : t("High end"),
      h(
        "span",
        { class: "ct-row", ...named },
        pair.map((code, at) => card(code, { outfit: at === (end === "low" ? 0 : 1) ? outfit : undefined })),
      ),
    ];
  };
  const buttons = state.options.map((choice, at) => placeButton(`option ${at}`, "ct-option", label(choice)));
  return [
    h("p", { class: "ct-tray-name" }, question(state.options)),
    trayButton("close", t("Cancel")),
    h("div", { class: "ct-boxes" }, buttons),
  ];
}
