// What is written on the water: the clues that float there, what to do next, and how a word ended.

import { h } from "../ui/dom.js";
import { isYou } from "../words/parts.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Result, View } from "./view.js" */

/**
 * A seat's name, or "You" where only one of the players is at this device.
 * @param {Seat[]} seats
 * @param {number} seat
 */
export function who(seats, seat) {
  return isYou(seats, seat) ? "You" : h("bdi", null, seats[seat].name);
}

/** @param {string | null} text */
const quoted = (text) => h("strong", null, "“", h("bdi", null, text), "”");

/** @param {string} words */
const unseen = (words) => h("span", { class: "visually-hidden" }, words);

/**
 * Driftwood, the key to a Sounding, letters hailed in vain, and wrong guesses.
 * @param {View} view
 */
export function flotsam({ adrift, missed, wrong, vowels }) {
  return [
    adrift.map((letter) => h("li", { class: "pea-plank" }, unseen("Adrift: "), letter)),
    vowels &&
      h(
        "li",
        { class: "pea-miss" },
        vowels.length ? [h("span", { class: "pea-vowel" }), " vowel"] : "No vowel in fog",
      ),
    missed.length > 0 &&
      h("li", { class: "pea-miss" }, "No ", h("strong", null, h("bdi", null, missed.join(" ")))),
    wrong
      .toReversed()
      .map(({ text }) => h("li", { class: "pea-miss" }, unseen("Not "), h("s", { dir: "auto" }, text))),
  ];
}

/**
 * What the player to move may do.
 * @param {View} view
 * @param {Seat[]} seats
 * @param {string} recap What has just happened.
 * @returns {Child}
 */
export function prompt(view, seats, recap) {
  const { stage, to_move, oil, last, answer } = view;
  if (last) return verdict(last, seats);
  const name = who(seats, to_move ?? 0);
  const you = isYou(seats, to_move ?? 0);
  if (stage === "confirm")
    return h(
      "p",
      null,
      "It was ",
      quoted(answer),
      ". ",
      you ? "Did you have it?" : ["Did ", name, " have it?"],
    );
  const clear = !view.tiles.includes(null);
  if (seats.length === 1) {
    if (oil === 0)
      return h("p", null, h("strong", null, "The lamp is out."), " A wrong call ends the night.");
    if (clear) return h("p", null, "The fog has gone. Call the word for 1 point.");
    return h("p", null, recap || `Use a die${oil ? " for 1 oil" : ""}, or call the word.`);
  }
  const turn = h("strong", null, you ? "Your turn" : [name, "’s turn"], ". ");
  if (!seats[to_move ?? 0].mine) return h("p", null, turn, recap);
  return h("p", null, turn, stage === "guess" || clear ? "Call the word, or pass." : recap || "Use one die.");
}

/**
 * @param {Result} last
 * @param {Seat[]} seats
 */
function verdict({ seat, answer, points, refill, how }, seats) {
  if (seat === null) {
    const lead = how === "dark" ? "Not that, and no oil left. " : seats.length > 1 ? "Nobody had it. " : "";
    return h("p", null, lead, "It was ", quoted(answer), ".");
  }
  const oil = refill ? ` The lamp gains ${refill} oil.` : "";
  return [
    h("strong", { class: "pea-points" }, `+${points}`),
    h("p", null, who(seats, seat), " called ", quoted(answer), ".", oil),
  ];
}

/**
 * The sign, for a screen reader.
 * @param {View} view
 */
export function reading({ category, layout, tiles, vowels, worth, oil }) {
  /** @param {number} tile */
  const spell = (tile) => tiles[tile] ?? (vowels?.includes(tile) ? "vowel" : "fog");
  const cells = layout.map((cell) => (typeof cell === "number" ? spell(cell) : cell.trim() || "space"));
  const lead = `${category ? `${category}, ` : ""}${tiles.length} letters`;
  return `${lead}: ${cells.join(", ")}. Worth ${worth}.${oil === null ? "" : ` Oil ${oil}.`}`;
}
