import { call } from "../net/api.js";
import { openGame } from "./screen.js";

/**
 * Play a guided game. It is a real one, which is no game to come back to, so the home screen never lists it.
 * @param {HTMLElement} root
 * @param {import("./games.js").Setup} setup
 * @param {import("../main.js").Route} route
 * @param {import("./screen.js").Mount} mount The game's table, with its guide.
 */
export async function playLesson(root, setup, route, mount) {
  const { id } = await call("create", { setup });
  await call("remove", { id });
  await openGame(root, id, route, mount);
}
