// How an entry is broken into lines, and how large its tiles can then be.

/** Widths, in tiles, of a space and of a punctuation mark. The style sheet uses the same. */
const NARROW = 0.45;
/** A line's height, in tiles' widths. */
const LINE = 1.36;
/** Tiles stop growing, to leave the bank in sight: at this many pixels on a phone, and on a wide screen. */
const LARGEST = { narrow: 50, wide: 78 };
/** A word stays whole unless that would make its tiles narrower than this, in pixels. */
const SMALLEST_WHOLE = 22;
const MOST_LINES = 4;

/** @typedef {number | string} Cell A tile's place, or a space or mark that shows from the start. */

/** @param {Cell[]} cells */
const breadth = (cells) =>
  cells.reduce((/** @type {number} */ sum, cell) => sum + (typeof cell === "number" ? 1 : NARROW), 0);

/**
 * Fill lines in turn with pieces that may not be split. A space never starts a line.
 * @param {Cell[][]} pieces
 * @param {number} room In tiles.
 */
function wrap(pieces, room) {
  /** @type {Cell[][]} */
  const lines = [];
  for (const piece of pieces) {
    const line = lines.at(-1);
    if (line && breadth([...line, ...piece]) <= room) line.push(...piece);
    else lines.push([...piece]);
  }
  return lines;
}

/**
 * @param {Cell[]} cells
 * @param {(before: Cell) => boolean} mayBreak Whether a line may end here, if a tile comes next.
 */
function split(cells, mayBreak) {
  /** @type {Cell[][]} */
  const pieces = [];
  for (const [place, cell] of cells.entries()) {
    if (place === 0 || (typeof cell === "number" && mayBreak(cells[place - 1]))) pieces.push([]);
    pieces[pieces.length - 1].push(cell);
  }
  return pieces;
}

/**
 * The lines that give the largest tiles. Each further line has to earn its place.
 * @param {Cell[][]} pieces
 * @param {number} width
 * @param {number} height
 * @param {number} gain How much larger the tiles must be for one more line.
 */
function best(pieces, width, height, gain) {
  const largest = width < 600 ? LARGEST.narrow : LARGEST.wide;
  let found = { lines: [pieces.flat()], size: 0, merit: 0 };
  for (let room = breadth(pieces.flat()) + 0.01; room >= 1; room -= 0.5) {
    const lines = wrap(pieces, room);
    if (lines.length > MOST_LINES) break;
    const widest = Math.max(...lines.map(breadth));
    const size = Math.min(largest, width / widest, height / (lines.length * LINE));
    // Of two layouts with the same tiles, the more even is better.
    const merit = size / gain ** lines.length - widest / 1000;
    if (merit > found.merit) found = { lines, size, merit };
  }
  return found;
}

/**
 * @param {Cell[]} cells
 * @param {number} width In pixels.
 * @param {number} height
 * @returns {{lines: Cell[][], size: number}} `size` is a tile's width in pixels.
 */
export function fit(cells, width, height) {
  const whole = best(
    split(cells, (before) => before === " " || before === "-"),
    width,
    height,
    1.25,
  );
  if (whole.size >= SMALLEST_WHOLE) return whole;
  const broken = best(
    split(cells, () => true),
    width,
    height,
    1.52,
  );
  return broken.size > whole.size * 1.1 ? broken : whole;
}
