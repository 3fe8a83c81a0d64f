import { groupsOf } from "../setup/groups.js";
import { segmented, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tc } from "../ui/i18n.js";

/** @type {Record<string, string>} */
const SKIPS = {
  once: t("Once a hand"),
  again: tc("a player can be skipped again", "Again"),
  next: t("Next player"),
};
const USUAL_HANDS = 10;
/** With a card kept back to discard, a phase has no more than a hand. */
const HAND_SIZE = 10;

/**
 * The controls, and an `update` that locks any switch whose rule could not be played with these phases.
 * @param {import("../setup/screen.js").Draft<import("./setup.js").Described>} draft
 */
export function houseRules(draft) {
  const { options, described } = draft;
  const discard = draft.toggle(
    "must_discard",
    t("Discard to go out"),
    t("Your last card can’t be laid or hit. No phase may need eleven cards."),
  );
  const even = draft.toggle(
    "even_only",
    t("Even phases only"),
    t("2, 4, 6 and so on. It needs two phases at least."),
  );

  const count = h("div");
  /** @param {number | undefined} value */
  function drawCount(value) {
    count.hidden = !value;
    fill(count, value && draft.stepper("hands", t("Hands"), value));
  }
  /** @param {boolean} fixed */
  function fixHands(fixed) {
    const hands = fixed ? USUAL_HANDS : undefined;
    drawCount(hands);
    draft.change({ hands });
  }
  drawCount(options.hands);

  const skips = Object.entries(described.skips).map(([value, note]) => ({
    value,
    label: SKIPS[value],
    note,
  }));
  const content = [
    segmented(tc("the cards", "Skips"), skips, options.skips ?? described.defaults.skips, (skips) =>
      draft.change({ skips }),
    ),
    discard,
    even,
    draft.toggle("any_order", t("Phases in any order"), t("Lay whichever you still need.")),
    toggle(
      t("A fixed number of hands"),
      Boolean(options.hands),
      fixHands,
      t("Everyone moves on after each. The lowest score wins."),
    ),
    count,
  ];

  function update() {
    /** @type {{phases?: number, phase_list?: string[]}} */
    const { phases, phase_list } = draft.options;
    const sizes = phase_list?.map((notation) => groupsOf(notation).reduce((sum, { size }) => sum + size, 0));
    discard.querySelector("input")?.toggleAttribute("disabled", Math.max(0, ...(sizes ?? [])) > HAND_SIZE);
    even.querySelector("input")?.toggleAttribute("disabled", (phase_list?.length ?? phases) === 1);
  }
  return { content, update };
}
