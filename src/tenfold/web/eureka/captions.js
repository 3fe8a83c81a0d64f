// What the middle of the table says: what to do, how a guess went, and how the game ended.

import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { plural } from "../ui/text.js";
import { signed } from "./view.js";

/** @import { Seat } from "../net/api.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Chase } from "./record.js" */
/** @import { Result, View } from "./view.js" */

const LONGEST_SHOWN = 24;

/**
 * What the player to move may do.
 * @param {View} view
 */
export function prompt({ lapsed, can_pass, openings, used }) {
  if (lapsed) return "This roll can open nothing, so it lapses at no cost.";
  if (can_pass && openings.length) return `Pass, guess, or open window ${openings[0].window} as well.`;
  if (can_pass) return "Both dice are used. Pass to roll again, or guess.";
  if (used.includes(true)) return `The other die opens window ${openings[0].window}.`;
  return openings[0].by === "double" ? "A double! Open one window free." : "Choose a window to open.";
}

/**
 * A seat's name, or "You" where only one of the players is at this device.
 * @param {Seat[]} seats
 * @param {number} seat
 */
function who(seats, seat) {
  const you = seats[seat].mine && seats.filter((each) => each.mine).length === 1;
  return you ? "You" : h("bdi", null, seats[seat].name);
}

/**
 * @param {Seat[]} seats
 * @param {number} seat
 */
export function whoseTurn(seats, seat) {
  const name = who(seats, seat);
  return h("strong", { class: "eu-turn" }, name === "You" ? "Your turn" : [name, "’s turn"]);
}

/**
 * @param {Child} headline
 * @param {Child[]} lines
 */
export function caption(headline, ...lines) {
  return [h("h2", { class: "eu-headline" }, headline), lines.map((line) => line && h("p", null, line))];
}

/** @param {string | null} text */
export function quoted(text) {
  return h("strong", null, "“", h("bdi", null, text), "”");
}

/**
 * @param {Result} last
 * @param {Seat[]} seats
 * @param {Chase} record
 */
export function verdict(last, seats, record) {
  const right = last.result === "right";
  const points = h("span", { class: ["eu-points", right && "eu-gain"] }, signed(last.change));
  const cheer = seats[last.seat].mine ? "Eureka!" : "Solved";
  const headline = right ? cheer : "Not quite";
  const fanfare = record?.justBeaten && ribbon(`A new best! The old one was ${record.before}`);
  const spent = last.spent[last.seat];
  const net =
    spent > 0 &&
    h(
      "span",
      { class: "eu-net" },
      `Windows cost ${spent}, so that is ${signed(last.change - spent)} in all.`,
    );
  return caption([headline, " ", points], story(last, seats), fanfare || net);
}

/**
 * @param {Result} last
 * @param {Seat[]} seats
 */
function story({ result, seat, guess, answer, opened }, seats) {
  const name = who(seats, seat);
  if (result === "right") {
    const help = opened.length ? plural(opened.length, "window") : "no window";
    return [name, " solved ", quoted(answer), ` with ${help} open.`];
  }
  const cause = guess
    ? [name, " guessed “", h("bdi", null, abridged(guess)), "”. "]
    : result === "bankrupt" && `Window ${opened.at(-1)} broke the Bank. `;
  return [cause, h("span", { class: "eu-clause" }, "It was ", quoted(answer), ".")];
}

/** @param {string} guess */
function abridged(guess) {
  const characters = [...guess];
  return characters.length > LONGEST_SHOWN ? `${characters.slice(0, LONGEST_SHOWN).join("")}…` : guess;
}

/**
 * Another player's guess, before the windows judge it.
 * @param {Result} last
 * @param {Seat[]} seats
 */
export function suspense({ seat, guess }, seats) {
  return caption([who(seats, seat), " guesses…"], quoted(abridged(guess ?? "")));
}

/**
 * @param {View} view
 * @param {Seat[]} seats
 */
export function ownUp({ to_move, answer }, seats) {
  const name = who(seats, to_move ?? 0);
  const question = name === "You" ? "Were you right?" : ["Was ", name, " right?"];
  return caption(question, ["It was ", quoted(answer), "."]);
}

/**
 * @param {View} view
 * @param {Result} last
 * @param {Seat[]} seats
 * @param {Chase} record
 */
export function ending(view, last, seats, record) {
  const broke = view.banks.findIndex((bank) => bank < 0);
  if (seats.length === 1) {
    const solved = view.match
      ? `${view.wins[0]} of ${plural(view.match, "word")}`
      : plural(view.wins[0], "word");
    const headline = broke === 0 ? "Bankrupt" : view.daily ? "Puzzle complete" : "Match complete";
    const summary = `${solved} solved`;
    const score = record?.beaten ? ribbon(`A new best: ${summary}`) : h("strong", null, summary);
    return caption(headline, story(last, seats), score);
  }
  const name = who(seats, view.winners[0]);
  const headline = view.winners.length > 1 ? "A tie" : [name, name === "You" ? " win!" : " wins"];
  const cause = broke < 0 ? `Final Banks: ${view.banks.join(" to ")}` : [who(seats, broke), " went bankrupt"];
  return caption(headline, story(last, seats), h("strong", null, cause));
}

/** @param {string} text */
function ribbon(text) {
  return h("span", { class: "eu-ribbon" }, icon("trophy"), text);
}
