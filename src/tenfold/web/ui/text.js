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
