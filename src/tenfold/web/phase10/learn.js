// The guided hand: a real game of one phase, on a stacked deck.

import { lastSetup, quickStart } from "../game/games.js";
import { playLesson } from "../game/lesson.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { advise } from "./guide.js";
import { mount } from "./table.js";

/** One card short, so that taking the up-card is plainly best. */
const LEARNER = "R7 B7 G7 Y7 R4 G4 B10 Y11 G12 S";
/** No two alike, so that the learner finishes first. */
const OPPONENT = "R1 G2 B3 Y5 R6 G8 B9 Y10 R11 B12";
/** The up-card, then a stock that helps the learner however many cards the opponent draws. */
const NEXT = "W G4 Y4 G7 B7 B4 Y4 R7 Y7 W W";

/** @type {import("../main.js").Screen["show"]} */
export function show(root, route) {
  const setup = { game: "phase10", seats: ["human", "easy"], options: { phases: 1, decks: [deck()] } };
  return playLesson(root, setup, route, (table, session) =>
    mount(table, session, { guide: advise, ending: () => ending(session.game) }),
  );
}

function deck() {
  const numbered = [..."RBYGRBYG"].flatMap((suit) => Array.from({ length: 12 }, (_, at) => suit + (at + 1)));
  const rest = [...numbered, ..."WWWWWWWWSSSS"];
  const top = `${LEARNER} ${OPPONENT} ${NEXT}`.split(" ");
  for (const code of top) rest.splice(rest.indexOf(code), 1);
  return [...top, ...rest];
}

/** @param {import("../games/index.js").Game} game */
function ending(game) {
  const next = t(
    "A whole game has ten locks. Later phases ask for runs of numbers, or cards of one colour. The first through them all wins, and low scores settle a dead heat.",
  );
  const play = () => quickStart(lastSetup(game));
  return {
    said: h("p", null, next),
    actions: [
      button(t("Play a real game"), play, { kind: "primary", autofocus: true }),
      button(t("Home"), "#/"),
    ],
  };
}
