/**
 * "1 game", "2 games".
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export function plural(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * How a score reads, by the name of its unit: for one and for several, then the same below zero.
 * @type {Record<string, string[]>}
 */
const UNITS = {
  points: ["point", "points"],
  coins: ["coin", "coins"],
  "miles ahead": ["mile ahead", "miles ahead", "mile behind", "miles behind"],
  "points ahead": ["point ahead", "points ahead", "point behind", "points behind"],
};

/** "1 point", "3 miles behind". @type {(score: number, unit: string) => string} */
export function scored(score, unit) {
  const [one, many, oneBehind, manyBehind] = UNITS[unit] ?? [unit, unit];
  return score < 0 && oneBehind ? plural(-score, oneBehind, manyBehind) : plural(score, one, many);
}

/**
 * "A, B and C".
 * @param {string[]} words
 */
export function listed(words) {
  return new Intl.ListFormat("en-GB").format(words);
}

/** @param {string} word */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The player's calendar date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * "just now", "5m ago", "yesterday".
 * @param {number} time In seconds since 1970.
 */
export function ago(time) {
  const minutes = Math.floor((Date.now() / 1000 - time) / 60);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto", style: "narrow" });
  if (minutes < 1) return "just now";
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
