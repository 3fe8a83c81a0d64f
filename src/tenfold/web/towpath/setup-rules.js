import { goodsIcon } from "../art/cards.js";
import { segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";
import { aside, unseen } from "../ui/parts.js";

/** @typedef {import("../setup/screen.js").Draft<import("./setup.js").Described>} Draft */

const TRIPS = [
  { value: 10, label: tn("{n} mile", "{n} miles", 10), note: t("A short trip: about three hands.") },
  { value: 20, label: tn("{n} mile", "{n} miles", 20), note: t("The usual trip: about six hands.") },
  { value: 30, label: tn("{n} mile", "{n} miles", 30), note: t("A long haul: about nine hands.") },
];

/** @type {(draft: Draft, onChange: () => void) => HTMLElement} */
export function goalPicker(draft, onChange) {
  const { goal = draft.described.defaults.goal } = draft.options;
  const other = TRIPS.some(({ value }) => value === goal)
    ? []
    : [{ value: goal, label: tn("{n} mile", "{n} miles", goal) }];
  return segmented(t("How far?"), [...TRIPS, ...other], goal, (goal) => {
    draft.change({ goal });
    onChange();
  });
}

/** @param {Draft} draft */
export function houseRules(draft) {
  const { options } = draft;
  const { defaults, goods } = draft.described;
  const prizes = Object.entries(goods).map(([value, name]) => ({
    value,
    label: [h("span", { class: "setup-goods" }, goodsIcon(value)), unseen(name)],
    note: t("A delivery with three or more cards of {goods} earns an extra mile.", { goods: name }),
  }));
  const hands = [
    draft.stepper("hands", t("Most hands"), options.hands ?? options.goal ?? defaults.goal),
    aside(t("Then the boat in front wins. Unless you change it, it is as many as the miles.")),
  ];
  return [
    draft.stepper("wharves", t("Wharves")),
    draft.stepper("ducks", t("Ducks")),
    draft.stepper("dusk", t("Turns before dusk")),
    h("div", null, hands),
    draft.toggle(
      "first_claim",
      t("First come, first served"),
      t("Only the first to deliver an order can claim it."),
    ),
    draft.toggle("wrap", t("Round the bend"), t("Runs and chains go on from 10 to 1.")),
    draft.toggle("open_hands", t("Open hands"), t("Everybody’s cards lie face up.")),
    segmented(
      t("Prized goods"),
      [{ value: "", label: tc("no prized goods", "None") }, ...prizes],
      options.prized ?? "",
      (prized) => draft.change({ prized: prized || undefined }),
    ),
  ];
}
