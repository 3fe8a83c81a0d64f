import { locale, t, tn } from "./i18n.js";

/** "1 point", "3 miles behind". @type {(score: number, unit: string) => string} */
export function scored(score, unit) {
  if (unit === "coins") return tn("{n} coin", "{n} coins", score);
  if (unit === "miles ahead") {
    return score < 0
      ? tn("{n} mile behind", "{n} miles behind", -score)
      : tn("{n} mile ahead", "{n} miles ahead", score);
  }
  if (unit === "points ahead") {
    return score < 0
      ? tn("{n} point behind", "{n} points behind", -score)
      : tn("{n} point ahead", "{n} points ahead", score);
  }
  return tn("{n} point", "{n} points", score);
}

/** The player's calendar date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Days are counted in UTC, where each has 24 hours. @type {(date: string, days: number) => string} */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/**
 * "Monday 5 May".
 * @param {string} date As YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dayName(date, parts = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** The facts that there are, on one line: "Test · 5 words". @param {(string | number | false | null | undefined)[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** A name inside a sentence, whose direction must not reorder the words round it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** In hexadecimal. `crypto.randomUUID` is missing on plain HTTP. @param {number} bytes */
export function randomId(bytes) {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/**
 * "just now", "5 min ago", "yesterday".
 * @param {number} time In seconds since 1970.
 */
export function ago(time) {
  const minutes = Math.floor((Date.now() / 1000 - time) / 60);
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto", style: "short" });
  if (minutes < 1) return t("just now");
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}

/**
 * What a reader would call the letters: an accent or an emoji's parts stay with their base.
 * @param {string} text
 */
export function graphemes(text) {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
