import { call } from "../net/api.js";
import { playGame } from "./screen.js";

/**
 * Play a guided game. It is a real one, which is no game to come back to, so the home screen never lists it.
 * @param {HTMLElement} root
 * @param {import("./games.js").Setup} setup
 * @param {AbortSignal} signal
 * @param {import("./screen.js").Mount} mount The game's table, with its guide.
 */
export async function playLesson(root, setup, signal, mount) {
  const { id } = await call("create", { setup });
  await call("remove", { id });
  await playGame(root, id, signal, mount);
}
