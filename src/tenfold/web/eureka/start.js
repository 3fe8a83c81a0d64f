import { lastSetup, startGame } from "../game/games.js";

/** A list up to this long is played as a match that deals each word once. */
const LONGEST_ROUND = 30;

/**
 * Start a solo game without a visit to the new-game screen.
 * @param {import("./lists.js").Kept} [list] In place of the built-in words.
 */
export function playAlone(list) {
  const { seats, options } = lastSetup("eureka");
  const match = list && list.size <= LONGEST_ROUND ? list.size : undefined;
  const guessing = seats.length === 1 ? options.guessing : undefined;
  return startGame({ game: "eureka", seats: ["human"], list: list?.id, options: { match, guessing } });
}
