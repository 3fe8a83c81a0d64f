// A guided first hand: a real game on a stacked deck. The advice is worked out afresh from each position,
// so a learner who does something else still gets advice that fits.

import { playLesson } from "../game/lesson.js";
import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { go } from "../ui/page.js";
import { sound } from "../ui/sound.js";
import { card, cardName } from "./card.js";
import { destination } from "./moves.js";
import { mount } from "./table.js";

/** @import { Note, State } from "./state.js" */

const LEARNER = "R7 B7 G7 Y7 R7 R4 B10 Y11 G12 S";
/** No two alike, so that the learner finishes first. */
const OPPONENT = "R1 G2 B3 Y5 R6 G8 B9 Y10 R11 B12";
/** The up-card, then a stock that helps the learner however many cards the opponent draws. */
const NEXT = "B4 W W G4 Y4 G7 B7 G4 Y4 Y7 W W W";
const WANTED = /^(W|.4|.7)$/;

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { signal }) {
  const options = { phases: 1, decks: [deck()] };
  /** @type {import("../game/games.js").Setup} */
  const setup = { game: "phase10", seats: ["human", "easy"], options, hints: false };
  const skip = () => go("#/new/phase10", { replace: true });
  await playLesson(root, setup, signal, (cloth, session) => {
    const table = mount(cloth, session, { advise, finish });
    const board = cloth.querySelector(".p10-board");
    board?.classList.add("p10-guided");
    board?.append(button("Skip guide", skip, { kind: "quiet small", class: "p10-leave" }));
    return table;
  });
}

/** An easy first game. It is not remembered, which would cost a returning player their house rules. */
async function playForReal() {
  const { id } = await call("create", { setup: { game: "phase10", seats: ["human", "easy"] } });
  go(`#/game/${id}`, { replace: true });
}

function deck() {
  const numbered = [..."RBYGRBYG"].flatMap((suit) => Array.from({ length: 12 }, (_, at) => suit + (at + 1)));
  const rest = [...numbered, ..."WWWWWWWWSSSS"];
  const top = `${LEARNER} ${OPPONENT} ${NEXT}`.split(" ");
  for (const code of top) rest.splice(rest.indexOf(code), 1);
  return [...top, ...rest];
}

/**
 * @param {State} state
 * @returns {Note | null}
 */
function advise(state) {
  const { view } = state;
  if (!view.round) {
    const text =
      "Each hand, you collect a phase. Phase 1 is two sets: three cards of one number, twice. Tap Deal.";
    return { text, tone: "hint", targets: ["action"] };
  }
  if (!state.myTurn || !state.legal.length) return null;
  return { tone: "hint", ...(view.stage === "draw" ? adviseDraw(state) : advisePlay(state)) };
}

/**
 * @param {State} state
 * @returns {Note}
 */
function adviseDraw(state) {
  const { discard } = state.view;
  const name = cardName(discard);
  if (WANTED.test(discard)) {
    const why = state.down ? "fits a pile" : "helps with your sets of 7s and 4s";
    return {
      text: `A turn starts with one new card. That ${name} ${why}: tap it to take it.`,
      targets: ["discard"],
    };
  }
  const why = state.may("take").length ? `You don’t need that ${name}` : `A ${name} can’t be taken`;
  return { text: `${why}. Tap the stock to draw instead.`, targets: ["stock"] };
}

/**
 * @param {State} state
 * @returns {Note}
 */
function advisePlay(state) {
  const { hand, laying, loose, view } = state;
  if (laying && state.nextBox < 0) {
    return { text: "There are your two sets. Tap Lay down to put them on the table.", targets: ["action"] };
  }
  if (laying) return { text: `${state.prompt()} Or tap Phase to put the cards back.` };
  if (state.may("lay").length) {
    const start = view.drawn === "W" ? "A Wild! It stands for any card, so you have" : "You have";
    return { text: `${start} both sets. Tap Lay phase.`, targets: ["action"] };
  }
  const [hit] = state.may("hit");
  if (hit?.code) {
    const text = `Now empty your hand by hitting: adding cards to piles. Tap the ${cardName(hit.code)}, then the lit pile.`;
    return { text, cards: hand.find([hit.code]), targets: [destination(hit)] };
  }
  if (state.aiming) return { text: `Tap ${state.name(1)}, who will lose a turn.`, targets: ["seat 1"] };
  if (state.down && state.may("skip").length) {
    const text = "A Skip costs an opponent a turn. Tap it, then the discard pile.";
    return { text, cards: hand.find(["S"]), targets: ["discard"] };
  }
  const spares = loose.filter(({ code }) => !WANTED.test(code) && code !== "S");
  const spare = spares.sort((a, b) => Number(b.code.slice(1)) - Number(a.code.slice(1)))[0] ?? loose[0];
  const how = `Tap the ${cardName(spare.code)}, then the discard pile.`;
  const why = !state.down
    ? `A turn ends with a discard. ${how} Dragging works too.`
    : loose.length === 1
      ? `Discard your last card to win the hand! ${how}`
      : `Cards left in your hand will cost points, high ones most. ${how}`;
  return { text: why, cards: [spare], targets: ["discard"] };
}

/**
 * @param {HTMLElement} panel
 * @param {State} state
 */
function finish(panel, state) {
  const { winner, points } = state.view.result;
  sound(winner === 0 ? "win" : "chime");
  fill(
    panel,
    h(
      "header",
      { class: "p10-finale" },
      h(
        "span",
        { class: "p10-spread" },
        ["R7", "W", "B7"].map((code) => card(code, { silent: true })),
      ),
      h("h2", null, winner === 0 ? "You went out!" : "That’s a hand"),
    ),
    h(
      "p",
      null,
      winner === 0
        ? `The cards that ${state.name(1)} still holds cost ${points[1]} points, and low scores are best.`
        : `The cards that you still hold cost ${points[0]} points, and low scores are best.`,
    ),
    h(
      "p",
      null,
      "Whoever lays their phase moves on to the next. Later ones ask for runs of numbers, or for cards of one colour. ",
      "The first through all ten wins.",
    ),
    h(
      "div",
      { class: "p10-buttons" },
      button("Home", "#/"),
      button("Play a real game", playForReal, { kind: "primary", autofocus: true }),
    ),
  );
}
