// A phase as a picture, for screens away from the table.

import { symbolCard } from "../art/cards.js";
import { h, loadStyles } from "../ui/dom.js";

loadStyles("./phases.css", import.meta.url);

/**
 * Each group as small cards, with a gap between groups. Whoever places it names it.
 * @param {{kind: string, size: number}[]} groups
 */
export function phasePicture(groups) {
  const drawn = groups.map(({ kind, size }) =>
    h(
      "span",
      { style: { "--size": String(size) } },
      Array.from({ length: size }, (_, place) => h("span", null, symbolCard(kind, place, size))),
    ),
  );
  return h("span", { class: "ct-phase", "aria-hidden": true }, drawn);
}
