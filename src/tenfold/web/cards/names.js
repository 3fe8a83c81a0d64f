// Players' names, cut to any width without losing who is who.

import { graphemes } from "../ui/text.js";

/** Names that start alike for this many letters could be cut to the same thing. */
const ALIKE = 3;

/**
 * Split a name round the letters that tell it from its nearest likeness. Only the outer parts may be cut.
 * @param {string[]} names
 * @param {number} seat
 * @returns {[before: string, kept: string, after: string]}
 */
export function splitName(names, seat) {
  const own = graphemes(names[seat]);
  const shared = names.map((name, other) => {
    const theirs = graphemes(name);
    const differs = own.findIndex((letter, at) => letter.toLowerCase() !== theirs[at]?.toLowerCase());
    return other === seat ? 0 : differs < 0 ? own.length : differs;
  });
  const at = Math.max(...shared);
  if (at < ALIKE || at === own.length) return [names[seat], "", ""];
  const word = own.lastIndexOf(" ", at) + 1;
  const from = word > 0 && at - word < ALIKE ? Math.min(word, at) : at;
  const to = Math.max(at + 1, from + 2);
  return [own.slice(0, from).join(""), own.slice(from, to).join(""), own.slice(to).join("")];
}
