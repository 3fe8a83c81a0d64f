// "Who's playing?": everyone who has a profile on this device.

import { boat } from "../art/boats.js";
import { PAINTS } from "../art/paints.js";
import { water } from "../art/scenery.js";
import { online } from "../net/api.js";
import { keyOf } from "../net/key.js";
import { addPerson, everyone, playing, recall, remember } from "../state/storage.js";
import { button, field, form, nameBox } from "../ui/controls.js";
import { sheet } from "../ui/dialogs.js";
import { h, loadStyles } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { page } from "../ui/page.js";
import { bdi, buttonRow, itemList } from "../ui/parts.js";
import { adopt, nameOf, switchTo, syncProfile } from "./people.js";

loadStyles("./profile.css", import.meta.url);

/** The paints that need no stars. */
const FREE = Object.keys(PAINTS).filter((paint) => !PAINTS[paint].stars);

/** @type {import("../main.js").Screen["show"]} */
export async function show(root, { query, signal }) {
  const next = query.get("next")?.startsWith("#/") ? String(query.get("next")) : "#/";
  if (online) await Promise.allSettled(everyone().map(learnName));
  const about = online
    ? t("Each player has their own games, stars, dailies and crews.")
    : t("Each player has their own games, stars and dailies.");
  const tiles = everyone().map((person) => tile(person, next, signal));
  page(
    root,
    { title: t("Who’s playing?") },
    itemList("ul", { class: "bare who" }, tiles),
    h("p", { class: "muted who-note" }, about),
    buttonRow(
      button(t("Add a player"), () => openNewcomer(next), { icon: "plus" }),
      online && button(t("Open my profile"), "#/profile/open", { icon: "link" }),
    ),
    !query.has("next") && button(t("Your profile"), "#/profile", { kind: "quiet", icon: "person" }),
  );
}

/** A key that came back from the cookie has no name beside it. @param {string} person */
async function learnName(person) {
  if (nameOf(person) || !keyOf(person)) return;
  const headers = { Authorization: `Bearer ${keyOf(person)}` };
  const response = await fetch("api/profile", { headers, signal: AbortSignal.timeout(3000) });
  if (response.ok) adopt(await response.json(), person);
}

/** @param {string} person */
function paintOf(person) {
  const chosen = recall("paint", "", 1, person);
  // Those who have chosen none still look different here.
  return Object.hasOwn(PAINTS, chosen) ? chosen : FREE[everyone().indexOf(person) % FREE.length];
}

/** @type {(person: string, next: string, signal: AbortSignal) => HTMLElement} */
function tile(person, next, signal) {
  const name = bdi("");
  const showName = () => name.replaceChildren(nameOf(person) || t("No name yet"));
  // The server may yet say that the name has changed, or that this device is signed out.
  addEventListener("tenfold:name", showName, { signal });
  showName();
  const picture = h(
    "span",
    { class: "profile-boat", "aria-hidden": true },
    water(),
    boat({ paint: paintOf(person) }),
  );
  return button([picture, name], () => switchTo(person, next), {
    class: "who-tile",
    "aria-current": person === playing,
  });
}

/** @param {string} next */
function openNewcomer(next) {
  const emptyBox = () => nameBox({ value: "", autocomplete: "off" });
  const [theirs, mine] = [emptyBox(), nameOf(playing) ? null : emptyBox()];
  async function add() {
    const name = theirs.value.trim();
    const taken = [...everyone().map(nameOf), mine?.value.trim()].map((each) => each?.toLowerCase());
    if (!name || taken.includes(name.toLowerCase()))
      throw new Error(t("Each player needs a name of their own."));
    if (mine) {
      remember("name", mine.value.trim());
      if (online) await syncProfile();
    }
    const paint = FREE.find((each) => !everyone().map(paintOf).includes(each)) ?? FREE[0];
    const person = addPerson({ name, paint });
    // They start with the sound and the text size that suit this device.
    remember("settings", recall("settings", {}, 2), 2, person);
    switchTo(person, next, t("Welcome aboard, {name}.", { name }));
  }
  const fields = [
    mine && field(t("Your name"), mine, t("What has been played here so far stays yours.")),
    field(t("The new player’s name"), theirs),
  ];
  sheet(t("Add a player"), form(fields, t("Add"), add));
  (mine ?? theirs).focus();
}
