import { goodsIcon } from "../art/cards.js";
import { segmented, stepper, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/i18n.js";

/** @typedef {import("../setup/screen.js").Draft<import("./setup.js").Described>} Draft */

const TRIPS = [
  { value: 10, label: tn("{n} mile", "{n} miles", 10), note: t("A short trip: about three hands.") },
  { value: 20, label: tn("{n} mile", "{n} miles", 20), note: t("The usual trip: about six hands.") },
  { value: 30, label: tn("{n} mile", "{n} miles", 30), note: t("A long haul: about nine hands.") },
];
const NUMBERS = /** @type {const} */ ([
  ["wharves", t("Wharves")],
  ["ducks", t("Ducks")],
  ["dusk", t("Turns before dusk")],
]);
const SWITCHES = /** @type {const} */ ([
  ["first_claim", t("First come, first served"), t("Only the first to deliver an order can claim it.")],
  ["wrap", t("Round the bend"), t("Runs and chains go on from 10 to 1.")],
  ["open_hands", t("Open hands"), t("Everybody’s cards lie face up.")],
]);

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
  const { defaults, limits, goods } = draft.described;
  const change = draft.change.bind(draft);
  const numbers = NUMBERS.map(([name, label]) => {
    const [min, max] = limits[name];
    return stepper(label, { min, max, value: options[name] ?? defaults[name] }, (value) =>
      change({ [name]: value }),
    );
  });
  const [min, max] = limits.hands;
  const hands = h(
    "div",
    null,
    stepper(t("Most hands"), { min, max, value: options.hands ?? options.goal ?? defaults.goal }, (hands) =>
      change({ hands }),
    ),
    h(
      "p",
      { class: "field-note" },
      t("Then the boat in front wins. Unless you change it, it is as many as the miles."),
    ),
  );
  const prizes = Object.entries(goods).map(([value, name]) => ({
    value,
    label: [
      h("span", { class: "setup-goods" }, goodsIcon(value)),
      h("span", { class: "visually-hidden" }, name),
    ],
    note: t("A delivery with three or more cards of {goods} earns an extra mile.", { goods: name }),
  }));
  return [
    numbers,
    hands,
    SWITCHES.map(([name, label, note]) =>
      toggle(label, options[name] ?? false, (on) => change({ [name]: on }), note),
    ),
    segmented(
      t("Prized goods"),
      [{ value: "", label: tc("no prized goods", "None") }, ...prizes],
      options.prized ?? "",
      (prized) => change({ prized: prized || undefined }),
    ),
  ];
}
