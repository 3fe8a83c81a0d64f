import { call } from "../net/api.js";
import { go } from "../ui/page.js";

/**
 * A private link: take the seat onto this device.
 * @type {import("../main.js").Screen["show"]}
 */
export async function show(_root, { params: [id, token] }) {
  try {
    await call("claim", { id, token });
  } catch (error) {
    // A link works once, but the device that used it may well open it again.
    await call("show", { id }).catch(() => Promise.reject(error));
  }
  go(`#/game/${id}`, { replace: true });
}
