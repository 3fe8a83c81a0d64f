import { goodsIcon } from "../art/cards.js";
import { segmented, stepper, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @typedef {import("../setup/screen.js").Draft<import("./setup.js").Described>} Draft */

const TRIPS = [
  { value: 10, label: "10 miles", note: "A short trip: about three hands." },
  { value: 20, label: "20 miles", note: "The usual trip: about six hands." },
  { value: 30, label: "30 miles", note: "A long haul: about nine hands." },
];
const NUMBERS = /** @type {const} */ ([
  ["wharves", "Wharves"],
  ["ducks", "Ducks"],
  ["dusk", "Turns before dusk"],
]);
const SWITCHES = /** @type {const} */ ([
  ["first_claim", "First come, first served", "Only the first to deliver an order can claim it."],
  ["wrap", "Round the bend", "Runs and chains go on from 10 to 1."],
  ["open_hands", "Open hands", "Everybody’s cards lie face up."],
]);

/** @type {(draft: Draft, onChange: () => void) => HTMLElement} */
export function goalPicker(draft, onChange) {
  const { goal = draft.described.defaults.goal } = draft.options;
  const other = TRIPS.some(({ value }) => value === goal) ? [] : [{ value: goal, label: `${goal} miles` }];
  return segmented("How far?", [...TRIPS, ...other], goal, (goal) => {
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
    stepper("Most hands", { min, max, value: options.hands ?? options.goal ?? defaults.goal }, (hands) =>
      change({ hands }),
    ),
    h(
      "p",
      { class: "field-note" },
      "Then the boat in front wins. Unless you change it, it is as many as the miles.",
    ),
  );
  const prizes = Object.entries(goods).map(([value, name]) => ({
    value,
    label: [
      h("span", { class: "setup-goods" }, goodsIcon(value)),
      h("span", { class: "visually-hidden" }, name),
    ],
    note: `A delivery with three or more cards of ${name} earns an extra mile.`,
  }));
  return [
    numbers,
    hands,
    SWITCHES.map(([name, label, note]) =>
      toggle(label, options[name] ?? false, (on) => change({ [name]: on }), note),
    ),
    segmented("Prized goods", [{ value: "", label: "None" }, ...prizes], options.prized ?? "", (prized) =>
      change({ prized: prized || undefined }),
    ),
  ];
}
