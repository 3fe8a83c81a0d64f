// The pause sheet's way of stepping through a game's phases.

import { groupsPicture } from "../cards/groups.js";
import { iconButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/**
 * It opens at the player's own phase.
 * @param {import("./position.js").View} view
 * @param {string[]} names
 */
export function phaseStepper({ phase_list, phases, todo, seat, rules }, names) {
  const count = phase_list.length;
  const own = phase_list.findIndex(({ number }) => number === phases[seat]);
  let at = own < 0 ? count - 1 : own;
  const shown = h("div", { class: "tl-shown", role: "status" });
  /** @param {number} by */
  const step = (by) => {
    at = (at + by + count) % count;
    const { number, text, groups } = phase_list[at];
    const here = names.filter((_, each) =>
      rules.any_order ? todo[each].includes(number) : phases[each] === number,
    );
    const who = rules.any_order
      ? t("Still to make: {names}", { names: here })
      : t("Here now: {names}", { names: here });
    fill(
      shown,
      h("h3", null, t("Phase {number}", { number })),
      groupsPicture({ groups }),
      h("p", { class: "ct-capital" }, text),
      h("p", { class: "muted small" }, here.length > 0 && who),
    );
  };
  step(0);
  return h(
    "div",
    { class: "tl-stepper", role: "group", "aria-label": t("Phases") },
    count > 1 && iconButton("left", t("Previous phase"), () => step(-1)),
    shown,
    count > 1 && iconButton("right", t("Next phase"), () => step(1)),
  );
}
