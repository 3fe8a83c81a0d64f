// A head start for each seat, which stays with its rival or person as others come and go.

import { RIVALS } from "../art/rivals.js";
import { isPerson } from "../game/games.js";
import { select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/**
 * It keeps the draft's `seatOption`, and never leaves a value in it that is no longer a choice.
 * @param {import("./screen.js").Draft<any>} draft
 * @param {() => {value: number, label: string}[]} choices The first is no head start.
 */
export function handicaps(draft, choices) {
  const { setup, seatOption } = draft;
  const element = h("div", { class: "stack" });
  /** @type {Map<string, unknown>} */
  let chosen = new Map();
  let drawn = "";
  const people = (/** @type {number} */ seat) => setup.seats.slice(0, seat).filter(isPerson).length;
  const sitters = () => setup.seats.map((_, seat) => setup.rivals?.[seat] ?? `person ${people(seat)}`);
  const nameOf = (/** @type {number} */ seat) =>
    setup.names?.[seat] ??
    RIVALS[setup.rivals?.[seat] ?? ""]?.name ??
    (seat ? t("Player {number}", { number: seat + 1 }) : t("You"));

  function update() {
    const offered = choices();
    const none = offered[0].value;
    const values = sitters().map(
      (sitter) => offered.find(({ value }) => value === chosen.get(sitter))?.value ?? none,
    );
    if (values.some((value) => value !== none)) setup.options[seatOption] = values;
    else delete setup.options[seatOption];
    const key = JSON.stringify([sitters(), setup.names, offered]);
    if (key === drawn) return;
    drawn = key;
    const rows = sitters().map((sitter, seat) => {
      const picker = select(offered, values[seat], (value) => {
        chosen.set(sitter, value);
        draft.change({});
      });
      return h("label", { class: "setup-pair" }, h("bdi", { class: "field-label" }, nameOf(seat)), picker);
    });
    fill(element, h("h3", null, t("Head starts")), rows);
  }

  draft.addEventListener("change", update);
  draft.addEventListener("replace", () => {
    chosen = new Map(sitters().map((sitter, seat) => [sitter, setup.options[seatOption]?.[seat]]));
    drawn = "";
  });
  return element;
}
