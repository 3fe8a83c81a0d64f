import { mountTable } from "../cards/table.js";
import { course } from "./course.js";
import { advise } from "./guide.js";
import { position, scores } from "./position.js";
import { words } from "./words.js";

/** @import { Session, Table } from "../game/session.js" */

/** @type {(root: HTMLElement, session: Session) => Promise<Table>} */
export async function mount(root, session) {
  const { level } = session.frame;
  const { round, stage, turns, seat } = /** @type {import("./position.js").View} */ (session.frame.view);
  const unplayed = round <= 1 && !turns[seat] && stage !== "play";
  // What a puzzle teaches is its answer.
  const opening = level && unplayed && !level.guide && !level.puzzle ? level.teaches : null;
  const look = level && (await import("../journey/reaches.js")).LOOKS[level.reach];
  return mountTable(
    root,
    session,
    {
      position,
      scores,
      words,
      course: (boats) => course(boats, look),
      // Clear of the buttons in the corners.
      sunPath: [18, 71],
      // The name under which players' settings are stored already.
      sorting: { stored: "phase10.sorting", usual: "goods" },
      dealsAtOnce: true,
      highlight: "rematch",
    },
    { guide: level?.guide ? advise : null, opening },
  );
}
