// The lock-keeper's board. A delivery is put together on it too, and a question is asked there.

import { blankCard, cardFace, cardName, goodsIcon, symbolCard } from "../art/cards.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { card, nameTag, placeButton, portrait, redraw, scenery, unseen } from "./parts.js";
import { verge } from "./pictures.js";
import { question } from "./prompt.js";

/** @import { Cargo } from "./cargo.js" */
/** @import { Held } from "./hand.js" */
/** @import { State } from "./state.js" */
/** @import { Choice, Group, Order } from "./types.js" */

/** A picture shows only what its kind of group cares about. */
const WITHOUT_GOODS = ["set", "run", "parity"];
const WITHOUT_NUMBER = ["load", "color"];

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
  const { claimedBy } = order;
  const near = claimedBy === null ? state.nearness(order.id) : undefined;
  const ready = Boolean(state.delivery(order)) || near?.lacks === 0;
  const done = state.position.players[state.seat].delivered === order.id;
  const status = done
    ? tc("an order or phase", "Done")
    : claimedBy !== null
      ? tc("an order", "Claimed")
      : ready
        ? tc("an order or phase", "Ready")
        : // Translators: how many more cards an order or phase needs. Keep it very short.
          near && tn("{n} to go", "{n} to go", near.lacks);
  const slots = near?.slots ?? order.example.map((cards) => cards.map((card) => ({ card, held: true })));
  element.ariaPressed = String(state.studied === order.id);
  element.toggleAttribute("data-ready", ready);
  element.toggleAttribute("data-closed", !done && (state.delivered || claimedBy !== null));
  const outfit = state.hand.cards.map((held) => state.wardrobe.of(held)).find((each) => each !== undefined);
  element.style.setProperty("--lacks", String(near?.lacks ?? 0));
  const [words, pay] = [state.words.describe(state, order), state.pay(order)];
  // Translators: the unit, after a figure such as "+3".
  const unit = tn("mile", "miles", pay);
  redraw(element, [order, status, slots, words, pay, outfit], () => [
    unseen(words),
    scenery(
      "ct-order-head",
      order.miles > 0 && h("b", { class: "ct-pay" }, `+${pay}`, h("span", null, " ", unit)),
      !order.miles && h("b", { class: "ct-title" }, order.name),
      h("span", { class: "ct-near" }, done && icon("check"), status),
    ),
    order.needs ? scenery("ct-needs", order.needs) : scenery("ct-order-name", order.name),
    scenery(
      "ct-groups",
      order.groups.map((group, at) => picture(group, slots[at], outfit)),
    ),
  ]);
}

/**
 * A group as small cards: solid for one that is held, and hollow for one that would do.
 * @param {Group} group
 * @param {{card: string, held: boolean}[]} [slots] Without them it is drawn in symbols, which name no number.
 * @param {number} [outfit] For a Duck.
 */
export function picture({ kind, size, text, name = text }, slots, outfit) {
  const places = slots?.slice(0, size) ?? Array.from({ length: size }, () => ({ card: "", held: true }));
  const small = places.map(({ card, held }, at) => {
    const goods = WITHOUT_GOODS.includes(kind) ? null : card[0];
    const number = WITHOUT_NUMBER.includes(kind) ? null : card.slice(1);
    // Six numbers would fill a gap among evens or odds, so it shows none.
    const open = !card || (kind === "parity" && !held);
    const face = open
      ? symbolCard(kind, at, size)
      : card.length === 1
        ? cardFace(card, { outfit })
        : blankCard({ goods, number });
    return h("span", { class: "ct-small", "data-held": held }, face);
  });
  return h(
    "span",
    { class: "ct-group", style: { "--size": String(places.length) } },
    h("span", { class: "ct-smalls" }, small),
    h("span", { class: "ct-group-name" }, name),
  );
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
    return h(
      "div",
      { ...props, "data-wrong": Boolean(fault), style: { "--size": String(slots.length) } },
      h(
        "div",
        null,
        slots.map((held) => (held ? cardButton(held) : gap())),
      ),
      scenery("ct-box-name", (good || fault) && icon(good ? "check" : "close"), h("span", null, name)),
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
  const outfit = state.selected ? state.wardrobe.of(state.selected) : undefined;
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
