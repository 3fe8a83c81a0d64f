// Preferences in localStorage. Games are never kept here, so losing it all costs little.

const VERSION = 1;
const PREFIX = "tenfold.";

/** What the browser refused to keep still lasts for this visit. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * The value saved under a name, or the fallback if it is missing, damaged, newer or of another type.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    const { version, value } = JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "");
    const alike = value?.constructor === /** @type {any} */ (fallback)?.constructor;
    return version === VERSION && (alike || fallback === null) ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Any JSON value.
 * @returns {boolean} Whether it will outlast this visit.
 */
export function remember(name, value) {
  const text = JSON.stringify({ version: VERSION, value });
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}
