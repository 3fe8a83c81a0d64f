import { groupsPicture } from "../cards/groups.js";
import { editGroups } from "../setup/groups.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { aside, itemList, stack, subline } from "../ui/parts.js";
import { WEIGHTS } from "./weights.js";

/**
 * The orders that a hand draws from, to add to and take from.
 * @param {import("../setup/screen.js").Draft<import("./setup.js").Described>} draft
 */
export function orderBook(draft) {
  const { columns, options, limits, groups } = draft.described;
  /** @type {(order_list: string[][] | undefined, news: string) => Promise<void>} */
  const replace = (order_list, news) => draft.replace({ ...draft.options, order_list }, news);
  const texts = columns.map(({ orders }) => orders.map(({ text }) => text));
  const [fewest, most] = limits.column;
  const parts = columns.map(({ weight, miles, orders }, column) => {
    /** @type {(kept: string[], news: string) => Promise<void>} */
    const keep = (kept, news) => replace(texts.with(column, kept), news);
    const rows = orders.map((order, place) => {
      const wording = order.groups.map(({ text }) => text).join(" + ");
      const remove = () =>
        keep(texts[column].toSpliced(place, 1), t("{order} is off the board.", { order: order.name }));
      return [
        stack(groupsPicture(order), subline(h("strong", null, `${order.name}:`), ` ${wording}`)),
        orders.length > fewest && iconButton("close", t("Remove {name}", { name: wording }), remove),
      ];
    });
    const add = () =>
      editGroups(groups, { title: WEIGHTS[weight].one, action: t("Hang it on the board") }, (text) =>
        keep([...texts[column], text], t("Your order is on the board.")),
      );
    return [
      h("h3", null, WEIGHTS[weight].name, ", ", tn("{n} mile", "{n} miles", miles)),
      itemList("ul", { class: "stack bare setup-list", "aria-label": WEIGHTS[weight].list }, rows),
      orders.length < most && button(WEIGHTS[weight].add, add, { kind: "small", icon: "plus" }),
    ];
  });
  const standard = () => replace(undefined, t("The orders are standard again."));
  return [
    aside(t("Each hand shows one order from each list.")),
    parts,
    options.order_list && button(t("Standard orders"), standard, { kind: "small" }),
  ];
}
