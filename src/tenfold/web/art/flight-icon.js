import { at, backdrop } from "./paper.js";
import { SHEEP, TREE } from "./props.js";

/** Three locks and a boat, square. */
export function flightIcon() {
  const lock = `
    grass r 0 12 44 90
    stone r 0 10 44 5
    water r 0 0 44 11
    wood r 30 -14 12 26 1.5
    cream r 32 -9 8 12 1
    red! o 36 -3 2.4
    hull/2.4 M41-15l-18-4
    white/2.4 M27-18.1l-4-.9`;
  return backdrop(
    "Mid",
    "flight",
    "0 0 100 100",
    "sky-noon r 0 0 100 100\nsun o 20 20 9\nhill M0 100V62Q30 40 56 36T100 16v84z",
    at(TREE, 62, 40, 0.42),
    [2, 1, 0].map((step) => at(lock, step * 32 - 2, 80 - step * 17)),
    at(SHEEP, 82, 92, 0.8),
    at(
      "coal r 12 -17 3 6\nred M5-5l1-8h16l1 8z\nyellow o 11 -9 2\nyellow o 18 -9 2\nhull M0-5h24q4 0 6-3-1 8-5 11H4Q1 1 0-5z",
      -1,
      80,
    ),
  );
}
