// Who is playing on this device. A page serves one person, so a change of player loads it again.

import { call, online } from "../net/api.js";
import { refusedWith } from "../net/refusal.js";
import {
  everyone,
  forgetAllBut,
  keepPeople,
  nextPlaying,
  playing,
  recall,
  remember,
} from "../state/storage.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";

/**
 * What the server last said of a person's profile.
 * @typedef {{id: string, device: string | undefined, name: string}} Known
 */

/** In sessionStorage once this tab knows who is playing. */
const CHOSEN = "tenfold.chosen";

/** @type {(person: string) => string} */
export const nameOf = (person) => recall("name", "", 1, person);

/** @type {(person: string) => Known | null} */
const known = (person) => recall("profile", null, 1, person);

/** Who on this device is one of these devices of a profile. @param {(string | null)[]} devices */
export function personAmong(devices) {
  return everyone().find((person) => devices.includes(known(person)?.device ?? ""));
}

/** @type {(person: string, address?: string, news?: string) => void} */
export function switchTo(person, address = "#/", news = "") {
  if (keepPeople(everyone(), person)) sessionStorage.setItem(CHOSEN, "");
  else if (person !== playing)
    throw new Error(t("This browser stores nothing, so it can’t keep a second player."));
  remember("news", news, 1, person);
  reloadAt(address);
}

/** No `hashchange` fires, so the address is never opened for the person who was playing. @param {string} address */
function reloadAt(address) {
  history.replaceState(null, "", address);
  location.reload();
}

/** Ask, unless this tab has asked already. A link to a profile, or a pupil’s slip, says whose it is. */
function askWho() {
  if (everyone().length < 2 || sessionStorage.getItem(CHOSEN) !== null) return false;
  if (/^#\/(who|slip|profile\/open)/.test(location.hash)) return false;
  history.replaceState(null, "", `#/who?${new URLSearchParams({ next: location.hash })}`);
  return true;
}

/** A turn alert names the device that it is for. @param {Event} [event] */
function followAlert(event) {
  const [address, query] = location.hash.split("?");
  const person = personAmong([new URLSearchParams(query).get("for")]);
  if (person === undefined || everyone().length < 2) return;
  sessionStorage.setItem(CHOSEN, "");
  if (person === playing) return;
  event?.stopImmediatePropagation();
  switchTo(person, address);
}

/**
 * Remember a profile as the server has it.
 * @param {import("./device.js").Profile} profile
 * @param {string} [person]
 */
export function adopt({ id, name, boat, devices }, person = playing) {
  remember("profile", { id, device: devices.find((each) => each.this)?.id, name: name ?? "" }, 1, person);
  remember("name", name ?? "", 1, person);
  if (boat) remember("paint", boat, 1, person);
  dispatchEvent(new Event("tenfold:name"));
}

/** Keep one name on every device: a name typed here goes to the server, and otherwise the server's is taken. */
export async function syncProfile() {
  const [typed, before] = [nameOf(playing), known(playing)];
  let profile = await call("profile");
  const changed = before ? typed !== before.name : !profile.name;
  // This device has been signed out, or its profile deleted.
  if (before && before.id !== profile.id) forgetAllBut("key", "settings");
  else if (typed && changed) {
    // A name that the server won't have, such as "You", gives way to the profile's own.
    const keep = (/** @type {unknown} */ error) =>
      refusedWith(error, 422) ? profile : Promise.reject(error);
    profile = await call("edit_profile", { name: typed }).catch(keep);
  }
  if ([typed, ""].includes(nameOf(playing))) adopt(profile);
  return profile;
}

/** Call it once, before the first screen is shown and before anything else listens for `hashchange`. */
export function watchPeople() {
  followAlert();
  askWho();
  addEventListener("hashchange", followAlert);
  addEventListener("tenfold:people", () => askWho() && location.reload());
  // Otherwise a tab that was left open would go on showing the last person's things.
  addEventListener("storage", () => nextPlaying() === playing || reloadAt("#/"));
  tellNews();
  if (!online) return;
  const sync = () => syncProfile().catch(() => {});
  addEventListener("hashchange", () => nameOf(playing) !== (known(playing)?.name ?? "") && sync());
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  sync();
}

function tellNews() {
  const news = recall("news", "");
  if (!news) return;
  remember("news", "");
  toast(news);
}
