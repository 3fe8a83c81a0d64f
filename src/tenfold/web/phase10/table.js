import { mountTable } from "../cards/table.js";
import { loadStyles } from "../ui/dom.js";
import { flight } from "./flight.js";
import { phaseStepper } from "./phases.js";
import { position, scores } from "./position.js";
import { words } from "./words.js";

loadStyles("./table.css", import.meta.url);

/**
 * @param {HTMLElement} root
 * @param {import("../game/session.js").Session} session
 * @param {import("../cards/table.js").Extras} [extras]
 */
export function mount(root, session, extras) {
  return mountTable(
    root,
    session,
    {
      position,
      scores,
      words,
      course: flight,
      sunPath: [16, 34],
      sorting: { stored: "phase10.sort", usual: "number" },
      dealsAtOnce: false,
      highlight: "newGame",
    },
    {
      ...extras,
      paused: ({ frame, names }) =>
        phaseStepper(/** @type {import("./position.js").View} */ (frame.view), names),
    },
  );
}
