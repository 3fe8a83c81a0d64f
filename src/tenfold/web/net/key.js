// Each person on this device has a key of their own, with spare copies in cookies.

import { addPerson, everyone, playing, recall, remember } from "../state/storage.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { randomId } from "../ui/text.js";

const COOKIE = "tenfold-key";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

// localStorage belongs to one port, and a local server may be started on another. Cookies span ports, so
// on this computer alone one carries the keys across. The server never reads it.
export const loopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @param {string} text */
const isKey = (text) => /^[\w-]{22,128}$/.test(text);

/** A person's key, or "" if they have none yet. @param {string} person */
export function keyOf(person) {
  const key = recall("key", "", 1, person);
  return isKey(key) ? key : "";
}

function fromCookie() {
  const pair = loopback && document.cookie.split("; ").find((each) => each.startsWith(`${COOKIE}=`));
  return (pair || "").split(/[=.]/).filter(isKey);
}

/** The secret that makes the player's games their own, once {@link settleKey} has found or made it. */
export let deviceKey = "";

/**
 * Has the server keep copies in an HttpOnly cookie or, without a key, asks for those copies.
 * @typedef {(key?: string, keys?: string[]) => Promise<{key: string | null, keys?: string[]}>} Spare
 */

/** Bring back everyone whose key a cookie has, after the browser's storage was cleared. @param {Spare} spare */
async function recover(spare) {
  const local = fromCookie();
  const { key, keys = key ? [key] : [] } = local.length ? { key: null, keys: local } : await spare();
  // Another tab may have done it meanwhile.
  if (keyOf(playing)) return;
  const [first, ...others] = keys.filter((each) => !everyone().map(keyOf).includes(each));
  if (first) remember("key", first);
  for (const other of others) addPerson({ key: other });
  if (others.length) dispatchEvent(new Event("tenfold:people"));
}

/** @param {Spare} spare If asking it fails, no new key is made in place of one that it may have. */
export async function settleKey(spare) {
  // Only a cleared browser has a first person with no key. Anyone added later starts afresh.
  if (!playing && !keyOf(playing)) await recover(spare);
  deviceKey = keyOf(playing) || randomId(20);
  const stored = remember("key", deviceKey);
  const keys = everyone().map(keyOf).filter(Boolean);
  if (loopback) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing from older browsers
    document.cookie = `${COOKIE}=${keys.join(".")}; max-age=${COOKIE_SECONDS}; path=/; samesite=strict`;
  }
  if (!stored && !navigator.cookieEnabled) {
    toast(t("This browser refuses to store anything, so it will forget your games when you close the page."));
  }
  // The next visit tries again.
  spare(deviceKey, keys).catch(() => {});
}
