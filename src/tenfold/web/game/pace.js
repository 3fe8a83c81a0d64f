// A table's pace: choosing it, wording it, and the time that a turn has left.

import { segmented } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { aside } from "../ui/parts.js";
import { isolated } from "../ui/text.js";

/** @import { Frame, Pace, Seat } from "../net/api.js" */

const MISSED = t("A stand-in plays a missed turn. After two in a row, it stays until you are back.");

/** @type {Record<Pace, {label: string, title: string, note: string}>} */
export const PACES = {
  live: {
    // Translators: everyone plays at the same time.
    label: t("Live"),
    title: t("Live"),
    note: t("Everyone plays now. A stand-in plays for someone who is away for two minutes of their turn."),
  },
  day: { label: t("A day"), title: t("A day a turn"), note: MISSED },
  three_days: { label: t("3 days"), title: t("Three days a turn"), note: MISSED },
};

/** @param {Pick<Frame, "pace">} frame */
export function isSlow({ pace }) {
  return Boolean(pace) && pace !== "live";
}

/**
 * Whether the player counts as being at the table. A tab in the background must not hold up a game, or keep
 * a turn alert from their phone. But a host leaves a live lobby's tab to send the invitation.
 * @param {Pick<Frame, "pace" | "status">} frame
 */
export function isLooking(frame) {
  return !document.hidden || (frame.status === "lobby" && !isSlow(frame));
}

/**
 * It edits the setup's `pace` in place.
 * @param {{pace?: Pace | null}} setup
 * @param {() => void} [onChange]
 */
export function pacePicker(setup, onChange) {
  const paces = /** @type {Pace[]} */ (Object.keys(PACES));
  setup.pace = paces.find((pace) => pace === setup.pace) ?? "live";
  const choices = paces.map((value) => ({ value, ...PACES[value] }));
  return segmented(t("Time for a turn"), choices, setup.pace, (pace) => {
    setup.pace = pace;
    onChange?.();
  });
}

/** @param {Pick<Frame, "pace"> & {due?: number | null}} frame */
export function paceNote({ pace, due }) {
  if (!pace) return null;
  const { title, note } = PACES[pace];
  const clock = due ? ` ${t("This one has {time} left.", { time: timeUntil(due) })}` : "";
  return aside(h("strong", null, `${title}.${clock}`), ` ${note}`);
}

/**
 * "23 hours left", "5 min left".
 * @param {number} due In seconds since 1970.
 */
export function timeLeft(due) {
  // Translators: {time} is such as "5 min" or "23 hours".
  return t("{time} left", { time: timeUntil(due) }).replaceAll(" ", "\u00a0");
}

/** @param {number} due */
function timeUntil(due) {
  const minutes = Math.max(1, Math.round((due - Date.now() / 1000) / 60));
  const hours = Math.floor(minutes / 60);
  return hours < 2 ? t("{minutes} min", { minutes }) : tn("{n} hour", "{n} hours", hours);
}

/**
 * For results and score sheets.
 * @param {Seat[]} seats
 * @param {string} [mark] What a sheet marks their rounds with.
 */
export function standInNote(seats, mark = "") {
  const parts = seats
    .filter((seat) => seat.stand_in_turns)
    .map(({ name, stand_in_turns }) =>
      tn("{n} turn for {name}", "{n} turns for {name}", stand_in_turns, { name: isolated(name) }),
    );
  // Translators: {turns} is a list such as "2 turns for Ann and 1 turn for Bo".
  const words = t("A stand-in played {turns}.", { turns: parts });
  return parts.length > 0 && h("p", { class: "small" }, mark, words);
}
