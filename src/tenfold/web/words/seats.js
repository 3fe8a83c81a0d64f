// The players at a word table: their cards, and the sentences that name them.

import { badge, face } from "../art/rivals.js";
import { h } from "../ui/dom.js";
import { t, withNodes } from "../ui/i18n.js";
import { shortNames } from "../ui/names.js";
import { bdi, unseen } from "../ui/parts.js";

/** @import { Seat } from "../net/api.js" */

/** Whether a seat is the only one played at this device, and so is spoken to. @type {(seats: Seat[], seat: number) => boolean} */
const isYou = (seats, seat) => seats[seat].mine && seats.filter((each) => each.mine).length === 1;

/**
 * A sentence about a seat: `you` if it is spoken to, or else `other`, which has a {name}.
 * @type {(seats: Seat[], seat: number, you: string, other: string, nodes?: Record<string, Node>) => (string | Node)[]}
 */
export const about = (seats, seat, you, other, nodes) =>
  withNodes(isYou(seats, seat) ? you : other, { name: bdi(seats[seat].name), ...nodes });

/** @type {(seats: Seat[], seat: number) => HTMLElement} */
export const whoseTurn = (seats, seat) =>
  h("strong", null, about(seats, seat, t("Your turn."), t("{name}’s turn.")), " ");

/**
 * @param {import("./table.js").WordTable<any>} table
 * @param {number} seat
 * @param {{score: HTMLElement, letters: number, mood?: "happy" | "sad"}} shown `letters` is the most that its name
 *   may have, and `mood` is its answer to the last move.
 */
export function seatCard({ session, view }, seat, { score, letters, mood }) {
  const { seats } = session.frame;
  const { name, rival } = seats[seat];
  const [away, moving, won] = [session.isAway(seat), view.to_move === seat, view.winners.includes(seat)];
  const feeling = view.stage === "over" ? (won ? "happy" : "sad") : (mood ?? (moving ? "thinking" : "calm"));
  const portrait = rival ? face(rival, feeling) : badge(isYou(seats, seat) ? null : name, seat);
  const names = seats.map((each) => each.name);
  return h(
    "div",
    { class: "words-seat", "aria-current": moving || won, "data-away": away },
    h("span", { class: "words-portrait", "data-speaker": seat }, portrait),
    unseen(away ? t("{name}, away:", { name }) : t("{name}:", { name }), " "),
    h("bdi", { class: "clipped", "aria-hidden": true, title: name }, shortNames(names, letters)[seat]),
    score,
  );
}
