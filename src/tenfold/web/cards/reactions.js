// How the table answers a move: a sound, the rivals' faces, and now and then a word from one of them.

import { line } from "../art/rivals.js";

/** @import { State } from "./state.js" */
/** @import { Choice, Position } from "./types.js" */

const CUES = /** @type {const} */ ({
  deal: "deal",
  draw: "draw",
  take: "draw",
  deliver: "chug",
  skip: "skip",
});

/**
 * @param {Position} before
 * @param {Position} after
 * @param {Choice | null} did
 */
export function cueFor(before, after, did) {
  if (after.lastCall && !before.lastCall) return "bell";
  if (did?.cards?.includes("D")) return "quack";
  return CUES[/** @type {keyof typeof CUES} */ (did?.kind ?? "draw")] ?? "wood";
}

/**
 * Set the faces and the remark. They follow from public moves alone, so they give no hand away.
 * @param {State} state Already showing the position after the move.
 * @param {Position} before
 * @param {{seat: number, did: Choice | null, version: number}} step
 */
export function react(state, before, { seat, did, version }) {
  const { position, moods, taken, frame } = state;
  const others = [...frame.seats.keys()].filter((other) => other !== seat);
  /** @type {(speaker: number, moment: Parameters<typeof line>[1]) => void} */
  const say = (speaker, moment) => {
    const { rival } = frame.seats[speaker];
    if (rival) state.remark = { seat: speaker, text: line(rival, moment, version) };
  };
  const kind = did?.kind;
  if (kind === "draw" || kind === "take") {
    const card = kind === "take" && before.wharves[did?.target?.wharf ?? 0].at(-1);
    // A face holds its look until the player has had time to see it.
    if (seat === state.seat) moods.clear();
    taken.delete(seat);
    if (card) taken.set(seat, card);
    if (card) moods.set(seat, "sly");
  } else if (kind === "skip") {
    moods.set(seat, "sly").set(did?.target?.seat ?? seat, "sad");
  } else if (kind === "deal") {
    moods.clear();
    const rivals = others.filter((other) => frame.seats[other].rival);
    // In a position that is set out, a greeting would cover the piles that the player has come to study.
    const fresh = position.players.every(({ piles }) => !piles.length);
    if (position.round === 1 && fresh && rivals.length) say(rivals[0], "hello");
  } else if (kind === "deliver" || (position.lastCall && !before.lastCall)) {
    for (const other of others) if (position.players[other].delivered === null) moods.set(other, "sad");
    moods.set(seat, "happy");
    say(seat, kind === "deliver" ? "deliver" : "out");
  }
  // The card is no longer known to be in their hand.
  if (did && kind !== "take" && did.cards?.includes(taken.get(seat) ?? "")) taken.delete(seat);
  if (kind === "deliver") taken.delete(seat);
}
