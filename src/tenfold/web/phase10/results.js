// The end of a hand, counted up one player at a time (U8), and the end of the game (U11).

import { confetti } from "../game/confetti.js";
import { proofButton } from "../game/fingerprint.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { wait } from "../ui/motion.js";
import { sound } from "../ui/sound.js";
import { listed, plural } from "../ui/text.js";
import { card } from "./card.js";
import { openScores } from "./scores.js";

/** @import { Turn } from "./turn.js" */

const CONFETTI = ["R10", "B10", "Y10", "G10", "W"];

/**
 * @param {HTMLElement} panel
 * @param {Turn} turn
 * @param {boolean} fresh Whether the hand has only just ended. After a reload, nothing is counted again.
 */
export async function showResult(panel, turn, fresh) {
  const { state, session } = turn;
  const { view, frame } = state;
  const { result } = view;
  const over = view.stage === "over";
  if (over && !fresh) return showWinner(panel, turn, false);

  const lines = frame.seats.map((_, seat) => scoreLine(turn, seat));
  const title = result.winner === null ? "Out of turns" : `${state.name(result.winner)} went out`;
  const list = h(
    "ol",
    { class: "p10-lines" },
    result.count_order.map((/** @type {number} */ seat) => lines[seat].element),
  );
  const finish = () => showWinner(panel, turn, true);
  const main = { kind: "primary", autofocus: true };
  fill(
    panel,
    h("header", null, h("p", { class: "muted small" }, `Hand ${result.number}`), h("h2", null, title)),
    list,
    h(
      "div",
      { class: "p10-buttons" },
      button("Scores", () => void openScores(session, state), { icon: "scores" }),
      button("Review", `#/review/${frame.id}/${result.number}`, { icon: "chart" }),
      over ? button("Who won?", finish, main) : button("Deal", () => turn.deal(), main),
    ),
  );
  if (!fresh) return;

  const counting = () => list.isConnected && !session.signal.aborted;
  for (const line of lines) line.count(0);
  for (const seat of result.count_order) {
    const line = lines[seat];
    line.element.ariaCurrent = "true";
    await wait(350);
    for (let cards = 1; cards <= result.left[seat].length; cards++) {
      await session.unpaused();
      if (!counting()) return;
      line.count(cards);
      sound("tick");
      await wait(130);
    }
    await wait(350);
    line.element.ariaCurrent = null;
  }
  await wait(over ? 700 : 0);
  await session.unpaused();
  if (over && counting()) finish();
}

/**
 * @param {Turn} turn
 * @param {number} seat
 */
function scoreLine({ state }, seat) {
  const { result, phases, todo, rules } = state.view;
  /** @type {number[]} */
  const costs = result.left[seat];
  const [made, phase] = [result.made[seat], result.phases[seat]];
  const next =
    !todo[seat].length || rules.any_order ? "" : phases[seat] === phase ? "" : ` → ${phases[seat]}`;
  const progress = made
    ? `Made phase ${phase}${next}`
    : rules.any_order
      ? "No phase"
      : `Missed phase ${phase}${next}`;
  const chips = costs.map((cost) => h("span", null, cost));
  const [gain, total] = [h("span", { class: "p10-gain" }), h("b", { class: "p10-total" })];
  const element = h(
    "li",
    { "data-seat": seat },
    h("bdi", { class: "p10-line-name" }, state.name(seat)),
    h("span", { class: "p10-progress", "data-made": made }, made && icon("check"), progress),
    h("span", { class: "p10-chips", "aria-hidden": true }, chips.length ? chips : icon("trophy")),
    gain,
    total,
  );
  /** @param {number} cards How many of the leftover cards have been counted. */
  const count = (cards) => {
    const points = costs.slice(0, cards).reduce((sum, cost) => sum + cost, 0);
    for (const [place, chip] of chips.entries()) chip.toggleAttribute("data-uncounted", place >= cards);
    gain.textContent = `+${points}`;
    fill(
      total,
      h("span", { class: "visually-hidden" }, " makes "),
      result.scores[seat] - result.points[seat] + points,
    );
  };
  count(costs.length);
  return { element, count };
}

/**
 * @param {HTMLElement} panel
 * @param {Turn} turn
 * @param {boolean} fresh
 */
function showWinner(panel, { state, session }, fresh) {
  const { view, frame } = state;
  /** @type {number[]} */
  const winners = view.winners;
  const names = winners.map((seat) => state.name(seat));
  const verb = names.length > 1 ? "share the win" : names[0] === "You" ? "win" : "wins";
  const won = winners.some((seat) => frame.seats[seat].mine);
  const toGo = (/** @type {number} */ seat) => (view.rules.hands ? 0 : view.todo[seat].length);
  const ranked = [...frame.seats.keys()].sort((a, b) => toGo(a) - toGo(b) || view.scores[a] - view.scores[b]);
  const finishers = ranked.filter((seat) => !toGo(seat)).length;
  const how = finishers > winners.length ? "Lowest score" : "Every phase made";
  const lines = ranked.map((seat) =>
    h(
      "li",
      { "aria-current": winners.includes(seat) || null },
      h("bdi", { class: "p10-line-name" }, state.name(seat)),
      h("span", { class: "p10-progress" }, toGo(seat) ? `${plural(toGo(seat), "phase")} to go` : "Finished"),
      h("b", { class: "p10-total" }, view.scores[seat], h("small", null, " pts")),
    ),
  );
  const newGame = button("New game", () => session.newGame(), {
    kind: "primary",
    autofocus: true,
    class: "p10-glow",
  });
  fill(
    panel,
    h(
      "header",
      { class: "p10-finale" },
      h("span", { class: "p10-cup" }, icon("trophy")),
      h("h2", null, `${listed(names)} ${verb}${won ? "!" : ""}`),
      h("p", { class: "muted small" }, `${how}, after ${plural(view.round, "hand")}`),
    ),
    h("ol", { class: "p10-lines p10-ranking" }, lines),
    proofButton(frame),
    h(
      "div",
      { class: "p10-buttons" },
      button("Scores", () => void openScores(session, state), { icon: "scores" }),
      button("Review", `#/review/${frame.id}`, { icon: "chart" }),
      button("Rematch", () => session.rematch(), { icon: "shuffle" }),
      newGame,
    ),
  );
  if (!fresh) return;
  newGame.focus({ preventScroll: true });
  sound(won ? "win" : "lose");
  const ten = (/** @type {number} */ count) => card(CONFETTI[count % CONFETTI.length], { silent: true });
  if (won) confetti(/** @type {HTMLElement} */ (panel.parentElement), ten);
}
