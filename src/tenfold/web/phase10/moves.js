// Reads the game's move text as cards and the places that they go to. It judges nothing.

/**
 * A place on the table is a target: "stock", "discard", "seat 2", "box 0", "pile 2.1", or an end of a run,
 * such as "pile 2.1 low".
 * @typedef {object} Move
 * @property {string} text
 * @property {string} verb
 * @property {string} [code] The card that is hit, discarded or skipped with.
 * @property {string} [target]
 * @property {string} [end]
 * @property {number} [phase] Named in a laying only where phases go in any order.
 * @property {string[][]} [groups]
 */

/**
 * @param {string} text
 * @returns {Move}
 */
export function readMove(text) {
  const [verb, first, second, end] = text.split(" ");
  if (verb === "draw") return { text, verb, target: "stock" };
  if (verb === "take") return { text, verb, target: "discard" };
  if (verb === "discard") return { text, verb, code: first, target: "discard" };
  if (verb === "skip") return { text, verb, code: "S", target: `seat ${first}` };
  if (verb === "hit") return { text, verb, code: first, target: `pile ${second}`, end };
  if (verb !== "lay") return { text, verb };
  const [, phase, cards] = /^lay (?:(\d+): )?(.*)/.exec(text) ?? [];
  const groups = cards.split(" / ").map((group) => group.split(" "));
  return { text, verb, groups, phase: phase ? Number(phase) : undefined };
}

/**
 * Where a move's card is put, down to the end of a run.
 * @param {Move} move
 */
export function destination({ target = "", end }) {
  return end ? `${target} ${end}` : target;
}
