import { button, segmented, stepper, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { capital } from "../ui/text.js";

const SKIPS = [
  { value: "once", label: "Once a hand", note: "You choose who, and nobody is skipped twice in a hand." },
  {
    value: "again",
    label: "Again",
    note: "You choose who, and they can be skipped again after their lost turn.",
  },
  { value: "next", label: "Next player", note: "A Skip always falls on the next player." },
];
const SWITCHES = [
  ["must_discard", "Discard to go out", "Your last card can’t be laid or hit."],
  ["even_only", "Even phases only", "2, 4, 6 and so on."],
  ["any_order", "Phases in any order", "Lay whichever you still need."],
];
const HANDS = { min: 1, max: 50, value: 10 };

/**
 * A fold-out of house rules, which edits the options in place. The handheld's rule is an unset option.
 * @param {Record<string, any>} options
 * @param {() => void} onChange
 */
export function houseRules(options, onChange) {
  const note = h("span", { class: "field-note" }, inShort(options));
  const controls = h("div", { class: "stack" });
  const handCount = h("div");

  /** @param {Record<string, any>} changes */
  function change(changes) {
    for (const [name, value] of Object.entries(changes)) options[name] = value || undefined;
    note.textContent = inShort(options);
    onChange();
  }

  function drawHands() {
    handCount.hidden = !options.hands;
    fill(
      handCount,
      stepper("Hands", { ...HANDS, value: options.hands }, (hands) => change({ hands })),
    );
  }

  /** @param {boolean} fixed */
  function fixHands(fixed) {
    change({ hands: fixed && HANDS.value });
    drawHands();
  }

  function draw() {
    drawHands();
    fill(
      controls,
      segmented("Skips", SKIPS, options.skips ?? "once", (skips) =>
        change({ skips: skips !== "once" && skips }),
      ),
      SWITCHES.map(([name, label, about]) =>
        toggle(label, options[name], (on) => change({ [name]: on }), about),
      ),
      toggle(
        "Fixed number of hands",
        Boolean(options.hands),
        fixHands,
        "Everyone advances. The lowest score wins.",
      ),
      handCount,
    );
  }

  function reset() {
    change({ skips: null, hands: null, ...Object.fromEntries(SWITCHES.map(([name]) => [name, null])) });
    draw();
  }

  draw();
  return h(
    "details",
    { class: "panel setup-rules" },
    h("summary", null, h("span", { class: "field-label" }, "House rules", note), icon("down")),
    h(
      "div",
      { class: "stack" },
      controls,
      button("Use the handheld’s rules", reset, { kind: "small", icon: "undo" }),
    ),
  );
}

/** @param {Record<string, any>} options */
function inShort(options) {
  const changed = [
    options.skips === "again" && "repeat Skips",
    options.skips === "next" && "Skips fall on the next player",
    ...SWITCHES.map(([name, label]) => options[name] && label.toLowerCase()),
    options.hands && `${options.hands}-hand game`,
  ];
  return capital(changed.filter(Boolean).join(", ")) || "None: as on the handheld";
}
