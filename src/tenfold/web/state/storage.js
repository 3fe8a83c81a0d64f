// What this browser remembers for each person who plays on it. Games are never kept here.

/** Stands for a person in what belongs to the whole device. */
const DEVICE = "device";

/** What the browser refused to keep still lasts for this visit. @type {Map<string, string>} */
const unsaved = new Map();

/** The id of whoever is playing, which holds until the page loads again. A device's first person is "". */
export const playing = recall("playing", "", 1, DEVICE);

/** @param {string} person */
function prefix(person) {
  return person ? `tenfold@${person}.` : "tenfold.";
}

/**
 * The value saved under a name, or the fallback if it is missing, damaged, or of another version or type.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @param {number} [format] The version of this name's format.
 * @param {string} [person]
 * @returns {T}
 */
export function recall(name, fallback, format = 1, person = playing) {
  const key = prefix(person) + name;
  try {
    const { version, value } = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "");
    const alike = value?.constructor === /** @type {any} */ (fallback)?.constructor;
    return version === format && (alike || fallback === null) ? value : fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Any JSON value.
 * @param {number} [version]
 * @param {string} [person]
 * @returns {boolean} Whether it will outlast this visit.
 */
export function remember(name, value, version = 1, person = playing) {
  const [key, text] = [prefix(person) + name, JSON.stringify({ version, value })];
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** Of whoever is playing. @param {string[]} kept */
export function forgetAllBut(...kept) {
  const mine = prefix(playing);
  const goes = (/** @type {string} */ key) => key.startsWith(mine) && !kept.includes(key.slice(mine.length));
  for (const key of [...unsaved.keys()].filter(goes)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage).filter(goes)) localStorage.removeItem(key);
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}

/** The ids of the people on this device. @returns {string[]} */
export function everyone() {
  return recall("people", [playing], 1, DEVICE);
}

/** Who the next page will be for. Another tab may have changed it. */
export function nextPlaying() {
  return recall("playing", "", 1, DEVICE);
}

/** @type {(people: string[], next?: string) => boolean} */
export function keepPeople(people, next = nextPlaying()) {
  return remember("people", people, 1, DEVICE) && remember("playing", next, 1, DEVICE);
}

/**
 * @param {Record<string, unknown>} memory What to remember for the new person.
 * @returns {string} Their id.
 */
export function addPerson(memory) {
  const person = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  for (const [name, value] of Object.entries(memory)) remember(name, value, 1, person);
  keepPeople([...everyone(), person]);
  return person;
}
