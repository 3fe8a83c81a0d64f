// Towpath's new-game screen.

import { boat } from "../art/boats.js";
import { myPaint } from "../art/paints.js";
import { hills, milepost, sky, water } from "../art/scenery.js";
import { Draft } from "../setup/screen.js";
import { fill, h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { stack } from "../ui/parts.js";
import { orderBook } from "./setup-orders.js";
import { goalPicker, houseRules } from "./setup-rules.js";

/**
 * @typedef {import("../setup/screen.js").Described & {
 *   columns: {weight: string, miles: number, orders: import("../net/types.js").OrderData[]}[],
 *   goods: Record<string, string>}} Described
 */

const NOT_HOUSE_RULES = ["goal", "order_list"];
/** Short of the shortest trip. */
const LONGEST_START = 9;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, route) {
  /** @type {Draft<Described>} */
  const draft = new Draft(route.games.towpath, route, "head_start");
  await draft.load();
  const [trip, rules, orders] = [stack(), stack(), stack()];
  const line = h("div", { class: "setup-line" });
  const goal = () => draft.options.goal ?? draft.described.defaults.goal;
  const starts = () =>
    Array.from({ length: Math.min(goal(), LONGEST_START + 1) }, (_, value) => ({
      value,
      label: value ? tn("{n} mile", "{n} miles", value) : tc("no head start", "None"),
    }));

  const drawRules = () => fill(rules, houseRules(draft));
  draft.addEventListener("replace", () => {
    fill(trip, goalPicker(draft, drawRules));
    drawRules();
    fill(orders, orderBook(draft));
  });
  draft.addEventListener("change", () => fill(line, startingLine(draft.setup, goal())));
  const whose = () =>
    draft.options.order_list ? tc("phases or orders", "Your own") : tc("rules", "Standard");
  const folds = [draft.houseRules(rules, starts, NOT_HOUSE_RULES), draft.fold(t("Orders"), whose, orders)];
  await draft.show(root, { title: t("The trip"), main: [line, trip], folds, styles: true });
}

/**
 * The boats that will set out, and the milepost that they race to.
 * @param {import("../game/games.js").Setup} setup
 * @param {number} goal
 */
function startingLine({ seats, rivals }, goal) {
  const boats = seats.map((_, seat) =>
    h(
      "span",
      { style: { "--place": String(seat / Math.max(1, seats.length - 1)) } },
      boat({ rival: rivals?.[seat], seat, paint: seat ? null : myPaint() }),
    ),
  );
  return [sky(0), hills(), water(), h("i", null, milepost(goal)), boats];
}
