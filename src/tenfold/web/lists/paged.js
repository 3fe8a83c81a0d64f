import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

const MORE = 200;

/**
 * A list that draws only its start until more is asked for, since it may be 50,000 long.
 * @template T
 * @param {string} name Its class.
 * @param {T[]} items
 * @param {number} size How many to draw at first.
 * @param {(item: T, before?: T) => HTMLElement | (HTMLElement | false)[]} draw
 */
export function paged(name, items, size, draw) {
  const list = h("ul", { class: ["bare", name] });
  const more = button(null, () => extend(MORE), { kind: "small" });
  let drawn = 0;
  /** @param {number} count */
  function extend(count) {
    const nodes = items.slice(drawn, drawn + count).flatMap((item, at) => draw(item, items[drawn + at - 1]));
    list.append(...nodes.filter((node) => node !== false));
    drawn += count;
    more.hidden = drawn >= items.length;
    fill(more, t("Show more ({count} to go)", { count: items.length - drawn }));
  }
  extend(size);
  return h("div", { class: "stack list-paged" }, list, more);
}
